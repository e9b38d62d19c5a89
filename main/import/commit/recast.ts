import { FIND_KEYS, type FindKey, forEachKind } from '#shared/finds';
import type { Reading } from '#shared/import';
import { sourceKind } from '#shared/origins';
import type { Reader } from '../../core/context';
import type { Adventure } from '../drafts/adventure';
import type { Drafts } from '../drafts/source';
import { settleAdventures, withAdventures } from './adventure/settle';
import type { Draft } from './find-kind';
import { findKindOf, keyOfKind } from './kinds/all';
import { originsOf } from './plan';

/** The GM may have a find, or a whole file, read as another kind. A later import of that file does the same. */

const placeOf = (key: FindKey, { name }: Draft) => `${key}/${name}`;

/** What `findsAs` calls a find. One that is read as another kind keeps the address that it had. */
export const addressOf = (key: FindKey, draft: Draft) =>
  `${draft.origin?.recast ?? placeOf(key, draft)}/${draft.origin?.file ?? ''}`;

const draftsIn = (found: Drafts) =>
  FIND_KEYS.flatMap((key) => found[key].map((draft: Draft) => ({ key, draft })));

/** By the name of a file, what the GM last had one of that name read as. */
export const kindsByFileName = (ctx: Reader) =>
  Object.fromEntries(
    ctx.records
      .all(sourceKind)
      .flatMap(({ file, readAs }) => (file && readAs ? [[file, readAs as Reading['as']] as const] : [])),
  );

/** What the GM chose when these files were last imported. */
export function earlierReadings(
  ctx: Reader,
  drafts: Drafts,
  adventures: Adventure[],
): Required<Pick<Reading, 'filesAs' | 'findsAs'>> {
  const readings: ReturnType<typeof earlierReadings> = { filesAs: {}, findsAs: {} };
  const sources = ctx.records.all(sourceKind);
  if (!sources.some(({ readAs, finds }) => readAs ?? finds.some(({ recast }) => recast))) return readings;

  const found = withAdventures(drafts, settleAdventures(ctx, adventures));
  const { origins } = originsOf(ctx, found, false);
  for (const [file, inFile] of Map.groupBy(draftsIn(found), ({ draft }) => origins.fileOf(draft))) {
    if (!file?.old?.file) continue;
    // The latest choice stands, and it may have been to go back.
    const chosen = new Map(
      file.finds.map(({ kind, name, recast }) => [recast ?? `${keyOfKind(kind)}/${name}`, keyOfKind(kind)]),
    );
    for (const { key, draft } of inFile) {
      const as = chosen.get(placeOf(key, draft));
      if (as && as !== key) readings.findsAs[addressOf(key, draft)] = as;
      if (file.old.readAs && draft.origin)
        readings.filesAs[draft.origin.file] = file.old.readAs as Reading['as'];
    }
  }
  return readings;
}

/** Makes each of these finds into the kind that is asked for, with all that it says. */
export function recast<Found extends Drafts>(found: Found, findsAs: Reading['findsAs'] = {}): Found {
  if (Object.keys(findsAs).length === 0) return found;
  const drafts = forEachKind((): Draft[] => []);
  for (const { key, draft } of draftsIn(found)) {
    const as = findsAs[addressOf(key, draft)] ?? key;
    const [from, to] = [findKindOf(key), findKindOf(as)];
    const others = as !== key && from?.asPage && to?.fromPage?.(from.asPage(draft));
    const origin = draft.origin && {
      file: draft.origin.file,
      location: draft.origin.location,
      recast: placeOf(key, draft),
    };
    if (others) for (const other of others) drafts[as].push({ ...other, origin });
    else drafts[key].push(draft);
  }
  return { ...found, ...drafts };
}
