import { castKind } from '#shared/table/cast';
import type { Handlers, Reader } from '../../core/context';
import { ruleEdits } from '../../core/rule-table';
import { tell } from '../../core/tell';
import { playWith } from '../../table/rules/playing';
import { storeChanges } from '../../table/rules/storing';
import { type commands, lampKind } from './declarations';
import { lineOf } from './lines';
import { light, type Played, rulebook, type State } from './rules';

export const readState = (ctx: Reader): State => ({
  rules: rulebook(ruleEdits(ctx)),
  lamps: ctx.records.all(lampKind),
});

export const { play } = playWith<State, Played>({
  read: readState,
  write: (ctx, was, now) => storeChanges(ctx, lampKind, was.lamps, now.lamps),
  tell: (ctx, { events }, was) => events.forEach((event) => tell(ctx, ...lineOf(was, event))),
});

export const handlers: Handlers<typeof commands> = {
  'lantern.light': (ctx, input) => {
    ctx.action(`light ${input.name}`);
    return play(ctx, light, { ...input, bearer: ctx.records.get(castKind, input.bearer) }).value;
  },
  'lantern.update': (ctx, { id, oil }) => {
    ctx.action(`oil of ${ctx.records.update(lampKind, id, { oil }).name}`);
  },
  'lantern.lamps': (ctx) => readState(ctx).lamps,
};
