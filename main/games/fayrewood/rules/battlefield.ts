import type { Commitment, Conflict, PoolChoice } from '#shared/games/fayrewood/conflict';
import type { Fighter, PoolView } from '#shared/games/fayrewood/views';
import { listed } from '#shared/words';
import { Refusal } from '../../../errors/refusal';
import type { Person } from './people';
import { type Clash, planTurn } from './plan';
import { buildPool, type Purpose } from './pools';
import { headsOf, personIn, type State } from './state';
import type { Rulebook } from './tables';

/** One place in the queue: someone alone, or a group with the members who have no place of their own. */
export interface Party {
  who: Person;
  heads: Person[];
  /** Every head has a name, and so a sheet. */
  mustered: boolean;
  dead: boolean;
}

/** The scene on stage, as a conflict sees it. */
export interface Battlefield {
  state: State;
  rules: Rulebook;
  /** In the order that they declare. */
  parties: Party[];
  conflict: Conflict | undefined;
  plan: Clash[];
  person: (id: string) => Person;
  partyOf: (id: string) => Party | undefined;
  poolOf: (who: Person, wish: PoolChoice, purpose: Purpose) => PoolView;
  /** In the scene, and alive. */
  isActive: (id: string) => boolean;
}

export type Fight = Battlefield & { conflict: Conflict };
export const isFight = (battlefield: Battlefield): battlefield is Fight => battlefield.conflict !== undefined;

/** The conflict that the table is playing. */
export const liveConflict = ({ conflicts }: Pick<State, 'conflicts'>): Conflict | undefined =>
  conflicts.find(({ leftOver }) => !leftOver);

/** The scene with everyone in it, hidden or not. */
export function wholeBattlefield(state: State, conflict = liveConflict(state)): Battlefield {
  const { queue, rules } = state;
  const place = ({ who }: Party) => (who.side === 'apart' ? 2 : Number(who.side !== conflict?.first));
  const parties = queue.map((id): Party => {
    const who = personIn(state, id);
    const all = headsOf(state, who);
    const heads = all.filter((head) => head === who || !queue.includes(head.id));
    const mustered = all.length >= who.count;
    return { who, heads, mustered, dead: mustered && heads.every(({ sheet }) => sheet.dead) };
  });
  if (conflict) parties.sort((a, b) => place(a) - place(b));
  const present = new Map(
    parties.flatMap((party) => [party.who, ...party.heads].map((who) => [who.id, { who, party }] as const)),
  );
  const isActive = (id: string) => present.get(id)?.who.sheet.dead === false;
  return {
    state,
    rules,
    parties,
    conflict,
    plan: conflict ? planTurn(conflict, isActive, rules) : [],
    person: (id) => present.get(id)?.who ?? personIn(state, id),
    partyOf: (id) => present.get(id)?.party,
    poolOf: (who, wish, purpose) => buildPool(who, wish, purpose, rules),
    isActive,
  };
}

/** The same scene as if nobody hidden were in it. The sheets are still the real ones. */
export function inSight<Whole extends Battlefield>(whole: Whole): Whole {
  const parties = whole.parties
    .filter(({ who }) => !who.concealed)
    .map(({ who, heads, mustered }): Party => {
      const seen = heads.filter(({ concealed }) => !concealed);
      return { who, heads: seen, mustered, dead: mustered && seen.every(({ sheet }) => sheet.dead) };
    });
  const conflict = whole.conflict && {
    ...whole.conflict,
    commitments: whole.conflict.commitments.filter((one) => !isConcealed(whole, one)),
  };
  return {
    ...whole,
    parties,
    conflict,
    plan: conflict ? planTurn(conflict, whole.isActive, whole.rules) : [],
    partyOf: (id) => parties.find(({ who, heads }) => [who, ...heads].some((one) => one.id === id)),
  };
}

