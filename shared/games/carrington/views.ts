import type { Named } from '../../records';
import type { Clock } from '../../table/clocks';
import type { Die } from '../../table/dice';
import type { CharacterSheet, ThreatSheet } from './sheets';
import type { Aspect } from './terms';

export interface Track {
  marked: number;
  boxes: number;
}

interface Standing extends Named {
  concealed: boolean;
  track: Track;
  /** Why they take no turns, if they take none. */
  out: string | null;
}

export interface CharacterView extends Standing {
  type: 'character';
  sheet: CharacterSheet;
  abilities: { name: string; rank: number; trained: boolean }[];
  aspects: { key: Aspect; text: string; left: number; uses: number }[];
  conditionSlots: number;
}

export interface ThreatView extends Standing {
  type: 'threat';
  sheet: ThreatSheet;
  /** A Monster's. */
  shield: Track | null;
  recoveriesLeft: number;
  /** It has fled, a session has begun since, and it has a recovery left. */
  mayRecover: boolean;
}

export type SheetView = CharacterView | ThreatView;

export interface GoalView extends Clock {
  stress: number;
  difficulty: number;
  achieved: boolean;
}

export interface Popcorn {
  /** Nobody holds the turn by choice, so the GM picks. */
  open: boolean;
  /** Who may be picked. */
  choices: string[];
  /** Everyone has acted, so the pick opens the next turn. */
  newTurn: boolean;
  /** Whoever is on has taken their action. */
  spent: boolean;
}

export interface Board {
  dice: string;
  /** The Abilities of this campaign. */
  abilities: string[];
  mostGoalStress: number;
  characters: CharacterView[];
  threats: ThreatView[];
  goals: GoalView[];
  /** Monsters that have fled, from any scene. */
  fled: ThreatView[];
  popcorn: Popcorn;
  /** Says so when there are fewer Threats than players. */
  advice: string | null;
}

/** The chances of one roll, or of the better of two. */
export interface Forecast {
  who: string[];
  success: number;
  /** From the worst for those who roll to the best. */
  bands: { success: boolean; stress: number; chance: number }[];
  /** The chance of a Condition, and the words that follow it: `to break its shield`. */
  condition: { chance: number; means: string } | null;
}

export interface Preview {
  difficulty: number;
  forecasts: Forecast[];
  house: string[];
  /** What the rules have against this play. */
  objections: string[];
}

export interface Rolled {
  who: string;
  dice: Die[];
  result: number;
  success: boolean;
  /** As it is said: `Great success`, `Good defeat`, `Terrible`. */
  outcome: string;
  /** False for the worse roll of two who are Helping. */
  counts: boolean;
}

/** A character's part in the last roll. */
export interface OpenRoll extends Named, Pick<Rolled, 'success' | 'outcome'>, Pick<CharacterView, 'aspects'> {
  /** What would count with one more aspect of theirs, if that is any better. */
  improved: string | null;
}

export type Effect = 'holds' | 'achieved' | 'shieldGone' | 'condition' | 'takenOut';

export interface Resolution {
  rolls: Rolled[];
  blows: { on: string; stress: number; effect: Effect }[];
}

/** What the players see of the conflict. */
export interface PublicConflict {
  /** Which of the clocks in sight are goals, by their order. */
  goals: number[];
  cast: {
    name: string;
    place: number;
    conditions: string[];
    acted: boolean;
    out: string | null;
    stress: Track;
    shield: (Track & { gone: boolean }) | null;
  }[];
}
