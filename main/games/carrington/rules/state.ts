import type { KeptRoll } from '#shared/games/carrington/records';
import type { CharacterSheet, ThreatSheet } from '#shared/games/carrington/sheet';
import type { Character, Effect, Goal, Person, TargetKind, Threat } from '#shared/games/carrington/views';
import type { Turn } from '#shared/table/scenes';
import { Refusal } from '../../../errors/refusal';
import type { Tools } from '../../../rules/tools';
import type { Verdict } from './ladder';
import { characterWith, threatWith } from './people';
import type { Rulebook } from './tables';

/** All that the rules know. A rule is handed one, and gives back another. */
export interface State {
  rules: Rulebook;
  /** The id of the scene on stage. */
  scene: string;
  /** The ids of those who are in it, in order. */
  queue: string[];
  /** Nobody is `current` unless they were picked. */
  turn: Turn;
  /** Whoever is on has taken their action. */
  spent: boolean;
  cast: ReadonlyMap<string, Person>;
  goals: ReadonlyMap<string, Goal>;
  /** The results of the last roll. */
  rolls: KeptRoll[];
  /** The first log line of the latest session. */
  sessionBegan: number;
}

/** Anything that Stress can land on, with the track that the next of it marks. */
export interface Target extends Pick<Person, 'id' | 'name' | 'concealed' | 'boxes'> {
  kind: TargetKind;
  difficulty: number;
  marked: number;
}

/** Stress that has landed. `target` is as it stood before, and `body` is the Stress of a Monster behind its shield. */
export interface Blow {
  target: Target;
  stress: number;
  effect: Effect;
  condition: string;
  body?: number;
  house: string[];
}

export type Growth = 'xp' | 'advance' | 'rank' | 'dread' | 'manifestation' | 'ending';

/** What happened, which `lines.ts` puts into words. */
export type Event =
  | { kind: 'picked'; who: Person; turn: Turn }
  | { kind: 'acted'; id: string }
  | { kind: 'helped'; who: Person }
  | { kind: 'grew'; who: Character; how: Growth; by: number }
  | { kind: 'rolled'; roll: KeptRoll; verdict: Verdict; blows: Blow[]; replaces?: KeptRoll }
  | { kind: 'inflicted'; blow: Blow }
  | { kind: 'settled' | 'recovered'; who: Character }
  | { kind: 'fled'; who: Threat }
  | { kind: 'returned'; who: Threat; renewed: boolean; onStage: boolean };

export interface Played {
  state: State;
  events: Event[];
}

export type Rule<Input> = (state: State, input: Input, tools: Tools) => Played;

export const unchanged = (state: State): Played => ({ state, events: [] });

/** Plays a rule on from where another left off. */
export function andThen({ state, events }: Played, rule: (state: State) => Played): Played {
  const next = rule(state);
  return { state: next.state, events: [...events, ...next.events] };
}

export function personIn({ cast }: State, id: string): Person {
  const who = cast.get(id);
  if (who) return who;
  throw new Refusal('not-found', 'That is nobody in the cast, and may have been removed. Pick someone else.');
}

export function characterIn(state: State, id: string): Character {
  const who = personIn(state, id);
  if (who.type === 'character') return who;
  const why = 'Only they have Abilities and make the rolls, so pick one of them.';
  throw new Refusal('refused', `${who.name} is not a player character. ${why}`);
}

export function threatIn(state: State, id: string): Threat {
  const who = personIn(state, id);
  if (who.type === 'threat') return who;
  throw new Refusal('refused', `${who.name} is a player character. Pick a Threat, a Monster or a thing.`);
}

export const queued = (state: State): Person[] => state.queue.map((id) => personIn(state, id));

export function withSheet(state: State, id: string, changes: Partial<CharacterSheet | ThreatSheet>): State {
  const was = personIn(state, id);
  const { name, concealed } = was;
  const who =
    was.type === 'character'
      ? characterWith({ id, name, concealed, sheet: { ...was.sheet, ...changes } }, state.rules)
      : threatWith({ id, name, concealed, sheet: { ...was.sheet, ...changes } }, state.rules);
  return { ...state, cast: new Map(state.cast).set(id, who) };
}

export function withProgress(state: State, goal: Goal, filled: number): State {
  const goals = new Map(state.goals).set(goal.id, { ...goal, filled, achieved: filled === goal.segments });
  return { ...state, goals };
}