/** Any turn that was left over comes before the conflict itself, unless secrets are hidden. */
export const conflictInHand = (state: State): Conflict | undefined =>
  state.conflicts.find(({ leftOver }) => leftOver && !state.secretsHidden) ?? liveConflict(state);

/** What a rule works on. While secrets are hidden that is only what is in sight, so that nothing hidden can stand in its way. */
export function battlefieldOf(state: State): Battlefield {
  const whole = wholeBattlefield(state, conflictInHand(state));
  return state.secretsHidden ? inSight(whole) : whole;
}

export function fightOf(state: State): Fight {
  const battlefield = battlefieldOf(state);
  if (isFight(battlefield)) return battlefield;
  throw new Refusal('refused', 'There is no conflict in this scene. Begin one first.');
}

/** For what can be done only in the turn that is being played. */
export function presentFight(state: State): Fight {
  const fight = fightOf(state);
  if (!fight.conflict.leftOver) return fight;
  throw new Refusal(
    'refused',
    `Hidden clashes are left from turn ${fight.conflict.turn}. Finish that turn first.`,
  );
}

/** The state with changes to the conflict. Commitments that the rule could not see keep their places. */
export function withConflict({ state, conflict }: Fight, changes: Partial<Conflict>): State {
  const whole = state.conflicts.find(({ id }) => id === conflict.id) ?? conflict;
  const seen = new Set(conflict.commitments.map(({ id }) => id));
  const given = changes.commitments ?? conflict.commitments;
  const commitments = [
    ...whole.commitments.flatMap((one) =>
      seen.has(one.id) ? (given.find(({ id }) => id === one.id) ?? []) : one,
    ),
    ...given.filter(({ id }) => !seen.has(id)),
  ];
  const changed = { ...whole, ...changes, commitments };
  return { ...state, conflicts: state.conflicts.map((one) => (one === whole ? changed : one)) };
}

export function commitmentOf({ conflict }: Fight, id: string): Commitment {
  const found = conflict.commitments.find((one) => one.id === id);
  if (found) return found;
  throw new Refusal('not-found', 'That commitment is not on the board of this turn. Pick one that is.');
}

export const isConcealed = (
  battlefield: Pick<Battlefield, 'person'>,
  { actor, target }: Commitment,
): boolean =>
  battlefield.person(actor).concealed || (target !== null && battlefield.person(target).concealed);

export function stateOf({ conflict }: Battlefield, { who, heads, dead }: Party): Fighter['state'] {
  if (!conflict || conflict.leftOver || dead || who.side === 'apart') return 'out';
  // By heads, so that a group which splits or merges has still declared.
  const ids = [who.id, ...heads.map(({ id }) => id)];
  if (ids.some((id) => conflict.declared.includes(id))) return 'declared';
  return conflict.commitments.some(({ actor }) => ids.includes(actor)) ? 'standing' : 'waiting';
}

export const inState = (battlefield: Battlefield, ...states: Fighter['state'][]): Party[] =>
  battlefield.parties.filter((party) => states.includes(stateOf(battlefield, party)));

/** Those who are hidden and have not declared. Play goes on without them while secrets are hidden. */
export function unheard(fight: Fight): Person[] {
  const { declared, commitments } = fight.conflict;
  const isSilent = ({ id, concealed, sheet }: Person) =>
    concealed && !sheet.dead && !declared.includes(id) && !commitments.some(({ actor }) => actor === id);
  return fight.parties.flatMap((party) => {
    const state = stateOf(fight, party);
    if (party.who.concealed) return state === 'waiting' ? party.who : [];
    return state === 'out' ? [] : party.heads.filter(isSilent);
  });
}

export const hasTossed = ({ conflict }: Fight): boolean =>
  conflict.commitments.some(({ outcome }) => outcome);

export const isDeclaring = (fight: Fight): boolean =>
  !hasTossed(fight) && inState(fight, 'waiting', 'standing').length > 0;

export const namesOf = (people: { name: string }[]): string =>
  listed(new Set(people.map(({ name }) => name)));
