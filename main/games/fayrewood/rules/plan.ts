import type { Commitment, Conflict } from '#shared/games/fayrewood/conflict';
import { type Lane, LANES } from '#shared/games/fayrewood/terms';
import type { ClashState } from '#shared/games/fayrewood/views';
import type { Rulebook } from './tables';

/** A commitment, with the one that meets it. With a target and no partner it meets a Resist Toss. */
export interface Clash {
  lead: Commitment;
  partner: Commitment | null;
  lane: Lane;
  state: ClashState;
}

type Turn = Pick<Conflict, 'commitments' | 'engaged'>;

export const needsTarget = ({ action }: Pick<Commitment, 'action'>) => !['defend', 'other'].includes(action);

/** It is aimed at someone, who will oppose it. */
export const isAttack = (one: Commitment) => one.toss && one.action !== 'defend' && one.target !== null;

/** Whether the target could meet this attack with that commitment. */
export function canMeet(attack: Commitment, answer: Commitment): boolean {
  if (answer.actor !== attack.target || !answer.toss || answer.later) return false;
  return answer.target === attack.actor || (answer.action === 'defend' && answer.target === null);
}

export function laneOf(one: Commitment, engaged: Turn['engaged'], rules: Rulebook): Lane {
  if (one.action !== 'melee') return one.action === 'ranged' ? 'ranged' : 'other';
  const isAgain = () => engaged.some((pair) => pair.includes(one.actor) && pair.includes(one.target ?? ''));
  return (one.ongoing ?? (rules.turns.carry && isAgain())) ? 'ongoing' : 'close';
}

/** In order of preference: what the Storyteller paired, a defence against this foe, like for like, any defence. */
const MATCHES: ((attack: Commitment, answer: Commitment) => boolean)[] = [
  (attack, answer) => attack.meets === answer.id,
  (_, answer) => answer.action === 'defend' && answer.target !== null,
  (attack, answer) => answer.action === attack.action && answer.meets !== 'resist',
  (_, answer) => answer.action === 'defend',
];

/** Pairs a turn's commitments, and puts them in the order that they resolve. */
export function planTurn(turn: Turn, isActive: (id: string) => boolean, rules: Rulebook): Clash[] {
  const live = turn.commitments.filter(({ later }) => !later);
  const ranks = new Map(live.map((one) => [one, LANES.indexOf(laneOf(one, turn.engaged, rules))]));
  const rank = (one: Commitment) => ranks.get(one) ?? 0;
  const lapsed = (one: Commitment) =>
    !isActive(one.actor) || (one.target === null ? needsTarget(one) : !isActive(one.target));

  const partners = new Map<Commitment, Commitment>();
  const answering = new Set<Commitment>();
  const pair = (lead: Commitment, answer: Commitment | undefined) => {
    if (!answer) return;
    partners.set(lead, answer);
    answering.add(answer);
  };
  const isFree = (one: Commitment) => !one.outcome && !partners.has(one) && !answering.has(one);
  const canAnswer = (one: Commitment) => isFree(one) || (one.action === 'defend' && !rules.defence.meetsOne);

  for (const lead of live) {
    const met = lead.outcome?.partner;
    if (met)
      pair(
        lead,
        live.find(({ id }) => id === met),
      );
  }
  const attacks = live
    .filter((one) => isAttack(one) && one.meets !== 'resist' && isFree(one))
    .sort((a, b) => rank(a) - rank(b))
    .map((attack) => ({
      attack,
      // An open defence is not spent on an attack that will never come.
      answers: live.filter((one) => canMeet(attack, one) && (one.target !== null || !lapsed(attack))),
    }));
  for (const matches of MATCHES) {
    for (const { attack, answers } of attacks) {
      const answer = answers.find((one) => matches(attack, one) && canAnswer(one));
      if (answer && isFree(attack)) pair(attack, answer);
    }
  }

  const stateOf = (lead: Commitment): ClashState => {
    if (lead.outcome) return lead.outcome.blow ? 'harm' : 'done';
    return lapsed(lead) ? 'lapsed' : lead.action === 'defend' ? 'idle' : 'open';
  };
  return live
    .filter((one) => !answering.has(one))
    .map((lead) => {
      const partner = partners.get(lead) ?? null;
      // Between two blows, what the Storyteller said of either holds for the clash.
      const isAlike = partner?.action === lead.action;
      const ongoing = lead.ongoing ?? partner?.ongoing ?? null;
      const ruled = isAlike && ongoing !== lead.ongoing ? { ...lead, ongoing } : lead;
      const earliest = partner && !isAlike && rank(partner) < rank(lead) ? partner : ruled;
      return { lead, partner, lane: laneOf(earliest, turn.engaged, rules), state: stateOf(lead) };
    })
    .sort((a, b) => LANES.indexOf(a.lane) - LANES.indexOf(b.lane));
}

/** Someone's commitments that are rolled for, in the order declared. */
export function rolledFor(turn: Turn, plan: Clash[], actor: string): Commitment[] {
  const isTossed = (one: Commitment) =>
    plan.some(
      ({ lead, partner, state }) =>
        (lead === one || partner === one) && lead.toss && state !== 'lapsed' && state !== 'idle',
    );
  return turn.commitments.filter((one) => one.actor === actor && isTossed(one));
}

/** By how many levels a toss steps down. With no commitment it is a Resist Toss, which steps as a defence in its place would. */
export function levelsDown(tossed: Commitment[], one: Commitment | null, rules: Rulebook): number {
  if (!one) return rules.defence.stepsDown ? tossed.length : 0;
  return Math.max(0, rules.turns.stepDown === 'each' ? tossed.indexOf(one) : tossed.length - 1);
}

/** What the next turn starts with: close clashes whose two still stand, and what was waiting. */
export function carryOver(turn: Turn, plan: Clash[], isActive: (id: string) => boolean): Turn {
  const melees = plan.filter(
    ({ lead, lane }) =>
      (lane === 'ongoing' || lane === 'close') && isActive(lead.actor) && isActive(lead.target ?? ''),
  );
  const fought = melees.flatMap(({ lead, partner }) => [lead, partner]);
  const commitments = turn.commitments.flatMap((one): Commitment[] => {
    if (one.later) return isActive(one.actor) ? [{ ...one, later: false, carried: false }] : [];
    if (!fought.includes(one) || !['melee', 'defend'].includes(one.action)) return [];
    // Boons and banes belong to their moment; the dice that were chosen go on.
    const { boons, banes, ...pool } = one.pool;
    return [{ ...one, pool, resist: {}, carried: true, ongoing: null, outcome: null }];
  });
  return { commitments, engaged: melees.map(({ lead }) => [lead.actor, lead.target ?? '']) };
}
