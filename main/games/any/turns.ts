import type { Ruleset } from '#shared/games/any/ruleset';
import type { Board } from '#shared/games/any/views';
import type { CastMember } from '#shared/table/cast';
import { withPairedMarks } from '#shared/text/secrets';
import { withMinus } from '#shared/words';
import type { Reader, Writer } from '../../core/context';
import type { TurnOrder } from '../../core/game';
import { publicReader } from '../../core/gate/public-reader';
import { isHidden } from '../../core/roster';
import { castOnStage, inScene, onStage, requireCastOnStage } from '../../core/stage';
import { tell } from '../../core/tell';
import { Refusal } from '../../errors/refusal';
import { aroundTheTable, jump } from '../../rules/turns';
import { asShown } from '../../table/spotlight/in-sight';
import { beginTurn, restartRounds, setTurn } from '../../table/spotlight/queue';
import {
  firstOf,
  hasTurn,
  openingOf,
  passingOver,
  putInOrder,
  rankIn,
  rollInitiative,
  rollsEachRound,
  slotIn,
  type Totals,
} from './rules/order';
import { isOut, isWithParty, type Person } from './rules/people';
import {
  changeFight,
  everyoneOnStage,
  fightOf,
  personOf,
  readPerson,
  requireRuleset,
  rulesetOf,
  stateIn,
} from './storage';

const idsOf = (people: { id: string }[]) => people.map(({ id }) => id);
const peopleOnStage = (ctx: Reader) => castOnStage(ctx).map((who) => personOf(ctx, who));

/** Who has no turn. A group has one while any of its members does. */
function outOfTheFight(ctx: Reader, ruleset: Ruleset): Set<string> {
  const isIn = (member: CastMember) => {
    const who = personOf(ctx, member);
    return hasTurn(who, stateIn(ctx, ruleset, who));
  };
  return new Set(idsOf(castOnStage(ctx).filter((who) => !everyoneOnStage(ctx, [who]).some(isIn))));
}

export const turnOrder: TurnOrder = (ctx, scene) => {
  const ruleset = rulesetOf(ctx);
  const isFighting = ruleset && (scene === undefined || scene === onStage(ctx).id) && fightOf(ctx).order;
  return isFighting ? passingOver(outOfTheFight(ctx, ruleset)) : aroundTheTable;
};

/** While secrets are hidden, the console must not stop at someone whom it cannot show. */
function opener(ctx: Writer, ruleset: Ruleset, order: string[]): string | null {
  const out = outOfTheFight(ctx, ruleset);
  const isShown = (id: string) => !ctx.secretsHidden || !isHidden(ctx, id);
  return firstOf(order, (id) => !out.has(id) && isShown(id));
}

function tellInitiative(ctx: Writer, people: Person[]): void {
  const { totals } = fightOf(ctx);
  const text = people
    .map(({ id, name }) => `${withPairedMarks(name)} ${withMinus(totals[id] ?? 0)}`)
    .join(', ');
  tell(ctx, 'roll', { about: [], title: 'Initiative', text, gmOnly: true });
}

/** Gives the ids of those in order, and rolls initiative for whoever has none among `known`. */
function lineUp(ctx: Writer, ruleset: Ruleset, people: Person[], known: Totals): string[] {
  const { ordered, totals } = putInOrder(ruleset, fightOf(ctx), people, known, ctx.roll);
  changeFight(ctx, { totals });
  if (fightOf(ctx).order === 'initiative') tellInitiative(ctx, ordered);
  return idsOf(ordered);
}

export function startFight(ctx: Writer, totals: Totals): void {
  const [ruleset, scene] = [requireRuleset(ctx), requireCastOnStage(ctx)];
  for (const id of Object.keys(totals)) inScene(ctx, scene, id);
  const order = Object.keys(totals).length > 0 ? 'initiative' : ruleset.order.kind;
  const opening = openingOf(ruleset, order, ctx.roll);
  changeFight(ctx, opening);
  const text =
    order === 'sides' ? `${opening.partyFirst ? 'The party goes' : 'The foes go'} first.` : undefined;
  tell(ctx, 'cast', { about: [], title: 'A fight begins', text });
  const cast = lineUp(ctx, ruleset, peopleOnStage(ctx), totals);
  restartRounds(ctx, scene, opener(ctx, ruleset, cast), cast);
}

