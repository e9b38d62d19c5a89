import type { FindKey } from '#shared/finds';
import type { ColumnMatch, Found, Reading } from '#shared/import';
import type { Bytes } from '../../files/scratch';
import type { Adventure } from './adventure';
import type { Warn } from './limits';
import type { Links } from './links';
import { cleanText } from './lines';

/** How much of a text is looked at to tell its format. */
export const SAMPLED_CHARACTERS = 8192;

/** The name of a file from a folder or a zip is its path. */
export interface GivenFile {
  name: string;
  bytes: Bytes;
  /** A digest of the folder that it is in, on the disk. */
  location?: string;
}

/** A paste, or a file. */
export type Given = { name?: string; text: string } | GivenFile;

export interface Options extends Reading {
  /** The labels of the game's fields. */
  gameFields?: string[];
  /** What files of these names, in whatever folder, were read as before. `filesAs` overrules it. */
  namesAs?: Reading['filesAs'];
  /** Whether the import has more than one file, apart from pictures. */
  severalTexts?: boolean;
  /** The kind of record that a new page is, by the folder of an exported vault that it is in, in lower case. */
  vaultFolders?: Record<string, string>;
}

export interface Source {
  text: string;
  /** Empty for a paste. */
  path: string;
  /** The name of whatever has no title of its own. */
  fallbackName: string;
  /** Whether the text is Markdown that was made from a PDF, a Word file or a web page. */
  fromDocument?: boolean;
  options: Options;
  warn: Warn;
}

/** Cells that only the game can read, which it does once the worker is done. */
export type CastRow = Found['cast'][number] & { gameCells?: { label: string; value: string }[] };

/** Every kind of find, as the readers give it. */
export type Drafts = Pick<Found, Exclude<FindKey, 'cast'>> & { cast: CastRow[] };

/** What one source holds. */
export interface Part extends Partial<Drafts> {
  adventure?: Adventure;
  columns?: ColumnMatch[];
  headings?: boolean;
  severalColumns?: boolean;
  links?: Links;
  /** Text that was read but is not stored, such as the headings of columns. It does not count as left out. */
  understood?: string[];
}

/** Renames repeated names to "Name", "Name 2" and "Name 3", since a row calls a list by its name. */
export function namer(): (name: string) => string {
  const taken = new Set<string>();
  const last = new Map<string, number>();
  return (name) => {
    let [unique, number] = [name, last.get(name) ?? 1];
    while (taken.has(unique.toLowerCase())) unique = `${name} ${++number}`;
    taken.add(unique.toLowerCase());
    last.set(name, number);
    return unique;
  };
}

/** Takes square brackets out of a list's name, since a row could not call a list that has them. */
export const callable = (name: string) => cleanText(name).replaceAll('[', '(').replaceAll(']', ')').trim();

export const sizeOf = (source: Given) =>
  'text' in source ? Buffer.byteLength(source.text) : source.bytes.length;
