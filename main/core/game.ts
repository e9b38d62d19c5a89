// A game's code is handed a Reader or a Writer, and each of those holds the game. They define each other,
// so they are declared together, with the parts of a game that take one.
import type { z } from 'zod';
import type { GameInfo } from '#shared/campaign';
import type { Command } from '#shared/command';
import type { CommandName, Input, Output } from '#shared/contract';
import type { Named, RecordKind, Stored } from '#shared/records';
import type { Fighter, Tactic } from '#shared/rehearsal/views';
import type { Description } from '#shared/sheets/description';
import type { Fields, Visibility } from '#shared/sheets/fields';
import type { CastMember, CastRole } from '#shared/table/cast';
import type { Clock } from '#shared/table/clocks';
import type { LineKind } from '#shared/table/log';
import type { RuleTable } from '#shared/table/rules';
import type { Scene } from '#shared/table/scenes';
import type { Session } from '#shared/table/sessions';
import type { RuleTopic, Topics } from '#shared/table/topics';
import type { HistoryReader, HistoryWriter } from '../campaign/history';
import type { Intervals } from '../campaign/intervals';
import type { LogReader, LogWriter } from '../campaign/log';
import type { Pictures } from '../campaign/pictures';
import type { RecordReader, RecordWriter } from '../campaign/records';
import type { Names } from '../dice/names';
import type { Roll } from '../dice/roller';
import type { Aim, Rehearse } from '../rules/rehearsal';
import type { Follows } from '../rules/turns';

/** The public methods of a class, so that the gate can offer the same. */
type MethodsOf<Class> = Pick<Class, keyof Class>;

export type Records = MethodsOf<RecordReader>;

/** What a read is handed: no roller, and no way to write. */
export interface Reader {
  /** Set where it has come through the gate. Use it for wording and layout, and never to decide what is secret. */
  forPlayers?: true;
  game: Game;
  path: string;
  now: number;
  records: Records;
  log: MethodsOf<LogReader>;
  history: Pick<HistoryReader, 'label' | 'madeBy'>;
  pictures: Pick<Pictures, 'find' | 'typeOf' | 'isWhole'>;
  intervals: Pick<Intervals, 'between' | 'pending'>;
  /** What SQLite finds wrong with the file. */
  faults(): string[];
}

/** The curtain, while it is down. */
export interface Curtain {
  /** The ids of what the players could see as it fell. */
  seen: Set<string>;
}

export interface Writer extends Reader {
  curtain?: Curtain;
  /** Players can see the console, so nothing hidden may stand in the way of this action. */
  secretsHidden?: boolean;
  records: RecordWriter;
  log: LogWriter;
  history: HistoryWriter;
  pictures: Pictures;
  intervals: Intervals;
  roll: Roll;
  /** Called as each line is logged, so that the recap can look at the table. */
  beforeLine(kind: LineKind, told: boolean): void;
  /** Names this action for the Undo button. Actions in a row with the same `run` are one step. */
  action(label: string, run?: string): void;
}

declare const throughTheGate: unique symbol;

/**
 * A reader that knows only what the players may. All that is built for them is handed one of these and
 * nothing else. Only `publicReader()` can make one, so the GM's reader never passes for it.
 */
export interface PublicReader extends Reader {
  forPlayers: true;
  [throughTheGate]: true;
}

/** What a public reader is for, where that is more than the table as everyone sees it. */
export interface Viewer {
  /** The character whose phone this is. */
  character?: string;
  /** The ids of what the GM is showing or handing out just now. */
  handed?: string[];
}

/** What the players may know of one kind of record. A kind with no disclosure is wholly the GM's. */
export interface Disclosure<R extends Stored = Stored, Input = unknown> {
  kind: RecordKind<R, Input>;
  /** Whether they may know that it exists. Always, unless given. */
  isVisible?(gm: Reader, record: R, viewer: Viewer): boolean;
  /**
   * The fields that they get, named one by one. Any other reads as its default, so a new field is private.
   * The gate goes on to cut the secrets from all text, and to clear references to whatever is not visible.
   */
  fields(gm: Reader, record: R, viewer: Viewer): Omit<Input, 'id'>;
}

/** Commands beside their handlers, with the types that tied them together checked and let go. */
export type Routes = Map<
  string,
  Command & { labels?: Record<string, string>; handle(ctx: object, input: unknown): unknown }
