import type { Named } from '../../records';
import type { Clock } from '../../table/clocks';
import type { CharacterSheet, ThreatSheet } from './sheet';
import type { Aspect } from './terms';

interface Standing extends Named {
  concealed: boolean;
  /** How much Stress they have room for in all. A Monster's shield has as much again. */
  boxes: number;
  /** Why they take no turns, if they take none. */
  out: string | null;
}

export interface Character extends Standing {
  type: 'character';
  sheet: CharacterSheet;
  /** `key` is the name that the sheet has it under, which may differ by a capital or a secret. */
  abilities: { name: string; key: string; rank: number; trained: boolean }[];
  aspects: { key: Aspect; text: string; left: number }[];
}

export interface Threat extends Standing {
  type: 'threat';
  out: 'Taken Out' | 'fled' | 'thing' | 'bystander' | null;
  sheet: ThreatSheet;
  recoveriesLeft: number;
}

export type Person = Character | Threat;

export interface Goal extends Clock {
  stress: number;
  difficulty: number;
  achieved: boolean;
  /** It is hidden, or in another scene. */
  concealed: boolean;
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

/** With `mayRecover`, a session has begun since it fled, and it has a recovery left. */
export type FledMonster = Threat & { mayRecover: boolean };

export interface Board {
  dice: string;
  /** The Abilities of this campaign. */
  abilities: string[];
  characters: Character[];
  threats: Threat[];
  goals: Goal[];
  /** Monsters that have fled, from any scene. */
  fled: FledMonster[];
  popcorn: Popcorn;
  /** The characters who are still played, in any scene, and whether the last session's XP is owed to them. */
  party: (Named & { owed: boolean })[];
  /** Says so when there are fewer Threats than players. */
  advice: string | null;
}

export type TargetKind = 'goal' | 'shield' | 'threat' | 'thing' | 'character';

/** The chances of one roll, or of the better of two. */
export interface Forecast {
  who: string[];
  success: number;
  /** From the worst for those who roll to the best. */
  bands: { success: boolean; stress: number; chance: number }[];
  condition: { chance: number; on: TargetKind } | null;
}

export interface Preview {
  forecasts: Forecast[];
  house: string[];
  /** What the rules have against this play. */
  objections: string[];
}

/** An aspect or a Power. `improved` is what would count with it, if that is any better. */
export type Improvement = { label: string; spent: boolean; improved: string | null } & (
  | { aspect: Aspect }
  | { power: string }
);

/** A character's part in the last roll. */
export interface OpenRoll extends Named {
  success: boolean;
  outcome: string;
  improvements: Improvement[];
}

export type Effect = 'holds' | 'achieved' | 'shieldGone' | 'condition' | 'takenOut';

export interface Resolution {
  /** `counts` is false for the worse roll of two who are Helping. */
  rolls: { who: string; result: number; outcome: string; counts: boolean }[];
  blows: { on: string; stress: number; effect: Effect }[];
}

/** What the players see of the conflict. Clocks and people go by their places in the scene. */
export interface PublicConflict {
  goals: number[];
  /** Those who have yet to act this turn. */
  waiting: number[];
}