export function winnerOf(ctx: Reader, ruleset: Ruleset): Board['winner'] {
  const people = everyoneOnStage(ctx).map((who) => personOf(ctx, who));
  const isBeaten = (party: boolean) => {
    const side = people.filter((who) => isWithParty(who) === party);
    return side.length > 0 && side.every((who) => isOut(stateIn(ctx, ruleset, who)));
  };
  if (isBeaten(true) === isBeaten(false)) return undefined;
  return isBeaten(true) ? 'foes' : 'party';
}

export function endFight(ctx: Writer): void {
  if (!fightOf(ctx).order) throw new Refusal('refused', 'No fight is on in this scene. Start one first.');
  const winner = winnerOf(publicReader(ctx), requireRuleset(ctx));
  changeFight(ctx, { order: null, totals: {}, blow: null, saves: [] });
  const outcome =
    winner &&
    (
      {
        party: { text: 'The party wins', tone: 'good' },
        foes: { text: 'The party is beaten', tone: 'bad' },
      } as const
    )[winner];
  tell(ctx, 'cast', { about: [], title: 'The fight ends', outcome, notable: winner && true });
}

/** Until someone's turn in this round is over, the spotlight goes to whoever is now first. */
export function placeByTotals(ctx: Writer, given: Totals): void {
  const [ruleset, scene, fight] = [requireRuleset(ctx), onStage(ctx), fightOf(ctx)];
  if (fight.order !== 'initiative') {
    startFight(ctx, given);
    return;
  }
  for (const id of Object.keys(given)) inScene(ctx, scene, id);
  const cast = lineUp(ctx, ruleset, peopleOnStage(ctx), { ...fight.totals, ...given });
  const first = opener(ctx, ruleset, cast);
  if (scene.turn.acted.length > 0 || first === scene.turn.current) setTurn(ctx, scene, scene.turn, cast);
  else beginTurn(ctx, scene, { ...scene.turn, current: first }, cast);
}

/** In popcorn order, whoever ends a round also picks who opens the next, and may pick themselves. */
export function pickNext(ctx: Writer, id: string): void {
  const [scene, shown] = [onStage(ctx), asShown(ctx)];
  inScene(ctx, scene, id);
  const { cast, turn } = onStage(shown);
  const opensRound = turnOrder(shown)(cast, turn)?.newRound;
  const next = jump(scene.turn, id);
  if (opensRound) beginTurn(ctx, scene, { ...next, round: next.round + 1, acted: [] });
  else if (id !== scene.turn.current) beginTurn(ctx, scene, next);
}

/** A latecomer whose place has gone by in this round waits for the next. */
export function slotInLatecomers(ctx: Writer, coming: CastMember[]): void {
  const ruleset = rulesetOf(ctx);
  const { order, totals } = fightOf(ctx);
  if (!ruleset || (order !== 'initiative' && order !== 'sides')) return;
  const ids = idsOf(coming);
  const everyone = peopleOnStage(ctx);
  const late = everyone.filter(({ id }) => ids.includes(id));
  if (order === 'initiative') {
    changeFight(ctx, { totals: rollInitiative(ruleset, everyone, totals, ctx.roll) });
    tellInitiative(ctx, late);
  }
  const rank = rankIn(ruleset, fightOf(ctx)) ?? (() => 0);
  const others = everyone.filter((who) => !late.includes(who));
  const cast = idsOf(late.reduce((people, who) => slotIn(ruleset, people, who, rank), others));
  const scene = onStage(ctx);
  const passed = ids.filter((id) => cast.indexOf(id) < cast.indexOf(scene.turn.current ?? ''));
  setTurn(ctx, scene, { ...scene.turn, acted: [...scene.turn.acted, ...passed] }, cast);
}

export function orderForNewRound(ctx: Writer, cast: string[]) {
  const ruleset = rulesetOf(ctx);
  if (!ruleset || !rollsEachRound(ruleset, fightOf(ctx))) return undefined;
  const order = lineUp(
    ctx,
    ruleset,
    cast.map((id) => readPerson(ctx, id)),
    {},
  );
  return { order, first: opener(ctx, ruleset, order) };
}
