import type { Named } from '../../records';
import type { Card, Colour } from '../../table/cards';
import type { CastMember } from '../../table/cast';
import type { Ability, ActionScene } from './records';
import type { Impact, Side } from './terms';

export interface Creature {
  name: string;
  description: string;
  physical: string[];
  metaphysical: string[];
  behaviour: string;
}

export interface Entry {
  /** The list's row. */
  row: string;
  /** `5`, `5B` */
  key: string;
  colour: Colour | null;
  /** For a slot, what the adventure has put in it. */
  text: string;
  /** The same as it was typed. A slot that is itself secret makes `text` a secret. */
  typed: string;
  /** Null for a hazard, and for any text that is not written as a creature. */
  creature: Creature | null;
  slot: boolean;
  cast: Named | null;
  impact: Impact;
  /** That a Tableau holds a card which picks it, from 0 to 1. */
  chance: number;
}

export interface LocationView extends Named {
  owner: string;
  recurring: boolean;
  visited: boolean;
  entries: Entry[];
}

export interface HeroView {
  who: CastMember;
  abilities: Ability[];
  active: boolean;
  /** Left in their player's hand. */
  markers: number;
}

export interface AdventureSummary extends Named {
  onTable: boolean;
  rounds: number;
  /** 0 before play. */
  round: number;
  over: boolean;
}

export interface AdventureView extends AdventureSummary {
  premise: string;
  oneHeroPlayer: boolean;
  heroes: HeroView[];
  locations: LocationView[];
  /** What is missing. None of it stops play. */
  check: string[];
}

export interface RoundFacts {
  guideline: string;
  bonus: { side: Side; by: number } | null;
}

export interface TableView extends AdventureView, RoundFacts {
  location: string | null;
  tableau: { card: Card; entry: string | null; world: boolean; hero: boolean }[];
  scenes: ActionScene[];
  /** Null once the round's markers are spent, and before the first round. */
  turn: Side | null;
  worldPlayers: string[];
  worldMarkers: number;
  pool: number;
  deck: { dealt: number; left: number };
  /** Null in the last round. A location is `risky` if going there leaves too few rounds for the rest. */
  next: (RoundFacts & { round: number; cards: number; risky: string[] }) | null;
  warnings: string[];
}

/** One way to play a card: an entry, an ability, or with neither the hero's bare effort. */
export interface Opening {
  hero: Named | null;
  ability: number | null;
  label: string;
  wild: boolean;
  /** Each Potential Impact in reach, with cards that give it. */
  levels: { potential: Impact; using: Card[] }[];
}

export interface ScenePreview {
  side: Side;
  openings: Opening[];
  /** The opening that the rest describes: the one asked for, or the likeliest. */
  chosen: number;
  entry: Entry | null;
  canRaise: Card[];
  potential: Impact;
  /** `d8+2`. Null without dice. */
  die: string | null;
  odds: Record<Impact, number>;
  /** The chance that a Hero scene counters. Null if there is nothing to counter. */
  counter: number | null;
  /** Whether the marker would come from the pool, and whether the player has both kinds. */
  pool: boolean;
  eitherMarker: boolean;
  /** The rules that it would break. */
  objections: string[];
  house: string[];
}

export interface PublicView
  extends RoundFacts, Pick<TableView, 'round' | 'rounds' | 'turn' | 'worldMarkers'> {
  adventure: string;
  tableau: { card: Card; world: boolean; hero: boolean }[];
  heroes: {
    name: string;
    place: number;
    active: boolean;
    markers: number;
    abilities: Omit<Ability, 'description'>[];
  }[];
  pool: number;
}
