import type { Commitment, Conflict } from '#shared/games/fayrewood/conflict';
import type { Sheet } from '#shared/games/fayrewood/sheet';
import type { TossResult } from '#shared/games/fayrewood/views';
import { Refusal } from '../../../errors/refusal';
import type { Contest } from './contest';
import type { Blow } from './damage';
import { type Person, personFrom, type Someone } from './people';
import type { Clash } from './plan';
import type { Rulebook } from './tables';

/** All that the rules know. A rule is handed one, and gives back another. */
export interface State {
  rules: Rulebook;
  /** The id of the scene on stage. */
  scene: string;
  /** The ids of those in it, in order. */
  queue: string[];
  /** Everyone who is in the queue or named in a conflict, with their groups and members. */
  cast: ReadonlyMap<string, Someone>;
  /** The scene's conflict, and any turns left over from it. */
  conflicts: Conflict[];
  /** The players can see the console, so nothing hidden may stand in the way. */
  secretsHidden?: boolean;
}

interface Tossed {
  contest: Contest;
  tossed: TossResult;
}

/** What happened, which `lines.ts` puts into words. */
export type Event =
  | { kind: 'began' | 'first'; first: Conflict['first'] }
  | { kind: 'turn' | 'ended'; turn: number }
  | { kind: 'declared'; who: Person; made: Commitment[] }
  | { kind: 'withdrawn' | 'done'; one: Commitment }
  | ({ kind: 'clashed'; clash: Clash } & Tossed)
  | ({
      kind: 'tossed';
      who: Person | null;
      opponent: Person | null;
      label?: string;
      hideDifficulty: boolean;
    } & Tossed)
  | { kind: 'landed'; blow: Blow }
  | { kind: 'waived'; blow: Blow; one: Commitment };

export interface Played {
  state: State;
  events: Event[];
}

function someoneIn({ cast }: State, id: string): Someone {
  const who = cast.get(id);
  if (who) return who;
  throw new Refusal(
    'not-found',
    'That cast member is not in this campaign. If it was removed, Undo brings it back.',
  );
}

export function personIn(state: State, id: string): Person {
  const who = someoneIn(state, id);
  return personFrom(who, who.group === null ? undefined : someoneIn(state, who.group));
}

/** Themselves, or a group's named members. */
export function headsOf(state: State, who: Person): Person[] {
  if (who.kind !== 'group') return [who];
  return [...state.cast.values()]
    .filter(({ group }) => group === who.id)
    .map(({ id }) => personIn(state, id));
}

export function withMarks(state: State, id: string, marks: Partial<Sheet>): State {
  const who = someoneIn(state, id);
  return { ...state, cast: new Map(state.cast).set(id, { ...who, sheet: { ...who.sheet, ...marks } }) };
}
