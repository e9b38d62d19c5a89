import { readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import type { z } from 'zod';
import { newId } from '../records';

/** None if the folder is missing or out of reach, which the next backup reports. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** Undefined if the file is missing or is not what it should be. */
export function readJson<T>(file: string, schema: z.ZodType<T>): T | undefined {
  try {
    return schema.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    return undefined;
  }
}

/** Another process sees the whole file or none of it. */
export function writeWholeSync(file: string, content: string | Buffer, { flush = true } = {}): void {
  const partial = `${file}.${newId()}.partial`;
  writeFileSync(partial, content, { flush });
  renameSync(partial, file);
}

export function removeIfOlder(file: string, age: number): void {
  const stat = statSync(file, { throwIfNoEntry: false });
  if (stat && Date.now() - stat.mtimeMs > age) rmSync(file, { force: true });
}
