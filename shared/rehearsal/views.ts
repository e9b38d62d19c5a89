import type { LineKind, Wording } from '../table/log';

/** A fight that is not over after this many rounds is cut off, and counted as undecided. */
export const MOST_ROUNDS = 100;
export const USUAL_RUNS = 10_000;
export const MOST_FIGHTERS = 200;
export const MOST_OF_A_KIND = 100;

type TacticOption<Value> = readonly [value: Value, name: string, assumption: string];

/** Something that the GM may have played another way, such as whom the foes go for. The first option is the usual. */
export interface Tactic<Value extends string = string> {
  key: string;
  label: string;
  options: readonly [TacticOption<Value>, ...TacticOption<Value>[]];
}

export function tactic<const Value extends string>(
  key: string,
  label: string,
  options: Tactic<Value>['options'],
) {
  return { key, label, options };
}

export interface Fighter {
  id: string;
  name: string;
  party: boolean;
  /** They are out of the fight before it is rehearsed. */
  out: boolean;
  /** What a fight can cost them, and how much of each they have to lose. */
  tracks: { name: string; left: number }[];
}

/** What a What if can change at once: a character, a group, or the NPCs of one kind. */
export interface RosterRow {
  key: string;
  name: string;
  character: boolean;
  count: number;
  /** The sheet of the first of them, as text by label. */
  fields: Record<string, string>;
}

/** A conflict as it will be rehearsed. */
export interface Setup {
  scene: string;
  /** The game's word for a round, in small letters. */
  roundName: string;
  fighters: Fighter[];
  roster: RosterRow[];
  tactics: (Tactic & { value: string })[];
  assumptions: string[];
  /** What is on the sheets and plays no part, as `Skills: Wren and Mab`. */
  unused: string[];
  /** Those who fight with nothing written on their sheets, with each kind named once. */
  blank: string[];
  /** It changes whenever the figures would. */
  fingerprint: string;
}

/** `story` is set where the game never has figures. */
export interface NoFigures {
  why: string;
  story?: true;
  /** Who is there all the same, so that a What if can supply what is missing. */
  roster?: RosterRow[];
}

/** An average over the runs. The true one is within `margin` of it 19 times in 20. */
export interface Estimate {
  mean: number;
  margin: number;
}

/** The runs so far. Chances are from the party's side, and `cast` is in the order of the setup's fighters. */
export interface Figures {
  runs: number;
  done: boolean;
  wins: Estimate;
  losses: Estimate;
  undecided: Estimate;
  /** `counts` are of the fights that lasted one round, two, and so on up to the longest. */
  rounds: Estimate & { median: number; counts: number[] };
  cast: { down: Estimate; lost: Estimate[] }[];
}

export interface Rehearsed {
  setup: Setup;
  figures: Figures;
}

/** One fight, as the log would tell it. */
export interface SampleFight {
  lines: (Wording & { kind: LineKind })[];
  winner: 'party' | 'foes' | null;
  rounds: number;
  /** It is too long to show whole. */
  cutShort: boolean;
}
