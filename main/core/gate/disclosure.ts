import type { RecordKind, Stored } from '#shared/records';
import type { Reader } from '../context';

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

export function disclose<R extends Stored, Input>(
  kind: RecordKind<R, Input>,
  rules: Omit<Disclosure<R, Input>, 'kind'>,
): Disclosure {
  return { kind, ...rules };
}

export function pick<From extends object, Key extends keyof From>(
  from: From,
  ...keys: Key[]
): Pick<From, Key> {
  return Object.fromEntries(keys.map((key) => [key, from[key]])) as Pick<From, Key>;
}
