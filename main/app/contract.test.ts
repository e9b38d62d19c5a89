import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { STABLE_COMMANDS } from '#shared/stable-commands';
import { todaysContract } from '../testing/contract';
import { breaks } from '../testing/contract-breaks';
import { newTable, scratchFolder } from '../testing/table';

test('a program written against the snapshot still works, and nothing is missing from the snapshot', async () => {
  const promised = JSON.parse(readFileSync(new URL('contract.json', import.meta.url), 'utf8'));
  const today = await todaysContract(scratchFolder());
  expect(breaks(promised, today)).toEqual([]);
  expect(breaks(today, promised), 'Promise what was added: run node scripts/snapshot.js').toEqual([]);
});

test('every command that the manual names is one that scripts may rely on', () => {
  const root = new URL('../../', import.meta.url);
  const pages = readdirSync(new URL('docs', root), { recursive: true }).filter((page) =>
    page.endsWith('.md'),
  );
  const words = pages.flatMap(
    (page) => readFileSync(new URL(`docs/${page}`, root), 'utf8').match(/[\w-]+\.\w+/g) ?? [],
  );
  const commands = newTable().dispatcher.commands();
  expect(
    commands.filter(({ name, stable }) => !stable && words.includes(name)).map(({ name }) => name),
  ).toEqual([]);
  expect(commands.filter(({ stable }) => stable)).toHaveLength(STABLE_COMMANDS.length);
});

const taking = (shape) => ({
  inputs: { go: z.toJSONSchema(z.strictObject(shape), { io: 'input' }) },
  offers: {},
});

test.each([
  ['go.a is gone', { a: z.string() }, {}],
  ['go now needs b', {}, { b: z.string() }],
  ['go.a has another type', { a: z.number() }, { a: z.int() }],
  ['go.a has a lower maxLength', { a: z.string() }, { a: z.string().max(9) }],
  ['go.a has a higher minimum', { a: z.int().min(0) }, { a: z.int().min(1) }],
  ['go.a[] takes fewer values', { a: z.array(z.enum(['x', 'y'])) }, { a: z.array(z.enum(['x'])) }],
  ['go.a no longer takes one of its forms', { a: z.string().max(5).nullable() }, { a: z.string().max(5) }],
])('%s is a break, and the other way round is none', (fault, was, is) => {
  expect(breaks(taking(was), taking(is))).toContain(fault);
  const optional = Object.fromEntries(Object.entries(is).map(([key, one]) => [key, one.optional()]));
  const widened = Object.fromEntries(
    Object.entries({ ...is, ...was }).map(([key, one]) => [key, one.optional()]),
  );
  expect(breaks(taking(optional), taking(widened))).toEqual([]);
});

test('a changed default and a lost field of a reply are breaks', () => {
  expect(breaks(taking({ a: z.int().default(1) }), taking({ a: z.int().default(2) }))).toEqual([
    'go.a has another default',
  ]);
  const offering = (...facts) => ({ inputs: {}, offers: { 'reply: go': facts } });
  expect(breaks(offering('.total: number'), offering('.total: string'))).toEqual([
    'reply: go has lost .total: number',
  ]);
});
