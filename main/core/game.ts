import type { z } from 'zod';
import type { GameInfo } from '#shared/campaign';
import type { CommandName, Input, Output } from '#shared/contract';
import type { Named, RecordKind } from '#shared/records';
import type { CastMember, CastRole } from '#shared/table/cast';
import type { Clock } from '#shared/table/clocks';
import type { RuleTopic } from '#shared/table/rules';
import type { Session } from '#shared/table/sessions';
import type { Editable, Reader, Routes, Writer } from './context';
import type { Disclosure } from './gate/disclosure';
import type { PublicReader } from './gate/public-reader';
import type { RuleTable } from './rule-table';
import type { TurnOrder } from './turns';

/** A group's named members have sheets of their own. */
export type SheetRole = CastRole | 'member';

export function sheetRole({ kind, group }: Pick<CastMember, 'kind' | 'group'>): SheetRole {
  return group ? 'member' : kind;
}

/** One value on a sheet, under the name that the game gives it. */
export interface SheetField {
  label: string;
  roles: SheetRole[];
  /** Whether the players may see it. */
  public: boolean;
  read(sheet: CastMember['sheet']): string;
  /** The changes to a sheet that this text stands for. */
  parse(text: string): CastMember['sheet'];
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

/** All that a game adds to the shared table. See docs/architecture.md. */
export interface Game {
  info: GameInfo;
  /** Its commands, each named `<id>.<verb>`. */
  routes: Routes;
  /** Those of its commands that take edits. */
  editable?: Editable;
  /** Kinds of record of its own. */
  records: RecordKind[];
  /** Every field has a default, since anyone can be made from just a name. */
  sheets: Record<SheetRole, z.ZodObject>;
  fields: SheetField[];
  ruleTables: RuleTable[];
  /** The rules in brief, in our own words. All but those that are `screenOnly` must fit one page with the tables. */
  reference: (RuleTopic & { screenOnly?: boolean })[];
  turnOrder: TurnOrder;
  /** What the game calls a round, if not that. */
  roundName?: string;
  /** Whether something other than the queue picks who goes next, so that the players are not told that anyone is. */
  nextIsChosen?(ctx: Reader): boolean;
  /** For a game whose players are not just those of the characters in the queue. Null leaves it to the queue. */
  seating?(ctx: Reader): Seating | null;
  /** What the players may know of its own kinds of record. */
  disclosures: Disclosure[];
  /** The fields of a sheet that the players may know, named one by one. Any other reads to them as its default. */
  publicSheet?(gm: Reader, who: CastMember, role: SheetRole): CastMember['sheet'];
  /** Its part of the player screen and the phones. */
  playerView(ctx: PublicReader): object | null;
  /** One with the name of a common sheet takes its place. */
  printSheets: PrintSheet[];
  demo: { name: string; /** How long ago it began. */ minutes: number; play(hand: DemoPlayer): void };
  /** Each runs inside the action that caused it, and is undone with it. */
  hooks: {
    turn?(ctx: Writer, who: CastMember, round: number): void;
    /** Someone has joined the scene on stage. */
    arrival?(ctx: Writer): void;
    session?(ctx: Writer, event: 'start' | 'end', session: Session): void;
    copy?(ctx: Writer, copy: CastMember, original: CastMember): void;
    /** A scene was copied, and this clock with it. */
    clockCopy?(ctx: Writer, copy: Clock, original: Clock): void;
    /** Runs before the record goes. */
    removal?(ctx: Writer, who: CastMember): void;
  };
}
