import { expect } from 'vitest';
import { Scratch } from '../files/scratch';
import { readSources } from '../import/readers/read';
import type { Given, Options } from '../import/drafts/source';
import { keyOf } from '../table/lists/rows';

export const file = (name: string, content: string | Uint8Array) => ({ name, bytes: Buffer.from(content) });

export const read = (
  as: Options['as'],
  source: Given | Given[],
  encoding = 'utf-8',
  more: Partial<Options> = {},
) => readSources({ as, sources: [source].flat(), encoding, ...more }, new Scratch());

export const refusal = (code: string, message: RegExp): unknown =>
  expect.objectContaining({ code, message: expect.stringMatching(message) as unknown });

/** Each list on a line, as "Name (dice) key text | key text". */
export const spelled = ({ found }: Awaited<ReturnType<typeof read>>) =>
  found.lists.map(
    ({ name, dice, rows }) =>
      `${name} (${dice}) ${rows.map((row) => `${keyOf(row)} ${row.text}`).join(' | ')}`,
  );
