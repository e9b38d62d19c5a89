import type { commands } from '#shared/games/fantasy-world/index';
import { type Situation, situationKind } from '#shared/games/fantasy-world/records';
import { sheetOf } from '#shared/games/fantasy-world/sheet';
import { castKind, type CastMember } from '#shared/table/cast';
import type { Handlers, Reader, Writer } from '../../core/context';
import { publicReader } from '../../core/gate/public-reader';
import { withFamilies } from '../../core/roster';
import { ruleEdits } from '../../core/rule-table';
import { onStage } from '../../core/stage';
import { tell } from '../../core/tell';
import { playWith } from '../../table/rules/playing';
import { textsIn } from '../../text/texts-in';
import { linesOf } from './lines';
import { allMoves } from './moves/all';
import type { Person, Played, State } from './rules/state';
import { rulebook } from './rules/tables';

/** How the state that the rules work on is read from the campaign, and written back. */

/** The handlers of some of the game's commands. */
export type Handles<Verb extends string> = Pick<
  Handlers<typeof commands>,
  `fantasy-world.${Verb}` & keyof typeof commands
>;

export const rulesIn = (ctx: Reader) => rulebook(ruleEdits(ctx));
export const asPerson = (who: CastMember): Person => ({ ...who, sheet: sheetOf(who) });

const stored = (ctx: Reader, scene: string) => ctx.records.referring(situationKind, scene)[0];

/** A scene has no record of its own until something in it changes. */
export const situation = (ctx: Reader, scene = onStage(ctx).id): Situation =>
  situationKind.schema.parse(stored(ctx, scene) ?? { id: 'new', scene });

export function writeSituation(ctx: Writer, changes: Partial<Situation>): void {
  const scene = onStage(ctx).id;
  const { id } = stored(ctx, scene) ?? ctx.records.add(situationKind, { scene });
  ctx.records.update(situationKind, id, { ...changes, id });
}

/** Whoever `input` names by id is read too, since they may be off stage. */
export function readState(ctx: Reader, input?: object): State {
  const [queue, now] = [onStage(ctx).cast, situation(ctx)];
  const named = textsIn([input, now.foes, now.hurt, now.last?.actor, now.last?.target]);
  const people = withFamilies(ctx, [...queue, ...named]);
  const cast = new Map([...people].map(([id, who]) => [id, asPerson(who)]));
  return { rules: rulesIn(ctx), moves: allMoves(ctx), queue, cast, situation: now };
}

export const { play, playing } = playWith<State, Played>({
  read: (ctx, input) => ({
    ...readState(ctx, input),
    shown: ctx.secretsHidden ? readState(publicReader(ctx), input) : undefined,
  }),
  write(ctx, was, now) {
    for (const who of now.cast.values())
      if (who !== was.cast.get(who.id))
        ctx.records.update(castKind, who.id, { sheet: who.sheet, tags: who.tags });
    if (now.situation !== was.situation) writeSituation(ctx, now.situation);
  },
  tell: (ctx, { events }, was) => events.forEach((event) => tell(ctx, ...linesOf(was, event))),
});
