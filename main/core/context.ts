import type { z } from 'zod';
import type { Command, Commands, OutputOf } from '#shared/command';
import type { CommandName, Input } from '#shared/contract';
import type { LineKind } from '#shared/table/log';
import type { HistoryReader, HistoryWriter } from '../campaign/history';
import type { Intervals } from '../campaign/intervals';
import type { LogReader, LogWriter } from '../campaign/log';
import type { Pictures } from '../campaign/pictures';
import type { RecordReader, RecordWriter } from '../campaign/records';
import type { Roll } from '../dice/roller';
import type { Audience } from './audience';
import type { Game } from './game';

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
  history: Pick<HistoryReader, 'label'>;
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

/** What a live command is handed. */
export interface LiveContext extends Reader {
  audience: Audience;
}

/** The open campaign, for a command that reads it in several steps. */
export interface CampaignSource {
  current: { game: Game } | null;
  /** Refuses if none is open. */
  require(): { file: { path: string }; read<Value>(work: (ctx: Reader) => Value): { value: Value } };
}

/** What a command that needs no open campaign is handed. */
export interface ConsoleContext {
  library: CampaignSource;
  audience: Audience;
  roll: Roll;
  toPdf(html: string): Promise<Uint8Array>;
}

// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- a handler with nothing to say returns nothing
type Result<C extends Command> = [OutputOf<C>] extends [null] ? void : OutputOf<C>;

type Handler<C extends Command, Console> = {
  read: (ctx: Reader, input: z.output<C['input']>) => Result<C>;
  write: (ctx: Writer, input: z.output<C['input']>) => Result<C>;
  live: (ctx: LiveContext, input: z.output<C['input']>) => Result<C>;
  console: (ctx: Console, input: z.output<C['input']>) => Result<C> | Promise<Result<C>>;
}[C['mode']];

export type Handlers<C extends Commands, Console = ConsoleContext> = {
  [Name in keyof C]: Handler<C[Name], Console>;
};

/** Commands beside their handlers, with the types that tied them together checked and let go. */
export type Routes = Map<string, Command & { handle(ctx: Reader | ConsoleContext, input: unknown): unknown }>;

/**
 * The update commands that take edits. Each gives the fields that its command changes, as they stand now
 * and under the names that its input has for them.
 */
export type Editable = { [Name in CommandName]?: (ctx: Reader, input: Input<Name>) => object };

export function routes<C extends Commands, Console = ConsoleContext>(
  commands: C,
  handlers: Handlers<C, Console>,
): Routes {
  return new Map(
    Object.entries(commands).map(([name, command]) => [
      name,
      { ...command, handle: handlers[name] as (ctx: Reader | ConsoleContext, input: unknown) => unknown },
    ]),
  );
}
