import type { Epilogue, GrowthOption, Mark, Rest, Review } from '#shared/games/fantasy-world/inputs';
import type { Move, MoveChoice, MoveOption } from '#shared/games/fantasy-world/moves';
import type { Result, Situation } from '#shared/games/fantasy-world/records';
import type { Sheet } from '#shared/games/fantasy-world/sheet';
import type { Edge } from '#shared/games/fantasy-world/terms';
import type { AilmentView, BlowView, MovePreview, Rolled } from '#shared/games/fantasy-world/views';
import type { CastMember } from '#shared/table/cast';
import type { Tools } from '../../../rules/tools';
import type { Rulebook } from './tables';

export type Person = Pick<CastMember, 'id' | 'name' | 'kind' | 'group' | 'tags'> & { sheet: Sheet };

/** All that the rules know. */
export interface State {
  rules: Rulebook;
  moves: Move[];
  /** The ids of those in the scene, in order. */
  queue: string[];
  /** Those in the scene and anyone else who is named, with their groups and members. */
  cast: ReadonlyMap<string, Person>;
  situation: Situation;
  /** What the console shows while secrets are hidden. A rule then goes by this, so that nothing hidden shows in it. */
  shown?: State;
}

/** Someone as they were, and then as each step left them. */
export type Steps = [was: Person, ...after: Person[]];

/** `steps` are the actor's, and `affected` those of anyone else whom the move changed. */
interface MoveMade {
  kind: 'moved';
  steps: Steps;
  affected: Steps[];
  rolled: Rolled;
  preview: MovePreview;
  taken: MoveOption[];
  aside: boolean;
  target?: Person;
  drawsOn: string[];
}

/** What happened, which `lines.ts` puts into words. */
export type Event =
  | MoveMade
  | { kind: 'chose'; who: Person; move: Move; choice: MoveChoice; last: Result; affected: Steps[] }
  | { kind: 'marked' | 'unmarked'; who: Person; mark: Mark }
  | { kind: 'changed'; steps: Steps; cause?: string }
  | { kind: 'spentHold'; who: Person; move: Move; left: number }
  | { kind: 'acted'; who: Person; edge: Edge | null; drawsOn: string[] }
  | { kind: 'harmed'; steps: Steps; from?: Person; view: BlowView; drawsOn: string[] }
  | { kind: 'healed'; steps: Steps; ailment: AilmentView; units: number }
  | { kind: 'settled'; who: Person; falls: boolean }
  | { kind: 'epilogue'; steps: Steps; rolled: Rolled; prices: Epilogue; paid: number; priest?: Person }
  | { kind: 'rested'; steps: Steps; utilities: Rest['utilities']; bond: boolean }
  | { kind: 'watched'; resting: string[]; watch: number; rolled: Rolled }
  | { kind: 'journey'; leg: 'safe' | 'perilous' | 'vague' | 'roll' | 'arrival' | 'reaction' | 'rest' }
  | { kind: 'grew'; who: Person; option: GrowthOption }
  | { kind: 'reviewed'; was: Person; now: Person; review: Review };

/** A rule's own copy of the state, which it may change, with its tools and what has happened so far. */
export interface Play extends State, Tools {
  cast: Map<string, Person>;
  events: Event[];
}

export interface Played {
  state: State;
  events: Event[];
}

export type Rule<Input, Value> = (state: State, input: Input, tools: Tools) => Played & { value: Value };

/** Makes a pure rule of a function that changes its own copy. All that it leaves alone stays the same object. */
export const rule =
  <Input, Value>(body: (play: Play, input: Input) => Value): Rule<Input, Value> =>
  (state, input, tools) => {
    const play: Play = { ...state, ...tools, cast: new Map(state.cast), events: [] };
    const value = body(play, input);
    return { state: { ...state, cast: play.cast, situation: play.situation }, events: play.events, value };
  };

export const asShown = (state: State): State => state.shown ?? state;

export function setSituation(play: Play, changes: Partial<Situation>): void {
  play.situation = { ...play.situation, ...changes };
}

export function setResult(play: Play, move: string, { tier, total }: Rolled, more: Partial<Result>): void {
  const people = { actor: null, target: null, drawsOn: [] };
  const owed = { options: [], picks: 0, chosen: [], answered: null, reaction: null, harm: null };
  setSituation(play, {
    last: { id: play.newId(), move, tier, total, past: false, ...people, ...owed, ...more },
  });
}

export function amendResult(play: Play, changes: Partial<Result>): void {
  const { last } = play.situation;
  if (last) setSituation(play, { last: { ...last, ...changes } });
}
