// Plain values, apart from the schemas so that the window can use them without loading Zod.

export const EXTENSION = '.followspot';

/** Kept apart from the schemas, so that the window can refuse a file without loading them or it. */
export const MAX_IMPORT_BYTES = 50 * 1024 * 1024;
