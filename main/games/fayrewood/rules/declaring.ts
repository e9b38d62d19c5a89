import { type Commitment, type Harm, newCommitment, type PoolChoice } from '#shared/games/fayrewood/conflict';
import type { Given } from '#shared/games/fayrewood/index';
import { type Action, ACTION_NAMES, SIDE_NAMES } from '#shared/games/fayrewood/terms';
import { Refusal } from '../../../errors/refusal';
import type { Forbid } from '../../../rules/forbid';
import {
  commitmentOf,
  type Fight,
  fightOf,
  hasTossed,
  inState,
  namesOf,
  type Party,
  presentFight,
  stateOf,
  unheard,
  withConflict,
} from './battlefield';
import type { Person } from './people';
import { canMeet, needsTarget } from './plan';
import { checkSkill } from './pools';
import { checkDeclared } from './resolving';
import { type Event, type Played, type State, withMarks } from './state';
import type { Tools } from '../../../rules/tools';

const MOST_COMMITMENTS = 500;
const HARMS: Record<Action, Harm> = {
  melee: 'physical',
  ranged: 'physical',
  words: 'mental',
  defend: 'none',
  other: 'none',
};
const TOO_LATE = 'Everyone declares before anyone tosses, and the tossing has begun. Wait for the next turn.';

function partyIn(fight: Fight, id: string): Party {
  const party = fight.partyOf(id);
  if (party) return party;
  throw new Refusal('refused', `${fight.person(id).name} is not in this scene. Add them to it first.`);
}

/** Those who can act or be struck under this id: one person, or a group's living members. */
function living(fight: Fight, id: string): Person[] {
  const [party, who] = [partyIn(fight, id), fight.person(id)];
  const alive = (who.kind === 'group' ? party.heads : [who]).filter(({ sheet }) => !sheet.dead);
  if (alive.length > 0) return alive;
  const what = who.kind === 'group' ? 'has nobody left standing' : 'is dead';
  throw new Refusal('refused', `${who.name} ${what}. Pick someone else, or change that on their sheet.`);
}

function checkOrder(fight: Fight, party: Party, forbid: Forbid): void {
  const { first } = fight.conflict;
  const { name, side } = party.who;
  const began = `The ${SIDE_NAMES[first].toLowerCase()} began the conflict, and declare`;
  const owed = inState(fight, 'waiting').filter(({ who }) => who.side === first);
  const answered = inState(fight, 'declared').some(({ who }) => who.side !== first);
  if (hasTossed(fight)) forbid(TOO_LATE);
  else if (side === 'apart') forbid(`${name} is on neither side. Give them one on their sheet.`);
  else if (side !== first && owed.length > 0) {
    forbid(`${began} first. Hear from ${namesOf(owed.map(({ who }) => who))} before ${name}.`);
  } else if (side === first && answered && stateOf(fight, party) !== 'waiting') {
    forbid(`${began} everything before the other side does. ${name} can add to it next turn.`);
  }
}

/** Who is done once this party is: a side that has been answered has said all that it will. */
function doneWith(fight: Fight, parties: Party[], answering = parties): string[] {
  const { first, declared } = fight.conflict;
  const answered = answering.some(({ who }) => who.side !== first);
  const before = inState(fight, 'standing').filter(({ who }) => answered && who.side === first);
  const ids = [...parties, ...before].flatMap(({ who, heads }) => [who, ...heads].map(({ id }) => id));
  return [...new Set([...declared, ...ids])];
}

/** Each answers whoever is going for them, and the rest go where the fewest are. */
function aim(actors: Person[], targets: Person[], standing: Commitment[]): (Person | undefined)[] {
  const load = new Map(
    targets.map((who) => [who, standing.filter(({ target }) => target === who.id).length]),
  );
  const between = (from: Person, to: Person) =>
    standing.some(({ actor, target }) => actor === from.id && target === to.id);
  const take = (who: Person | undefined) => {
    if (who) load.set(who, (load.get(who) ?? 0) + 1);
    return who;
  };
  const answers = actors.map((actor) =>
    take(targets.find((who) => between(who, actor) && !between(actor, who))),
  );
  return answers.map((who) => who ?? take([...load].sort(([, a], [, b]) => a - b)[0]?.[0]));
}

