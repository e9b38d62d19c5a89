import type { Commitment, Harm, Outcome, PoolChoice } from '#shared/games/fayrewood/conflict';
import type { Given } from '#shared/games/fayrewood/index';
import { LANE_NAMES } from '#shared/games/fayrewood/terms';
import type { TossOdds, TossResult } from '#shared/games/fayrewood/views';
import { Refusal } from '../../../errors/refusal';
import type { Forbid } from '../../../rules/forbid';
import {
  type Contest,
  contestOdds,
  type Corner,
  isTyped,
  type RealDice,
  type Tosser,
  tossContest,
  verdictOf,
} from './contest';
import { type Blow, strike } from './damage';
import { commitmentOf, type Fight, fightOf, hasTossed, inState, namesOf, withConflict } from './battlefield';
import { type Person, roomOf } from './people';
import { type Clash, isAttack, levelsDown, rolledFor } from './plan';
import { type Event, personIn, type Played, type State, withMarks } from './state';
import type { Tools } from '../../../rules/tools';

function clashOf(fight: Fight, id: string): Clash {
  const one = commitmentOf(fight, id);
  const holding = fight.plan.filter(({ lead, partner }) => lead === one || partner === one);
  const clash = holding.find(({ state }) => state === 'open') ?? holding[0];
  if (clash) return clash;
  throw new Refusal('refused', 'That commitment waits for the next turn. Bring it back to this one first.');
}

/** As much of a fight as a clash needs. */
export type Arena = Pick<Fight, 'rules' | 'conflict' | 'plan' | 'person' | 'poolOf'>;

function contestOf(fight: Arena, { lead, partner }: Clash): Contest {
  const { rules, conflict, plan } = fight;
  const corner = (id: string, one: Commitment | null, wish: PoolChoice, about: Harm): Corner => {
    const who = fight.person(id);
    const down = levelsDown(rolledFor(conflict, plan, id), one, rules);
    const pillar = rules.defence[about === 'mental' ? 'mental' : 'physical'];
    const pool = fight.poolOf(who, wish, {
      action: one?.action ?? null,
      pillar,
      mental: about === 'mental',
      down,
    });
    return { pool, harm: one?.harm ?? 'none', room: roomOf(who.sheet, rules) };
  };
  const about = (one: Commitment) => (one.action === 'words' && one.harm === 'none' ? 'mental' : one.harm);
  const answer = about(partner && partner.action !== 'defend' ? partner : lead);
  return {
    ours: corner(lead.actor, lead, lead.pool, about(lead)),
    theirs: isAttack(lead) ? corner(lead.target ?? '', partner, partner?.pool ?? lead.resist, answer) : null,
    difficulty: lead.difficulty,
  };
}

type Waiting = Blow & { clash: string };

/** What each blow would do, given those before it. A blow on someone already dead does nothing. */
function blowsOf(fight: Fight, outcomes: [clash: string, outcome: Outcome | null][]): Waiting[] {
  const hurt = new Map<string, Person>();
  return outcomes.flatMap(([clash, outcome]) => {
    if (!outcome?.blow) return [];
    const { victim, kind, margin } = outcome.blow;
    const who = hurt.get(victim) ?? fight.person(victim);
    if (who.sheet.dead) return [];
    const struck = strike(who, kind, margin, fight.rules);
    hurt.set(victim, { ...who, sheet: { ...who.sheet, ...struck.marks } });
    return [{ ...struck, clash }];
  });
}

export const waitingBlows = (fight: Fight): Waiting[] =>
  blowsOf(
    fight,
    fight.plan.map(({ lead }) => [lead.id, lead.outcome]),
  );

/** The open clashes of this lane that share a group with this one, itself included. */
export function batchOf(fight: Fight, clash: Clash): { group: Person; clashes: Clash[] } | null {
  const groupsIn = ({ lead }: Clash) =>
    [lead.actor, lead.target].flatMap((id) => (id === null ? [] : (fight.person(id).group ?? [])));
  const batches = groupsIn(clash).map((id) => ({
    group: fight.person(id),
    clashes: fight.plan.filter(
      (other) => other.state === 'open' && other.lane === clash.lane && groupsIn(other).includes(id),
    ),
  }));
  return batches.find(({ clashes }) => clashes.length > 1 && clashes.includes(clash)) ?? null;
}

export function checkDeclared(fight: Fight, forbid: Forbid): void {
  const silent = inState(fight, 'waiting').map(({ who }) => who);
  if (hasTossed(fight) || silent.length === 0) return;
  forbid(`Nobody tosses until all have declared. Hear from ${namesOf(silent)}, or pass them over.`);
}

const NOT_OPEN = {
  harm: 'That clash is tossed. Apply its damage.',
  done: 'That commitment is resolved. Undo takes its toss back.',
  lapsed: 'One of the two in that clash is dead or gone. Give it another target, or leave it.',
  idle: 'Nothing meets that defence, so it needs no toss. Pick another commitment.',
};

function checkTurn(fight: Fight, clashes: Clash[], forbid: Forbid): void {
  if (waitingBlows(fight).length > 0) {
    throw new Refusal('refused', 'The last damage is not on a sheet yet. Apply it or waive it first.');
  }
  checkDeclared(fight, forbid);
  const open = fight.plan.filter(({ state }) => state === 'open');
  const [[due], [clash]] = [open, clashes];
  if (!due || !clash) return;
  const first = `Resolve what ${namesOf([fight.person(due.lead.actor)])} declared first.`;
  if (due.lane !== clash.lane) {
    const [early, late] = [due, clash].map(({ lane }) => `“${LANE_NAMES[lane]}”`);
    forbid(`The lanes resolve in order, and ${early ?? ''} comes before ${late ?? ''}. ${first}`);
  } else if (fight.rules.turns.withinLane === 'declared' && clashes.some((one, at) => one !== open[at])) {
    forbid(`At this table a lane resolves in the order declared. ${first}`);
  }
}