>;

/**
 * The update commands that take edits. Each gives the fields that its command changes, as they stand now
 * and under the names that its input has for them.
 */
export type Editable = { [Name in CommandName]?: (ctx: Reader, input: Input<Name>) => object };

/** A game's way of taking turns. It may look at the game's own records. `scene` is given if it may be off stage. */
export type TurnOrder = (ctx: Reader, scene?: string) => Follows;

/** A group's named members have sheets of their own. */
export type SheetRole = CastRole | 'member';

export function sheetRole({ kind, group }: Pick<CastMember, 'kind' | 'group'>): SheetRole {
  return group ? 'member' : kind;
}

/** A value of a sheet as text: a column of the cast's CSV, and a line in the log or the recap. */
export interface SheetColumn {
  label: string;
  /** The field that it stands for, unless it stands for several. */
  key?: string;
  public?: Visibility;
  /** One that is not listed can still be set by its label. */
  listed: boolean;
  write(sheet: CastMember['sheet']): string;
  /** The changes to a sheet that this text stands for. */
  read(text: string, ctx: Reader): CastMember['sheet'];
}

/** A sheet of a game, as `gameSheet()` makes it. */
export interface GameSheet {
  fields: Fields;
  schema: z.ZodObject;
  columns: SheetColumn[];
  describe(ctx: Reader, who: CastMember): Description;
  disclose(gm: Reader, who: CastMember): CastMember['sheet'];
  changed(ctx: Writer, who: CastMember, was: CastMember): void;
  adjust?(ctx: Writer, who: CastMember, label: string, by: number): boolean;
}

/** A kind of page that can be printed. */
export interface PrintSheet {
  what: string;
  title: string;
  /** What there is to choose from. For the players' copy, this and `render` are handed a `PublicReader`. */
  items(ctx: Reader): Named[];
  /** The HTML of the chosen items, with all users' text escaped. */
  render(ctx: Reader, ids: string[]): string;
  /** Its items are the GM's until they are printed, and are printed only to be handed to the players. */
  handedOut?: boolean;
  /** Which items a session pack takes, given the records that its scenes use. Unless given, those very records. */
  pack?(ctx: Reader, used: Set<string>): string[];
  /** Rules of its own, beside the common ones. */
  css?: string;
}

/** Whom the evening's time is counted for. A holder is a cast id, or any other name for a place at the table. */
export interface Seating {
  holder: string | null;
  /** One for each player. Only someone `present` can be waiting for a turn. */
  seats: { name: string; holders: string[]; present: boolean }[];
}

/** Plays real commands into a new campaign. */
export interface DemoPlayer {
  play<Name extends CommandName>(name: Name, input: Input<Name>): Output<Name>;
  /** Lets some minutes of the evening go by. */
  wait(minutes: number): void;
}

interface Packed {
  kind: string;
  record: Stored;
}

/** What a game adds when its rules are data in the campaign, which the GM writes. See docs/reference/sheets.md. */
export interface CampaignRules {
  /** The kind of record that holds them. */
  kind: RecordKind;
  /** Tidies a version that was edited outside the console, and refuses one that cannot be played by. */
  checked(ctx: Reader, edited: Stored): Stored;
  /** Stores such a version over the record with its id. The cast's values follow. */
  replace(ctx: Writer, edited: Stored): void;
  /** The record that holds them, if this campaign has any. */
  record(ctx: Reader): Named | undefined;
  /** In place of the game's own, which must then store whatever they are given. */
  sheets(ctx: Reader): Game['sheets'];
  /** What dice may name on someone's sheet. */
  names(ctx: Reader, who: CastMember): Names;
  printSheets(ctx: Reader): PrintSheet[];
  /** As a game's own hooks, each runs inside the action that caused it. */
  hooks: {
    /** A round is about to begin on stage. It may give a new order, and who goes first in it. */
    round(ctx: Writer, order: string[]): { order: string[]; first: string | null } | undefined;
    /** These have joined the scene on stage, at the end of its order. */
    arrival(ctx: Writer, people: CastMember[]): void;
    /** Runs before another scene is put on stage. */
    scene(ctx: Writer, left: Scene, next: Scene): void;
    member(ctx: Writer, member: CastMember, group: CastMember): void;
    /** A pack was added. `added` are the new records, and `packed` are all that it held, under their old ids. */
    pack(ctx: Writer, added: Packed[], packed: Packed[]): void;
  };
}

