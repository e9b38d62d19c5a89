import type { Commitment, Toss } from '#shared/games/fayrewood/conflict';
import { ACTION_NAMES } from '#shared/games/fayrewood/terms';
import type { TossResult } from '#shared/games/fayrewood/views';
import { around, publicText, withPairedMarks } from '#shared/text/secrets';
import type { Line, Subject, Telling } from '../../core/tell';
import { houseNote } from '../../rules/tables';
import { byHand } from '../../table/rules/rulings';
import { type Contest, verdictOf } from './rules/contest';
import type { Blow } from './rules/damage';
import { inSight, isConcealed, namesOf, wholeBattlefield } from './rules/battlefield';
import type { Person } from './rules/people';
import { poolSteps } from './rules/pools';
import { type Event, personIn, type State } from './rules/state';

/** As `Melee against Wren`. */
export function titleOf({ action }: Pick<Commitment, 'action'>, target?: string): string {
  return target ? `${ACTION_NAMES[action]} against ${target}` : ACTION_NAMES[action];
}

/** A title with the Storyteller's words after it, if there are any. */
export const withWords = (title: string, words: string): string => title + (words && around(' · ', words));

/** The Storyteller's words in place of a title. The title stays if the players would read nothing. */
const wordsOr = (title: string, words = ''): string =>
  publicText(words) ? withPairedMarks(words) : withWords(title, words);

/** Good news is the troupe's. */
function toneOf({ ours, theirs }: Contest, { result }: TossResult): 'good' | 'mixed' | 'bad' {
  if (result === 'tie' || ours.pool.player === theirs?.pool.player) return 'mixed';
  return (result === 'win') === (ours.pool.player || !theirs) ? 'good' : 'bad';
}

const onesOf = ({ ones }: Toss) => (ones === 0 ? [] : [ones === 1 ? 'one 1' : `1s on ${ones} dice`]);

interface How {
  /** One for each side. */
  titles: string[];
  /** Whoever tosses or is tossed against. */
  about: Subject[];
  hideDifficulty: boolean;
}

/** A line for each side's toss, with the verdict on the last. The players are not shown how a pool was made. */
function contestLines({ rules }: State, contest: Contest, tossed: TossResult, how: How): Line[] {
  const verdict = verdictOf(contest, tossed);
  const against = contest.theirs || contest.difficulty === null ? [] : [`difficulty ${contest.difficulty}`];
  const tied = tossed.tosses[0]?.total === tossed.tosses[1]?.total;
  const pools = [contest.ours, contest.theirs].flatMap((corner) => corner?.pool ?? []);
  const notes = [...pools.flatMap(({ house }) => house), ...(tied ? rules.turns.house('tie') : [])];
  return tossed.tosses.flatMap((toss, side): Line[] => {
    const [pool, last] = [pools[side], side === pools.length - 1];
    if (!pool) return [];
    const line: Telling = {
      about: how.about,
      actor: pool.owner,
      title: `${how.titles[side] ?? ''} (${toss.pool})`,
      dice: toss.dice,
      modifiers: toss.modifiers,
      total: toss.total,
      outcome: last && verdict ? { text: verdict, tone: toneOf(contest, tossed) } : undefined,
    };
    const house = last ? houseNote(notes) : [];
    const gm = against.map((step) => (how.hideDifficulty ? `${step}, hidden` : step));
    const players = { ...line, steps: [...onesOf(toss), ...(how.hideDifficulty ? [] : against), ...house] };
    const steps = [...poolSteps(pool), ...onesOf(toss), ...gm, ...house];
    return [['roll', { ...line, steps, gmOnly: true }, players]];
  });
}

/** It names no attacker, who may be hidden, and no NPC's room in public. */
function blowLine(blow: Blow): Line {
  const line: Telling = {
    about: [blow.id],
    title: blow.wound === 'dead' ? 'Death' : 'Damage',
    actor: blow.victim,
    notable: blow.wound === 'dead' || blow.wound === 'critical' || undefined,
    outcome: { text: blow.text, tone: blow.player || blow.wound === 'dead' ? 'bad' : 'mixed' },
  };
  return ['roll', { ...line, steps: [...blow.steps, ...blow.house], gmOnly: !blow.player }, line];
}

function declaredLines(person: (id: string) => Person, who: Person, made: Commitment[]): Line[] {
  const worded = (some: Commitment[]) => {
    const [one] = some;
    if (!one) return [];
    const targets = some.flatMap(({ target }) => (target === null ? [] : person(target)));
    const title = withWords(titleOf(one, namesOf(targets)), one.text) + (one.later ? ' · next turn' : '');
    return { about: [...some.map(({ actor }) => actor), ...targets], actor: who.name, title };
  };
  // Of a group's commitments, the players are told those that they can see.
  const [line, ...plainer] = [made, made.filter((one) => !isConcealed({ person }, one))].flatMap(worded);
  return line ? [['cast', line, ...plainer]] : [];
}

/** Says which side is left standing, as far as those in sight go. */
function endingLine(state: State, turn: number): Line {
  const { parties } = inSight(wholeBattlefield(state));
  const [troupe, foes] = (['troupe', 'foes'] as const).map((side) => {
    const own = parties.filter(({ who }) => who.side === side);
    return own.length > 0 && own.every(({ dead }) => dead);
  });
  const text = troupe ? 'None of the troupe is left standing' : foes ? 'The troupe has won' : undefined;
  return ['round', { about: [], title: `The conflict ends in turn ${turn}`, text, notable: true }];
}

/** What the log says of something that happened. */
export function linesOf(state: State, event: Event): Line[] {
  const person = (id: string) => personIn(state, id);
  const aimed = (one: Commitment) => titleOf(one, one.target === null ? '' : person(one.target).name);
  const said = ({ actor, target }: Commitment, title: string): Line[] => [
    ['cast', { about: [actor, target], actor: person(actor).name, title }],
  ];
  const round = (title: string): Line[] => [['round', { about: [], title }]];
  switch (event.kind) {
    case 'began':
      return round(`The ${event.first} begin a conflict · Turn 1`);
    case 'turn':
      return round(`Turn ${event.turn}`);
    case 'ended':
      return [endingLine(state, event.turn)];
    case 'first':
      return [byHand({ about: [], text: `The ${event.first} declare first` })];
    case 'declared':
      return declaredLines(person, event.who, event.made);
    case 'withdrawn':
      return said(event.one, `Withdraws: ${aimed(event.one)}`);
    case 'done':
      return said(event.one, `Done: ${wordsOr(aimed(event.one), event.one.text)}`);
    case 'clashed': {
      const { lead, partner } = event.clash;
      const titles = [
        withWords(aimed(lead), lead.text),
        partner ? withWords(titleOf(partner), partner.text) : 'Resist Toss',
      ];
      const how = { titles, about: [lead.actor, lead.target], hideDifficulty: lead.hideDifficulty };
      return contestLines(state, event.contest, event.tossed, how);
    }
    case 'tossed': {
      const { who, opponent, label, hideDifficulty } = event;
      const clash = wordsOr('Clash', label);
      const titles = [opponent ? `${clash} against ${opponent.name}` : wordsOr('Toss', label), clash];
      return contestLines(state, event.contest, event.tossed, {
        titles,
        about: [who, opponent],
        hideDifficulty,
      });
    }
    case 'landed':
      return [blowLine(event.blow)];
    case 'waived': {
      const { one, blow } = event;
      const text = `Waived: ${blow.text}`;
      return [byHand({ about: [one.actor, one.target], actor: blow.victim, text, gmOnly: !blow.player })];
    }
  }
}
