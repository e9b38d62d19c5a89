import type { Named } from '../../records';
import type { Die, Modifier } from '../../table/dice';
import type { Fellowship, MoveFields, Result, Situation } from './records';
import type { GrowthOption, NewMark } from './sheets';
import type { Ailment, Box, ClassId, Edge, HarmLevel, Level, Size, Stat, Tier } from './terms';

/** What a move does to the sheets. It falls on whoever made the move, unless `to` says otherwise. */
export interface Effect {
  /** `anyone` is always asked for; `target` only if the move had none. */
  to?: 'target' | 'anyone';
  mark?: Omit<NewMark, 'source'>;
  xp?: number;
  growth?: number;
  supplies?: 1 | -1;
  tag?: string;
  /** The taint that it brings them to. */
  taint?: number;
  /** One Serious box, with no Temp and no Hardiness. */
  wound?: true;
  /** The target takes harm. */
  harm?: true;
  reaction?: true;
}

/** Something to pick once the outcome is known. */
export interface MoveChoice {
  id: string;
  text: string;
  effects?: Effect[];
  /** Choices that share this are ways of taking one option. */
  set?: string;
  /** The Growth move that unlocks it. */
  needs?: string;
}

/** Something to settle before the roll. Only one of a `set` can be taken. */
export interface MoveOption {
  id: string;
  text: string;
  set?: string;
  edge?: Edge;
  bonus?: number;
  roll?: Stat | 'plain';
  supplies?: true;
  size?: Size;
  deals?: 'terrible' | 'little';
  ignoreTemp?: true;
  picks?: number;
  /** A choice that it rules out. */
  bars?: string;
  needs?: string;
}

export interface Outcome {
  picks?: number;
  choices?: MoveChoice[];
  effects?: Effect[];
}

export interface Move extends MoveFields {
  id: string;
  type: 'common' | 'start' | 'growth' | 'own';
  class: ClassId | null;
  /** The record that holds the GM's own move, or their changes to this one. */
  record: string | null;
  /** It has a flow of its own, and is not made from the move bar. */
  flow?: true;
  /** Whether it is made against someone. */
  aimed?: true;
  /** A mark that every roll of it has. */
  always?: Edge;
  options: MoveOption[];
  /** A move with no roll uses `major`. */
  outcomes: Record<Tier, Outcome>;
  /** What changes when the target is a Protagonist. */
  againstPc?: Partial<Pick<Move, 'major' | 'minor' | 'outcomes'>>;
  /** What a sheet keeps note of, for whoever has this move. */
  tracks: string[];
}

export type Chances = Record<Tier, number>;

export interface MovePreview {
  move: Move;
  options: MoveOption[];
  modifiers: Modifier[];
  /** Those that count on this roll. */
  marks: { kind: Edge; source: string }[];
  /** Conditional marks, which count if the GM says that the roll fits. */
  offered: { id: string; kind: Edge; label: string }[];
  edge: Edge | null;
  /** Null for a move with no roll. */
  odds: Chances | null;
  /** Tags within reach of the actor, to use or defy. */
  tags: { tag: string; on: string }[];
  xpCost: number;
  sizes: { actor: Size; target: Size; hopeless: boolean } | null;
  /** What a rule would refuse. */
  problems: string[];
}

export interface Rolled {
  tier: Tier;
  total: number | null;
  dice: Die[];
  edge: Edge | null;
}

export interface Blow {
  target: string;
  from?: string;
  level?: Level;
  terrible?: number;
  little?: number;
  immune?: boolean;
  ignoreTemp?: boolean;
  attackerSize?: Size;
  targetSize?: Size;
  hardiness?: number;
  boxes?: Box[];
}

export interface ResultView extends Result {
  name: string;
  text: string;
  /** `asks` is what must be given with the choice. */
  choices: { id: string; text: string; asks: 'who' | 'box' | null }[];
  barred: string[];
  /** The harm that it leads to, ready for the harm flow. */
  blows: Blow[];
}

export interface StageView extends Omit<Situation, 'id' | 'last'> {
  last: ResultView | null;
  /** The size that each acts at. */
  actsAt: Record<string, Size>;
  /** The likeliest opponent of each. */
  rivals: Record<string, string>;
  /** Whether each NPC's next action succeeds or fails. */
  hints: Record<string, { edge: Edge | null; bySize: Edge | null }>;
  /** A move has resolved while the Protagonists are apart. */
  cut: boolean;
  /** Nobody is owed a turn in this phase, after whoever is on. */
  lastTurn: boolean;
}

export interface BlowView {
  target: string;
  /** The group whose harm they share. */
  shares: string | null;
  steps: string[];
  level: Level;
  hopeless: boolean;
  /** The most Hardiness worth spending. */
  spare: number;
  /** The level of each box still to pick, once full levels have cascaded. */
  wanted: HarmLevel[];
  /** The boxes that can be picked next. */
  legal: Box[];
  /** Those of the given boxes that still fit. */
  boxes: Box[];
  /** An effect has no box left. */
  overflow: boolean;
}

export interface OptionView {
  label: string;
  option: GrowthOption;
}

export interface SheetView {
  moves: Move[];
  tracks: string[];
  taken: string[];
  options: OptionView[];
  ailments: { id: Ailment; name: string; had: number; needs: number }[];
}

export interface ClassView {
  id: ClassId;
  blurb: string;
  starting: { name: string; trigger: string }[];
  tracks: string[];
  takenBy: string | null;
}

export interface RestPreview {
  watch: number;
  odds: Chances;
  people: (Named & { xp: number; hp: string; supplies: string })[];
  /** All that a Healing Unit could go to. */
  ailments: { patient: string; box: Ailment; label: string }[];
  problems: string[];
}

export interface ReviewView {
  id: string;
  /** As they will stand afterwards. */
  xp: number;
  growth: number;
  options: OptionView[];
  /** Only a Closure is left to take. */
  forced: boolean;
  problems: string[];
}

export interface PublicView extends Pick<Situation, 'mode' | 'tags'> {
  phase: Situation['phase'] | null;
  intents: { name: string; text: string }[];
  /** By place. `doing` is their intent, or while the Fellowship is apart, where they are. */
  cast: { doing: string; harm: Box[]; hardiness: { left: number; max: number } | null }[];
  fellowship: Pick<Fellowship, 'name' | 'archetype' | 'concept'>;
  hourglasses: { name: string; step: number; notes: string[] }[];
}