/** Offers the GM a choice of how to play, and gives the one that is taken. */
export type Choose = <Value extends string>(tactic: Tactic<Value>) => Value;

/** The conflict on stage, as a rehearsal begins it. */
export interface Conflict<Start = unknown> {
  /** Plain data, since it goes to a worker. */
  start: Start;
  fighters: Fighter[];
  /** Why these fighters cannot fight, if they cannot. */
  missing?: string;
  /** Whole sentences, besides those of the tactics. */
  assumptions: string[];
  /** What is on someone's sheet, and plays no part. */
  unused: { what: string; who: string }[];
}

export interface Rehearsal<Start = unknown> {
  /** It is handed a copy of the campaign, so it may first write what a conflict needs. */
  read(ctx: Writer, choose: Choose): Conflict<Start>;
  /** The worker loads the same function, as `rehearse` in the game's `rules/rehearsal.ts`. */
  rehearse(start: Start): ReturnType<Rehearse<Start>>;
  /** How the party usually picks its targets, where ganging up would be foolish. */
  partyAim?: Aim;
  /** What its conflicts call a round, if not that. */
  roundName?: string;
}

/** All that a game adds to the shared table. See docs/architecture.md. */
export interface Game {
  info: GameInfo;
  /** Its commands, each named `<id>.<verb>`. */
  routes: Routes;
  /** Those of its commands that take edits. */
  editable?: Editable;
  /** Kinds of record of its own. */
  records: RecordKind[];
  /** A role that is left out has no sheet. */
  sheets: Partial<Record<SheetRole, GameSheet>>;
  /** A group's nameless heads have sheets too, until it has this many in all. See `heads.ts`. */
  mostHeads?: number;
  campaignRules?: CampaignRules;
  ruleTables: RuleTable[];
  /** The rules in brief, in our own words. What is `printed` must fit one page with the tables. */
  reference: { printed: Topics; screenOnly?: Topics };
  /** What `rules.search` finds besides the reference, such as moves. */
  moreRules?(ctx: Reader): RuleTopic[];
  turnOrder: TurnOrder;
  /** What the game calls a round, if not that. */
  roundName?: string;
  /** Whether something other than the queue picks who goes next, so that the players are not told that anyone is. */
  nextIsChosen?(ctx: Reader): boolean;
  /** For a game whose players are not just those of the characters in the queue. Null leaves it to the queue. */
  seating?(ctx: Reader): Seating | null;
  /** How its conflicts are rehearsed, or why a figure would mislead. */
  rehearsal: Rehearsal | { noFigures: string };
  /** What the players may know of its own kinds of record. */
  disclosures: Disclosure[];
  /** Its part of the player screen and the phones. */
  playerView(ctx: PublicReader): object | null;
  /** One with the name of a common sheet takes its place. */
  printSheets: PrintSheet[];
  demo: {
    name: string;
    /** How long ago it began. */
    minutes: number;
    play(gm: DemoPlayer): void;
    /** The next step from where the table stands, in a sentence or two. A key goes in square brackets: `Press [Enter]`. */
    hint?(ctx: Reader): string;
  };
  /** Each runs inside the action that caused it, and is undone with it. */
  hooks: {
    turn?(ctx: Writer, who: CastMember, round: number): void;
    /** The spotlight has gone to nobody, as it does when the game's turn order ends a phase. */
    nobodyOn?(ctx: Writer): void;
    /** Someone has joined the scene on stage. */
    arrival?(ctx: Writer): void;
    session?(ctx: Writer, event: 'start' | 'end', session: Session): void;
    copy?(ctx: Writer, copy: CastMember, original: CastMember): void;
    /** A scene was copied, and this clock with it. */
    clockCopy?(ctx: Writer, copy: Clock, original: Clock): void;
    /**
     * Runs before a rule table changes or someone changes group, since sheets take values from both. What it
     * gives back runs afterwards.
     */
    inheritance?(ctx: Writer): () => void;
    /** Runs before the record goes. */
    removal?(ctx: Writer, who: CastMember): void;
  };
}
