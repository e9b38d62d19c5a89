import type { Origin, PastSource } from '#shared/origins';
import { fold } from '../../../text/fold';
import { digestOfText, likenessTo } from './digests';

/** What is known of where a file is. */
export type Address = Pick<PastSource, 'file' | 'folders' | 'location'>;

/** What one find in a file says, and that together with its name. */
export interface Content {
  body: string;
  whole: string;
}

export interface KnownFile extends Address {
  /** These are worked out only for a file that its address does not settle. */
  contents: () => Content[];
}

export interface NewFile extends KnownFile {
  /** The parts of its finds, in order. */
  values(): Iterable<unknown>;
}

export interface OldFile extends KnownFile {
  sample: string[];
}

const ZIP = /\.zip$/i;

/** A zip stands for the one folder that it holds, or else for a folder of its own name. */
export function addressesOf(origins: Origin[]): Address[] {
  const paths = origins.map(({ file }) => file.normalize().split(/[/\\]/));
  const loose = new Set<string>();
  for (const [top, inside] of Map.groupBy(paths, ([top = '']) => top)) {
    if (inside.some((path) => path.length < 3 || path[1] !== inside[0]?.[1])) loose.add(top);
  }
  return paths.map((path, at) => {
    const [top = '', ...rest] = path.slice(0, -1);
    const folders = ZIP.test(top) && !loose.has(top) ? rest : [top.replace(ZIP, ''), ...rest];
    return {
      file: path.at(-1) ?? '',
      folders: folders.filter(Boolean).map((name) => digestOfText(fold(name)).slice(0, 8)),
      location: origins[at]?.location,
    };
  });
}

/** A second download of `npcs.csv` may be `npcs (1).csv`, and a sheet may be saved as CSV or as xlsx. */
const stemOf = ({ file }: Address) => fold(file).replace(/(?: ?\(\d+\)| (?:- )?copy)?(?:\.\w+)?$/, '');
const sameFileName = (a: Address, b: Address) => fold(a.file) === fold(b.file);
const isAlone = ({ folders }: Address) => folders.length === 0;

/** Whether the shorter path is the end of the longer, as when a folder is imported and then its parent. */
const endsAlike = (a: Address, b: Address) =>
  a.folders.every((folder, at) => (b.folders[at + b.folders.length - a.folders.length] ?? folder) === folder);

/** Whether a file was given without some of the folders that it was in before. */
export const isPartOfPath = (now: Address, old: Address) =>
  now.folders.length < old.folders.length && endsAlike(now, old);

const sameBelowTop = (a: Address, b: Address) => a.folders.slice(1).join() === b.folders.slice(1).join();

interface Pair {
  now: NewFile;
  old: OldFile;
}

/** Whether at least half of what the two files hold is the same. */
function mostlyUnchanged({ now, old }: Pair, key: keyof Content = 'whole'): boolean {
  const had = new Set(old.contents().map((one) => one[key]));
  const kept = now.contents().filter((one) => one[key] && had.has(one[key])).length;
  return kept > 0 && kept * 2 >= Math.max(now.contents().length, old.contents().length);
}

const topOf = ({ folders }: Address) => folders[0] ?? '';
const topsOf = ({ now, old }: Pair) => `${topOf(now)} ${topOf(old)}`;

/**
 * Keeps the pairs whose top folders are one folder. They are if most of the smaller one's files are in both.
 * Under another name, at least half of those must also be unchanged.
 */
function inOneFolder(pairs: Pair[], files: NewFile[], past: OldFile[]): Pair[] {
  const [ours, theirs] = [Map.groupBy(files, topOf), Map.groupBy(past, topOf)];
  return [...Map.groupBy(pairs, topsOf).values()].flatMap((shared) =>
    shared.filter(({ now, old }) => {
      const smaller = Math.min(ours.get(topOf(now))?.length ?? 0, theirs.get(topOf(old))?.length ?? 0);
      return shared.length * 2 > smaller;
    }),
  );
}

/** Finds, for each file of an import, the earlier one that it is a copy or an edit of. */
export function knownFiles<Old extends OldFile>(
  files: NewFile[],
  past: Old[],
  trustNames: boolean,
): Map<NewFile, Old> {
  const known = new Map<NewFile, Old>();
  const taken = new Set<OldFile>();
  const isOpen = ({ now, old }: Pair) => !known.has(now) && !taken.has(old);
  const accept = (pairs: Pair[]) => {
    for (const pair of pairs) {
      if (!isOpen(pair)) continue;
      known.set(pair.now, pair.old as Old);
      taken.add(pair.old);
    }
  };
  /** The pairs of files, neither of them matched yet, that have a key in common. */
  const sharing = (keysOf: (file: KnownFile) => string[]): Pair[] => {
    if (known.size === files.length || taken.size === past.length) return [];
    const keyed = past.flatMap((old) => (taken.has(old) ? [] : keysOf(old).map((key) => ({ key, old }))));
    const index = Map.groupBy(keyed, ({ key }) => key);
    return files.flatMap((now) => {
      const others = known.has(now) ? [] : keysOf(now).flatMap((key) => index.get(key) ?? []);
      return [...new Set(others.map(({ old }) => old))].map((old) => ({ now, old }));
    });
  };

  // Pastes, and files that lie just where they did on the disk.
  const onDisk = sharing(({ file, location }) => (!file ? [''] : location ? [`${location}/${file}`] : []));
  accept(onDisk);

  // Files at the same place in one folder.
  const inFolders = sharing((one) => (isAlone(one) ? [] : [fold(one.file)]));
  const samePath = inFolders.filter(({ now, old }) => endsAlike(now, old));
  const depthGap = ({ now, old }: Pair) => Math.abs(now.folders.length - old.folders.length);
  samePath.sort((a, b) => depthGap(a) - depthGap(b));
  accept(inOneFolder([...onDisk, ...samePath], files, past));

  // The same, where the folder or its zip has another name. Half of the files must then be unchanged.
  const belowTop = inFolders.filter((pair) => isOpen(pair) && sameBelowTop(pair.now, pair.old));
  for (const shared of Map.groupBy(inOneFolder(belowTop, files, past), topsOf).values())
    if (shared.filter((pair) => mostlyUnchanged(pair)).length * 2 >= shared.length) accept(shared);

  // Files that have been moved, or were given alone, are known by what they hold.
  const namesakes = sharing((one) => [stemOf(one)]);
  accept(namesakes.filter((pair) => mostlyUnchanged(pair)));
  const couldBe = ({ now, old }: Pair) => endsAlike(now, old) && !(now.location && old.location);
  for (const [now, rivals] of Map.groupBy(namesakes.filter(isOpen).filter(couldBe), (pair) => pair.now)) {
    const likeness = likenessTo(now.values());
    const ranked = rivals.toSorted((a, b) => likeness(b.old.sample) - likeness(a.old.sample));
    const [best = 0, next = 0] = ranked.map(({ old }) => likeness(old.sample));
    const trusted = trustNames && rivals.length === 1 && rivals.every(({ old }) => sameFileName(now, old));
    if (trusted || (best >= 0.5 && best > next)) accept(ranked.slice(0, 1));
  }

  // Files that have been renamed. A note takes its name from its file, so in one folder its text is enough.
  const oneFolder = new Set([...known].map(([now, old]) => topsOf({ now, old })));
  accept(
    sharing(({ file, contents }) => (file ? contents().flatMap(({ body }) => body || []) : [])).filter(
      (pair) => mostlyUnchanged(pair, !isAlone(pair.now) && oneFolder.has(topsOf(pair)) ? 'body' : 'whole'),
    ),
  );
  return known;
}