function checkSense({ action, harm, toss, target, actor }: Commitment): void {
  const fault =
    (target === actor && 'Nobody clashes with themselves. Pick another target.') ||
    (target === null && needsTarget({ action }) && `${ACTION_NAMES[action]} needs a target. Pick one.`) ||
    (action === 'defend' && harm !== 'none' && 'A defence harms nobody. Declare an attack instead.') ||
    (action === 'defend' && !toss && 'A defence is tossed for. To take what comes, declare none.');
  if (fault) throw new Refusal('refused', fault);
}

/** The next pool for this kind of commitment starts as this one did. */
function remember(state: State, who: Person, action: Action, { pillar, skill }: PoolChoice): State {
  if (action === 'other' || (!pillar && skill === undefined)) return state;
  const was = who.sheet.usual[action];
  const usual = { pillar: pillar ?? was?.pillar, skill: skill === undefined ? was?.skill : skill };
  return withMarks(state, who.id, { usual: { ...who.sheet.usual, [action]: usual } });
}

function checkOpen(fight: Fight, one: Commitment): void {
  const resolved = fight.plan.some(({ lead, partner }) => lead.outcome && (lead === one || partner === one));
  const open = fight.plan.some(({ partner, state }) => partner === one && state === 'open');
  if (resolved && !open)
    throw new Refusal('refused', 'That commitment is resolved. Undo takes its toss back.');
}

/** A commitment that was carried from the last turn gives way to a new one of the same people. */
export const isReplacedBy = (actors: Person[], { actor, carried }: Commitment) =>
  carried && actors.some(({ id }) => id === actor);

type Details = Omit<Given<'declare'>, 'actor' | 'targets' | 'more' | 'anyway'>;

export const commit = (id: string, actor: string, target: string | null, details: Details): Commitment =>
  newCommitment({ id, actor, target, ...details, harm: details.harm ?? HARMS[details.action] });

/** Gives the ids of what was declared and, if they have more to declare, whose place in the queue it still is. */
export function declare(
  state: State,
  { actor, targets, more, anyway, ...details }: Given<'declare'>,
  { forbid, newId }: Tools,
): Played & { ids: string[]; stillOn?: string } {
  const fight = presentFight(state);
  const { conflict, rules } = fight;
  const [who, party, actors] = [fight.person(actor), partyIn(fight, actor), living(fight, actor)];
  // What waits for the next turn answers nobody, so it can be noted at any time.
  // Someone hidden may have been passed over, as play goes on without them while secrets are hidden.
  const passedOver = unheard(fight).some(({ id }) => id === actor) && (hasTossed(fight) || party.who !== who);
  if (!details.later && !passedOver) checkOrder(fight, party, forbid);
  checkSkill(who, details.pool ?? {}, rules);

  const theirs = (one: Commitment) => actors.some(({ id }) => id === one.actor);
  const adding = more === true || details.later === true;
  const kept = conflict.commitments
    .filter((one) => adding || !isReplacedBy(actors, one) || hasTossed(fight))
    .map((one) => (more && theirs(one) ? { ...one, carried: false } : one));
  const choices = targets.flatMap((id) => {
    const all = living(fight, id);
    // Nobody picks out a hidden member by going for their group.
    const seen = all.filter(({ hidden }) => !hidden);
    return seen.length > 0 ? seen : all;
  });
  const aimed = aim(actors, choices, kept);
  const made = actors.map(({ id }, index) => commit(newId(), id, aimed[index]?.id ?? null, details));
  made.forEach(checkSense);
  if (kept.length + made.length > MOST_COMMITMENTS) {
    throw new Refusal('too-large', `A turn holds up to ${MOST_COMMITMENTS} commitments. Withdraw some.`);
  }
  // One member speaks for nobody else in the group.
  const finished = !adding && party.who === who;
  const declared = doneWith(fight, finished ? [party] : [], details.later ? [] : [party]);
  const after = withConflict(fight, { commitments: [...kept, ...made], declared });
  return {
    state: remember(after, who, details.action, details.pool ?? {}),
    events: [{ kind: 'declared', who, made }],
    ids: made.map(({ id }) => id),
    stillOn: finished || hasTossed(fight) ? undefined : party.who.id,
  };
}

