import { zipSync } from 'fflate';
import type { BinaryFile } from '#shared/export';
import { fileName } from '../files/names';

const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i;

/** Two names with the same key are one file on a disk that ignores case or how accents are encoded. */
export const diskKey = (name: string) => name.normalize('NFC').toUpperCase().toLowerCase();

export function safeStem(name: string): string {
  // Obsidian cannot link to a name with any of the first five characters here. It also hides a name that
  // starts with a dot, and takes %% for a comment.
  const stem = fileName(
    name
      .normalize()
      .replace(/[[\]#^|]|%(?=%)/g, ' ')
      .replace(/^[\s.]+/, ''),
    '',
  );
  return stem.replace(/^[\s.]+|[\s.]+$/g, '').replace(WINDOWS_DEVICE, '$&_') || 'Untitled';
}

/** Names the files of one folder: safely on every system, and no two alike. */
export function fileNamer(): (name: string) => string {
  const copies = new Map<string, number>();
  return (name) => {
    const stem = safeStem(name);
    let copy = copies.get(diskKey(stem)) ?? 0;
    let free = stem;
    while (copies.has(diskKey(free))) free = `${stem} (${++copy})`;
    copies.set(diskKey(free), 1).set(diskKey(stem), copy || 1);
    return free;
  };
}

export function binaryFile(name: string, type: string, content: string | Uint8Array): BinaryFile {
  return { name, type, base64: Buffer.from(content).toString('base64') };
}

/** A zip of texts, which are small enough for a reply. */
export function zipOf(name: string, texts: (readonly [string, string])[]): BinaryFile {
  const entries = texts.map(([path, text]) => [path, Buffer.from(text)] as const);
  return binaryFile(name, 'application/zip', zipSync(Object.fromEntries(entries)));
}
