import { describe, expect, test } from 'vitest';
import { MAX_IMPORT_BYTES } from '#shared/limits';
import { MAX_ROWS } from '#shared/table/lists';
import { readSources } from './read';

const file = (name, bytes) => ({ name, base64: Buffer.from(bytes).toString('base64') });
const read = (as, source, encoding = 'utf-8') => readSources({ as, sources: [source].flat(), encoding });
const refusal = (code, message) => expect.objectContaining({ code, message: expect.stringMatching(message) });
const inns = '1 Café\n2 Inn';

describe('files', () => {
  test.each([
    ['inns.txt', Buffer.from(inns), 'utf-8'],
    ['tables/inns.TABLE', Buffer.from(`\uFEFF${inns}`), 'utf-8'],
    ['inns', Buffer.from(`\uFEFF${inns}`, 'utf16le'), 'utf-8'],
    ['C:\\Games\\inns.text', Buffer.from(inns, 'latin1'), 'Windows-1252'],
  ])('%s is decoded, and names its list', (name, bytes, encoding) => {
    expect(read('lists', file(name, bytes), encoding)).toMatchObject({
      found: { lists: [{ name: 'inns', rows: [{ text: 'Café' }, { text: 'Inn' }] }], cast: [], notes: [] },
      warnings: [],
    });
  });

  test('rows in the wrong encoding are named, with the way out', () => {
    expect(read('lists', file('inns.txt', Buffer.from(inns, 'latin1'))).warnings).toEqual([
      expect.stringMatching(/^inns\.txt: .*“1 Caf\uFFFD”.*encoding option/),
    ]);
  });

  test.each(['klingon', 'iso-2022-kr', ''])('the encoding "%s" is refused', (encoding) => {
    expect(() => read('lists', file('inns.txt', inns), encoding)).toThrow(
      refusal('invalid', /not known.*utf-8/),
    );
  });

  test.each([
    ['inns.csv', '1,Inn', /^inns\.csv: This is CSV.*paste/],
    ['inns.xlsx', 'PK', /spreadsheet/],
    ['inns.md', inns, /Markdown.*as a note/],
    ['inns.txt', '| d2 | Inn |\n|---|---|\n| 1 | Eel |', /Markdown/],
    ['inns.txt', '{\n "name": "Inns" }', /JSON/],
    ['inns', '%PDF-1.7', /PDF/],
    ['inns.txt', Buffer.from(inns, 'utf16le'), /not plain text.*utf-16le/],
    ['inns.txt', ' \n\n', /No list was found[^]*1-4 Fog/],
  ])('%s is refused with a way out (%#)', (name, bytes, message) => {
    expect(() => read('lists', file(name, bytes))).toThrow(refusal('invalid', message));
  });

  test('among several files, one that cannot be read is skipped by name', () => {
    const { found, warnings } = read('lists', [file('map.png', 'x'), file('inns.txt', inns)]);
    expect(found.lists).toHaveLength(1);
    expect(warnings).toEqual([expect.stringMatching(/^Skipped map\.png: /)]);
  });
});

describe('limits', () => {
  test('a list can have the most rows allowed, and no more', () => {
    const text = 'Fog\n'.repeat(MAX_ROWS);
    expect(read('lists', { text }).found.lists[0].dice).toBe(`d${MAX_ROWS}`);
    expect(() => read('lists', { text: `${text}Rain` })).toThrow(refusal('too-large', /100,000 rows/));
  });

  test.each([
    ['lists', () => 'x'.repeat(MAX_IMPORT_BYTES + 1), /50 MB/],
    ['lists', () => `1. ${'x'.repeat(20_001)}\n2. Fog`, /Row 1 .*20,000 characters/],
    ['notes', () => 'x'.repeat(200_001), /200,000 characters/],
  ])('too much text for %s is refused (%#)', (as, text, message) => {
    expect(() => read(as, { text: text() })).toThrow(refusal('too-large', message));
  });
});

test('the cast is read one to a line, as NPCs unless marked', () => {
  const text =
    '# Ferry\nAsh (PC)\n- Moss: keeps the ferry - mostly\n\n2. Anne-Marie – a spy\nGuard x4\nEels\thungry (group)';
  expect(read('cast', { text })).toMatchObject({
    found: {
      cast: [
        { name: 'Ash', kind: 'pc', description: '' },
        { name: 'Moss', kind: 'npc', description: 'keeps the ferry - mostly' },
        { name: 'Anne-Marie', kind: 'npc', description: 'a spy' },
        { name: 'Guard x4', kind: 'npc', description: '' },
        { name: 'Eels', kind: 'group', description: 'hungry' },
      ],
    },
    warnings: [expect.stringMatching(/^Pasted text: .*“# Ferry”/)],
  });
});

test('a note keeps its text, and is named by its first heading or its file', () => {
  const text = '---\ntags: inn\n---\n```\n# code\n```\n## The *Eel*\n<b>Damp</b>';
  expect(read('notes', [file('eel.md', text), file('Rumours.txt', 'None\r\nyet')]).found.notes).toEqual([
    { name: 'The Eel', text },
    { name: 'Rumours', text: 'None\nyet' },
  ]);
});
