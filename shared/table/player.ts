import { read } from '../command';
import type { Card } from './cards';
import type { CastRole } from './cast';
import type { LineKind, Wording } from './log';

/** All that the players may know. It is built field by field, so anything new is private until it is added here. */
export interface PlayerView {
  campaign: string;
  scene: string;
  round: number;
  cast: {
    name: string;
    kind: CastRole;
    portrait: string | null;
    tags: string[];
    description: string;
    count: number;
    turn: 'on' | 'next' | null;
    fields: { label: string; value: string }[];
  }[];
  /** A card that lies face down is null. */
  cards: { card: Card | null; marked: boolean }[];
  clocks: { name: string; segments: number; filled: number }[];
  log: (Wording & { at: number; kind: LineKind })[];
  /** The game's own public state. */
  game: unknown;
}

export const playerCommands = {
  'player.view': read("Shows all that a player's screen is sent.", {}, 'player').returns<PlayerView>(),
};