export function tossClash(
  fight: Arena,
  clash: Clash,
  typed: RealDice,
  tosser: Tosser,
): { result: TossResult; outcome: Outcome; event: Event } {
  const { lead, partner } = clash;
  const met = partner?.id ?? null;
  if (!lead.toss) {
    if (isTyped(typed) || isTyped(typed.against)) {
      throw new Refusal(
        'invalid',
        'That commitment needs no toss. Give no dice, or make it one that is tossed.',
      );
    }
    return {
      result: { tosses: [], result: null, margin: 0 },
      outcome: { partner: met, tosses: [], text: 'Done', blow: null, dealt: '' },
      event: { kind: 'done', one: lead },
    };
  }
  const contest = contestOf(fight, clash);
  const tossed = tossContest(contest, tosser, typed, fight.rules);
  const [winner, victim] =
    tossed.result === 'win' ? [contest.ours, lead.target] : [contest.theirs, lead.actor];
  const kind = contest.theirs && tossed.result !== 'tie' ? (winner?.harm ?? 'none') : 'none';
  const blow = kind === 'none' || victim === null ? null : { victim, kind, margin: tossed.margin };
  const dealt = contest.theirs && !blow ? 'No harm' : '';
  const text = verdictOf(contest, tossed) || `Total ${tossed.tosses[0]?.total ?? 0}`;
  return {
    result: tossed,
    outcome: { partner: met, tosses: tossed.tosses, text, blow, dealt },
    event: { kind: 'clashed', clash, contest, tossed },
  };
}

/** A blow is spent once it is applied, waived, or overtaken by its victim's death. */
export const spent = (one: Commitment, dealt = 'No harm'): Commitment =>
  one.outcome?.blow ? { ...one, outcome: { ...one.outcome, blow: null, dealt } } : one;

export function clashOdds(state: State, id: string): TossOdds {
  const fight = fightOf(state);
  return contestOdds(contestOf(fight, clashOf(fight, id)), fight.rules);
}

/** Tosses a clash, or a group's clashes in one lane. Their damage waits. `tosser` is that group, or whoever led. */
export function resolve(
  state: State,
  { id, group, anyway, ...typed }: Given<'resolve'>,
  { roll, forbid }: Tools,
): Played & { results: TossResult[]; tosser: Person } {
  const fight = fightOf(state);
  const clash = id === undefined ? fight.plan.find(({ state }) => state === 'open') : clashOf(fight, id);
  if (!clash)
    throw new Refusal('refused', 'Nothing is left to resolve. Declare more, or begin the next turn.');
  if (clash.state !== 'open') throw new Refusal('refused', NOT_OPEN[clash.state]);
  const batch = group ? batchOf(fight, clash) : null;
  if (batch && (isTyped(typed) || isTyped(typed.against))) {
    throw new Refusal('invalid', 'Real dice settle one clash. Resolve them one by one, or give no dice.');
  }
  const clashes = batch?.clashes ?? [clash];
  checkTurn(fight, clashes, forbid);

  const outcomes = new Map<string, Outcome>();
  const events: Event[] = [];
  const results = clashes.flatMap((one) => {
    // Whoever an earlier blow of this batch kills does not toss again.
    const slain = blowsOf(fight, [...outcomes]).filter(({ wound }) => wound === 'dead');
    if (slain.some(({ id }) => id === one.lead.actor || id === one.lead.target)) return [];
    const { result, outcome, event } = tossClash(fight, one, typed, {
      roll,
      secretsHidden: state.secretsHidden,
    });
    events.push(event);
    outcomes.set(one.lead.id, outcome);
    return [result];
  });
  const commitments = fight.conflict.commitments.map((one) => {
    const outcome = outcomes.get(one.id);
    return outcome ? { ...one, outcome } : spent(one);
  });
  const tosser = batch?.group ?? fight.person(clash.lead.actor);
  return { state: withConflict(fight, { commitments }), events, results, tosser };
}

/** Puts the damage that waits on the sheets, or lets it go. */
export function applyDamage(state: State, { waive }: Given<'apply'>): Played & { landed: Blow[] } {
  const fight = fightOf(state);
  const blows = waitingBlows(fight);
  if (blows.length === 0) throw new Refusal('refused', 'No damage is waiting. Resolve a clash first.');
  const commitments = fight.conflict.commitments.map((one) =>
    spent(one, waive ? 'Waived' : blows.find(({ clash }) => clash === one.id)?.text),
  );
  const landed = waive ? [] : blows;
  return {
    state: landed.reduce(
      (now, { id, marks }) => withMarks(now, id, marks),
      withConflict(fight, { commitments }),
    ),
    events: blows.map((blow): Event =>
      waive ? { kind: 'waived', blow, one: commitmentOf(fight, blow.clash) } : { kind: 'landed', blow },
    ),
    landed,
  };
}

/** Deals damage to someone outside any clash. */
export function harm(state: State, { id, kind, margin }: Given<'harm'>): Played & { blow: Blow } {
  const who = personIn(state, id);
  if (who.kind === 'group') throw new Refusal('refused', `${who.name} is a group. Pick one of its members.`);
  if (who.sheet.dead) throw new Refusal('refused', `${who.name} is dead. Change that on their sheet first.`);
  const blow = strike(who, kind, margin, state.rules);
  return { state: withMarks(state, id, blow.marks), events: [{ kind: 'landed', blow }], blow };
}
