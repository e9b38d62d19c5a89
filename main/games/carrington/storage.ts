import { pickKind, rollKind } from '#shared/games/carrington/records';
import { threatFields } from '#shared/games/carrington/sheet';
import type { Person } from '#shared/games/carrington/views';
import { castKind, type CastMember } from '#shared/table/cast';
import { clockKind } from '#shared/table/clocks';
import type { Turn } from '#shared/table/scenes';
import { sessionKind } from '#shared/table/sessions';
import type { Reader, Writer } from '../../core/context';
import { isSecret } from '../../core/roster';
import { ruleEdits } from '../../core/rule-table';
import { onStage } from '../../core/stage';
import { tellAll } from '../../core/tell';
import { writeSheet } from '../../table/cast/sheets';
import { playWith } from '../../table/rules/playing';
import { storeSheets } from '../../table/rules/storing';
import { asShown, withTheHidden } from '../../table/spotlight/in-sight';
import { beginTurn, join, setTurn } from '../../table/spotlight/queue';
import { textsIn } from '../../text/texts-in';
import { goalOf } from './goals';
import { linesOf } from './lines';
import { asCharacter, asThreat } from './rules/people';
import type { Event, Played, State } from './rules/state';
import { type Rulebook, rulebook } from './rules/tables';

/** How the state that the rules work on is read from the campaign, and written back. */

export const rulesIn = (ctx: Reader): Rulebook => rulebook(ruleEdits(ctx));

export const asPerson = (ctx: Reader, who: CastMember, rules = rulesIn(ctx)): Person =>
  (who.kind === 'pc' ? asCharacter : asThreat)({ ...who, concealed: isSecret(ctx, who) }, rules);

export const pickOnStage = (ctx: Reader) => ctx.records.referring(pickKind, onStage(ctx).id)[0];

/** The turn, with nobody on unless they were picked. */
function heldTurn(ctx: Reader): Turn {
  const { turn } = onStage(ctx);
  return pickOnStage(ctx)?.who === turn.current ? turn : { ...turn, current: null };
}

/** Whoever `input` names is read too. While secrets are hidden, turns go on among those in sight. */
export function readState(ctx: Reader, input?: object): State {
  const [rules, scene, shown] = [rulesIn(ctx), onStage(ctx), asShown(ctx)];
  const rolls = ctx.records.all(rollKind);
  const inRolls = rolls.flatMap(({ hands, targets }) => [
    ...hands.map(({ who }) => who),
    ...targets.map(({ id }) => id),
  ]);
  const ids = new Set([...scene.cast, ...scene.clocks, ...inRolls, ...textsIn(input)]);
  const [cast, goals] = [new Map<string, Person>(), new Map<string, ReturnType<typeof goalOf>>()];
  for (const id of ids) {
    const [who, clock] = [ctx.records.find(castKind, id), ctx.records.find(clockKind, id)];
    const person = who && asPerson(ctx, who, rules);
    if (person) cast.set(id, person);
    if (person?.type === 'threat' && person.sheet.defender) ids.add(person.sheet.defender);
    if (clock) goals.set(id, goalOf(ctx, clock));
  }
  const turn = heldTurn(shown);
  const spent = turn.current !== null && pickOnStage(shown)?.spent === true;
  const sessionBegan = Math.max(0, ...ctx.records.all(sessionKind).map(({ firstLine }) => firstLine));
  return {
    rules,
    scene: scene.id,
    queue: onStage(shown).cast,
    turn,
    spent,
    cast,
    goals,
    rolls,
    sessionBegan,
  };
}

/** A result that an aspect has improved takes the place of the first in the log, and keeps any star. */
function keepRoll(ctx: Writer, { roll, replaces }: Event & { kind: 'rolled' }, lines: number[]): void {
  const mark = replaces?.lines.map((line) => ctx.log.find(line)?.mark).find(Boolean);
  for (const line of replaces?.lines ?? []) ctx.log.remove(line);
  const counted = ctx.log.find(lines[roll.hands.length - 1] ?? 0);
  if (mark && counted) ctx.log.replace({ ...counted, mark });
  ctx.records.add(rollKind, { ...roll, lines });
}

/** Tells an event, and stores what only an event holds: a change of turn, or the ids of its log lines. */
function record(ctx: Writer, was: State, event: Event): void {
  const [scene, picked] = [onStage(ctx), pickOnStage(ctx)];
  if (event.kind === 'returned' && event.onStage)
    join(ctx, scene.id, [ctx.records.get(castKind, event.who.id)]);
  const lines = tellAll(ctx, linesOf(was, event));
  if (event.kind === 'rolled') keepRoll(ctx, event, lines);
  if (event.kind === 'fled') writeSheet(ctx, threatFields, event.who.id, { fledAt: lines[0] });
  if (event.kind === 'acted' && picked?.who === event.id)
    ctx.records.update(pickKind, picked.id, { spent: true });
  if (event.kind === 'helped')
    setTurn(ctx, scene, { ...scene.turn, acted: [...scene.turn.acted, event.who.id] });
  if (event.kind !== 'picked') return;
  beginTurn(ctx, scene, withTheHidden(ctx, heldTurn(ctx), event.turn));
  ctx.records.add(pickKind, { scene: scene.id, who: event.who.id });
}

export const { play, playing } = playWith<State, Played>({
  read: readState,
  write(ctx, was, { cast, goals, rolls }) {
    storeSheets(ctx, was.cast, cast);
    for (const [id, { filled }] of goals)
      if (filled !== was.goals.get(id)?.filled) ctx.records.update(clockKind, id, { filled });
    for (const { id } of was.rolls.filter((roll) => !rolls.includes(roll))) ctx.records.remove(id);
  },
  tell: (ctx, { events }, was) => events.forEach((event) => record(ctx, was, event)),
});
