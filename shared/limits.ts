// Plain values, apart from the schemas so that the window can use them without loading Zod.

export const EXTENSION = '.followspot';

/** Kept apart from the schemas, so that the window can refuse a file without loading them or it. */
export const MAX_IMPORT_BYTES = 50 * 1024 * 1024;
/** For all the files of one import, with any zip unpacked. */
export const MAX_IMPORT_TOTAL_BYTES = 500 * 1024 * 1024;
export const MAX_IMPORT_FILES = 20_000;

/** What a column of a cast sheet can be matched to in any game. */
export const CAST_COLUMNS = [
  'name',
  'kind',
  'player',
  'tags',
  'description',
  'secret',
  'count',
  'hidden',
  'archived',
  'group',
] as const;
