import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { samples } from '../testing/samples';
import { readSources } from './read';

const readLists = (source) => readSources({ as: 'lists', sources: [source], encoding: 'utf-8' });

test.for([
  [
    'text-ship-classes.txt',
    'Ship Classes in Starforged',
    'd100',
    14,
    37,
    /^Gunship - Firestorm - Heavy Cannons$/,
    [],
  ],
  [
    'text-this-place.txt',
    'This place is...',
    'd100',
    10,
    37,
    /^A prison\.$/,
    [expect.stringContaining('roll of 55.')],
  ],
  ['text-nobles.txt', 'text-nobles', 'd20', 20, 7, /^Sibling Rivalry - /, []],
])('%s is one table, with its prose kept', ([file, name, dice, count, roll, row, warnings], { skip }) => {
  skip(samples.absent, samples.why);
  const bytes = readFileSync(samples.path(`samples/${file}`));
  const preview = readLists({ name: file, base64: bytes.toString('base64') });
  expect(preview).toMatchObject({ found: { lists: [{ name, dice }] }, warnings });
  const [{ rows, description }] = preview.found.lists;
  expect(rows).toHaveLength(count);
  expect(rows.find(({ from, to }) => from <= roll && roll <= to).text).toMatch(row);
  const prose = bytes
    .toString()
    .split('\n')
    .filter((line) => !/^d?\d/.test(line));
  const words = (text) => text.replace('\\n', '').match(/\p{L}+/gu);
  expect(words(description)).toEqual(words(prose.join('\n')));
});

test('a published conflict list, pasted as it stands, gives its twenty entries', ({ skip }) => {
  const file = samples.path('seeds/002_54d8b40f5f343f0c.txt');
  skip(!existsSync(file), samples.why);
  const [text] = /1B\. [^]*?10R\.(?: \w+){3}/.exec(readFileSync(file, 'utf8'));
  const { found, warnings } = readLists({ text });
  expect(found.lists).toMatchObject([{ dice: null, description: '' }]);
  const { rows } = found.lists[0];
  expect(rows.map(({ from, colour }) => `${from} ${colour}`)).toEqual(
    Array.from({ length: 10 }, (_, at) => [`${at + 1} black`, `${at + 1} red`]).flat(),
  );
  const written = rows.map((row) => `${row.from}${row.colour === 'red' ? 'R' : 'B'}. ${row.text}`);
  expect(written.join(' ')).toBe(text.replace(/\s+/g, ' '));
  expect(warnings).toEqual([]);
});
