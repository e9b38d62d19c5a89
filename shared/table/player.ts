import { z } from 'zod';
import { live, onConsole } from '../command';
import { id, type Named } from '../records';
import type { SeenField, Status } from '../sheets/view';
import type { Card } from './cards';
import type { CastRole } from './cast';
import type { LineKind, Wording } from './log';
import type { HandoutStyle } from './notes';

export interface SheetLine {
  label: string;
  value: string;
}

export interface SeenPerson {
  name: string;
  kind: CastRole;
  portrait: string | null;
  tags: string[];
  description: string;
  count: number;
  /** Only a player character's counters are shown. Anyone else's are for the GM alone. */
  counters: { label: string; value: number; max: number | null }[];
  /** Their public fields as text, by the labels of the cast's CSV. */
  fields: SheetLine[];
  /** The few that go on their tile. */
  vitals: SeenField[];
  /** Set where they, or some of their group, are out of the conflict. */
  status: Status | null;
}

export interface SeenNote {
  name: string;
  style: HandoutStyle;
  html: string;
}

/** A map with its revealed pins. `x` and `y` run from 0 to 1, and `here` marks the scene on stage. */
export interface SeenMap {
  picture: string;
  pins: { x: number; y: number; label: string; here: boolean }[];
}

/** `html` is its `markdown`, rendered. */
export type SeenLine = Wording & { at: number; kind: LineKind; html?: string };

/** What the GM is showing the players, in front of the table or the curtain. */
export type Exhibit =
  | ({ kind: 'note'; /** How often its page has been turned. */ turns: number } & SeenNote)
  | { kind: 'picture'; picture: string | null; name: string; text: string }
  | ({ kind: 'map' } & SeenMap)
  | { kind: 'code'; address: string };

/** All that the players may know. It is built field by field, so anything new is private until it is added here. */
export interface PlayerView<GameState = unknown> {
  campaign: string;
  gameId: string;
  /** While the curtain is down, every field from `scene` on is empty. */
  curtain: boolean;
  shown: Exhibit | null;
  scene: string;
  picture: string | null;
  round: number;
  cast: (SeenPerson & { turn: 'on' | 'next' | null; hand: boolean })[];
  /** A card that lies face down is null. */
  cards: { card: Card | null; marked: boolean }[];
  clocks: { name: string; segments: number; filled: number }[];
  /** The campaign's own. */
  counters: { name: string; value: number }[];
  /** The latest public roll. */
  roll: SeenLine | null;
  log: SeenLine[];
  /** The game's own public state. A `place` in it is an index into `cast`. */
  game: GameState | null;
}

export interface PhoneView extends PlayerView {
  /**
   * The characters that a player may pick. A handle stays the same through a rename, and is not the record's
   * id.
   */
  characters: { handle: string; name: string; player: string; portrait: string | null }[];
  you:
    | (SeenPerson & { place: number | null; hand: boolean; sheet: SeenField[]; handouts: SeenNote[] })
    | null;
  noSeat?: NoSeat;
}

/** What a phone is sent in place of `you`, when another phone has the character that it picked. */
export interface NoSeat {
  /**
   * `asks` means that the phone is waiting for the GM. `turned-away` means that the GM said no, or took the
   * character from it.
   */
  why: 'asks' | 'turned-away';
  /** The number by which the GM knows this phone. */
  phone: number;
}

/** One answer to a player's page. The tag changes only with the view, which is null while no campaign can be read. */
export interface Sent<View extends PlayerView = PlayerView> {
  tag: string;
  view: View | null;
}

/** A network of this machine's that phones could join by. */
export interface Network {
  name: string;
  ip: string;
}

export interface PlayersStatus {
  curtain: boolean;
  /** What the GM is showing. Its id is `code` for the phones' QR code. */
  shown: (Named & { kind: Exhibit['kind'] }) | null;
  /** Those whose hands are raised, earliest first. */
  hands: Named[];
  /** Whether the player screen is open on this machine. */
  screen: boolean;
  /** Whether the player screen, or any phone, would see what is shown. */
  watched: boolean;
  /** Null while the phones are off. `joined` are the characters whose phones are awake. */
  phones: {
    address: string;
    ip: string;
    joined: Named[];
    /** Each character that a phone holds, with that phone's number. */
    seats: (Named & { phone: number; awake: boolean })[];
    /** The phones that are waiting for a character that another holds. */
    asking: (Named & { phone: number })[];
  } | null;
}

const character = z.string().max(64).describe('A handle from player.phone');

const seat = { id, phone: z.int().min(1).describe('Its number in players.status') };

export const playerCommands = {
  'player.view': live("Shows all that a player's screen is sent.", {}, 'player').returns<PlayerView>(),
  'player.phone': live(
    'Shows all that a phone is sent, with the sheet and handouts of the character picked on it.',
    { character: character.optional() },
    'player',
  ).returns<PhoneView>(),
  'player.own': live(
    "Shows the part of player.phone that is one character's own.",
    { character },
    'player',
  ).returns<PhoneView['you']>(),
  'player.hand': live(
    "Raises or lowers a character's hand.",
    { character, raised: z.boolean() },
    'player',
  ).returns<null>(),

  'players.status': live(
    'Shows who is watching, what is held up, and raised hands.',
    {},
  ).returns<PlayersStatus>(),
  'players.curtain': live('Drops the curtain, which also withdraws what is shown, or raises it.', {
    down: z.boolean(),
  }).returns<null>(),
  'players.show': live("Shows the players a note less its secrets, a portrait, a scene's picture or a map.", {
    id: id.describe(
      'A note, a cast member, a scene or a map; or “code”, for the QR code that phones join by',
    ),
  }).returns<null>(),
  'players.withdraw': live('Withdraws what is shown.', {}).returns<null>(),
  'players.turnPage': live('Turns the page of a long note that is shown. The first follows the last.', {
    by: z.int().min(-1).max(1).default(1),
  }).returns<null>(),
  'players.lowerHand': live("Lowers a character's hand.", { id }).returns<null>(),

  'players.giveSeat': live('Moves a character to another phone.', seat).returns<null>(),
  'players.refuseSeat': live('Turns away a phone that asks for a character.', seat).returns<null>(),
  'players.freeSeat': live('Takes a character from its phone, for the next that picks it.', {
    id,
  }).returns<null>(),

  'phones.networks': onConsole('Lists the local networks that phones could join by.', {}).returns<
    Network[]
  >(),
  'phones.on': onConsole('Starts serving phones on a local network.', {
    ip: z.string().max(64).optional().describe('One from phones.networks. The first, unless given'),
  }).returns<{ address: string }>(),
  'phones.off': onConsole('Stops serving phones.', {}).returns<null>(),
  'phones.replaceKey': onConsole('Shuts out every phone until it scans the new code.', {}).returns<null>(),
};