/** Ends someone's declaring, or everyone's. */
export function ready(state: State, { id }: Given<'ready'>, { forbid }: Tools): Played {
  const fight = presentFight(state);
  const parties = id === undefined ? inState(fight, 'waiting', 'standing') : [partyIn(fight, id)];
  const [party] = parties;
  if (id === undefined) checkDeclared(fight, forbid);
  if (id !== undefined && party && ['waiting', 'standing'].includes(stateOf(fight, party))) {
    if (party.who.side !== fight.conflict.first) checkOrder(fight, party, forbid);
  }
  return { state: withConflict(fight, { declared: doneWith(fight, parties) }), events: [] };
}

export function amend(
  state: State,
  { id, anyway, pool = {}, resist = {}, ...changes }: Given<'amend'>,
  { forbid }: Tools,
): Played & { who: Person } {
  const fight = fightOf(state);
  const { conflict, rules } = fight;
  const was = commitmentOf(fight, id);
  const who = fight.person(was.actor);
  checkOpen(fight, was);
  if (conflict.leftOver && changes.later) {
    throw new Refusal('refused', 'That turn is over, so this cannot wait. Resolve it or withdraw it.');
  }
  const one: Commitment = {
    ...was,
    ...changes,
    pool: { ...was.pool, ...pool },
    resist: { ...was.resist, ...resist },
  };
  if (changes.target !== undefined && changes.target !== was.target) {
    if (hasTossed(fight) && !one.later) forbid(TOO_LATE);
    one.target = aim([who], living(fight, changes.target), conflict.commitments)[0]?.id ?? null;
    Object.assign(one, { meets: changes.meets ?? null, resist });
  }
  if (was.later && !one.later && hasTossed(fight)) forbid(TOO_LATE);
  checkSense(one);
  checkSkill(who, pool, rules);
  checkSkill(one.target === null ? null : fight.person(one.target), resist, rules);
  const answer = changes.meets && changes.meets !== 'resist' ? commitmentOf(fight, changes.meets) : null;
  if (answer && !canMeet(one, answer)) {
    throw new Refusal(
      'refused',
      'Only a defence or an attack of the target’s can meet this. Pick one of those.',
    );
  }
  if (answer && rules.defence.meetsOne) checkOpen(fight, answer);

  const commitments = conflict.commitments.map((other) => {
    if (other === was) return one;
    // The latest choice wins the answer from whatever had it.
    return other === answer || (answer && other.meets === answer.id) ? { ...other, meets: null } : other;
  });
  const redeclared = one.target !== was.target || one.later !== was.later;
  return {
    state: remember(withConflict(fight, { commitments }), who, was.action, pool),
    events: redeclared ? [{ kind: 'declared', who, made: [one] }] : [],
    who,
  };
}

export function withdraw(state: State, { ids }: Given<'withdraw'>): Played {
  const fight = fightOf(state);
  const going = [...new Set(ids)].map((id) => commitmentOf(fight, id));
  for (const one of going) checkOpen(fight, one);
  const commitments = fight.conflict.commitments.filter((one) => !going.includes(one));
  return {
    state: withConflict(fight, { commitments }),
    events: going.map((one): Event => ({ kind: 'withdrawn', one })),
  };
}
