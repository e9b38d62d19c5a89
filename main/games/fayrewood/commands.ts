import type { commands } from '#shared/games/fayrewood/index';
import { MOST_HEADS } from '#shared/games/fayrewood/terms';
import { castKind } from '#shared/table/cast';
import type { Handlers, Writer } from '../../core/context';
import { onStage } from '../../core/stage';
import { Refusal } from '../../errors/refusal';
import { addCast, created } from '../../table/cast/lifecycle';
import { playWith } from '../../table/rules/playing';
import { join, setTurn } from '../../table/spotlight/queue';
import { board } from './board';
import { moveSpotlight } from './queue';
import { damage } from './rules/damage';
import { amend, declare, ready, withdraw } from './rules/declaring';
import { battlefieldOf, conflictInHand } from './rules/battlefield';
import { toss, tossOdds } from './rules/free-toss';
import { applyDamage, clashOdds, harm, resolve } from './rules/resolving';
import { personIn, type Played, type State } from './rules/state';
import { begin, end, nextTurn, setFirst } from './rules/turns';
import { levelOf } from './skills';
import { muster, readState, rulesIn, storage } from './storage';

const { play, playing } = playWith(storage);

/** For a rule after which the table may be waiting for someone else. A turn that is left over moves nobody. */
const { play: playOn } = playWith<State, Played>({
  ...storage,
  tell(ctx, played, was) {
    storage.tell(ctx, played, was);
    if (!conflictInHand(was)?.leftOver) moveSpotlight(ctx, played.state);
  },
});

/** Names an action that ends a turn. One that was left over only ends, and begins nothing. */
function nameEnding(ctx: Writer, label: (turn: number) => string): void {
  const { turn = 1, leftOver } = conflictInHand(readState(ctx)) ?? {};
  ctx.action(leftOver ? `end of turn ${turn}` : label(turn));
}

function musterAll(ctx: Writer, ids: (string | null | undefined)[]): void {
  for (const id of new Set(ids)) if (id) muster(ctx, ctx.records.get(castKind, id));
}

export const handlers: Handlers<typeof commands> = {
  'fayrewood.board': board,
  'fayrewood.damage': (ctx, { kind, margin, room }) => {
    const { stress, wound } = damage(kind, margin, room, rulesIn(ctx).damage);
    return { stress, wound };
  },
  // The window may still hold a skill that was chosen before secrets were hidden.
  'fayrewood.tossOdds': (ctx, asked) => tossOdds(readState(ctx, asked), asked, ctx.forPlayers),
  'fayrewood.clashOdds': (ctx, { id }) => clashOdds(readState(ctx), id),

  'fayrewood.quickNpc': (ctx, { die, ...fields }) => {
    ctx.action(`add ${fields.name}`);
    const people = addCast(ctx, { ...fields, sheet: { quick: levelOf(die, rulesIn(ctx).ladder) } });
    for (const who of people) if (who.count <= MOST_HEADS) muster(ctx, who);
    join(ctx, onStage(ctx).id, people);
    moveSpotlight(ctx);
    return created(people);
  },
  'fayrewood.muster': (ctx, { id }) => {
    const who = ctx.records.get(castKind, id);
    if (who.kind !== 'group')
      throw new Refusal('refused', `${who.name} is not a group, and has a row already.`);
    ctx.action(`rows for ${who.name}`);
    muster(ctx, who);
  },
  'fayrewood.harm': (ctx, input) => {
    const { stress, wound, text, victim } = play(ctx, harm, input).blow;
    ctx.action(`damage to ${victim}`);
    return { stress, wound, text };
  },
  'fayrewood.toss': (ctx, asked) => {
    ctx.action('toss');
    if (asked.each) musterAll(ctx, [asked.actor]);
    return play(ctx, toss, asked).results;
  },

  'fayrewood.begin': (ctx, input) => {
    ctx.action('begin conflict');
    for (const { who } of battlefieldOf(readState(ctx)).parties)
      if (who.side !== 'apart' && who.count <= MOST_HEADS) musterAll(ctx, [who.id]);
    playOn(ctx, begin, input);
  },
  'fayrewood.setFirst': (ctx, input) => {
    ctx.action('change who is first');
    const { state, events } = play(ctx, setFirst, input);
    if (events.length > 0) moveSpotlight(ctx, state);
  },
  'fayrewood.declare': (ctx, input) => {
    musterAll(ctx, [input.actor, ...input.targets]);
    const { state, ids, stillOn } = playOn(ctx, declare, input);
    ctx.action(`commitment of ${personIn(state, input.actor).name}`);
    if (stillOn) setTurn(ctx, onStage(ctx), { ...onStage(ctx).turn, current: stillOn });
    return { ids };
  },
  'fayrewood.ready': (ctx, input) => {
    const { state } = playOn(ctx, ready, input);
    ctx.action(input.id === undefined ? 'end of declaring' : `pass of ${personIn(state, input.id).name}`);
  },
  'fayrewood.amend': (ctx, input) => {
    musterAll(ctx, [input.target]);
    const { who } = play(ctx, amend, input);
    ctx.action(`edit commitment of ${who.name}`);
  },
  'fayrewood.withdraw': playing('withdraw commitment', withdraw),
  'fayrewood.resolve': (ctx, input) => {
    const { results, tosser } = playOn(ctx, resolve, input);
    ctx.action(`${tosser.kind === 'group' ? 'tosses' : 'toss'} of ${tosser.name}`);
    return results;
  },
  'fayrewood.apply': (ctx, input) => {
    ctx.action(input.waive ? 'waive damage' : 'damage');
    return playOn(ctx, applyDamage, input).landed.map(({ stress, wound }) => ({ stress, wound }));
  },
  'fayrewood.nextTurn': (ctx, input) => {
    nameEnding(ctx, (turn) => `turn ${turn + 1}`);
    playOn(ctx, nextTurn, input);
  },
  'fayrewood.end': (ctx, input) => {
    nameEnding(ctx, () => 'end conflict');
    play(ctx, end, input);
  },
};
