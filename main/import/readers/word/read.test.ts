import { unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { publicText } from '#shared/text/secrets';
import { converted, fixture } from '../../../testing/documents';
import { file, read, refusal, spelled } from '../../../testing/import';

const partsOf = async (source) => (await converted(source)).markdown.split('\n\n');

/** The file from pandoc, with another body. */
function withBody(body) {
  const document = Buffer.from(`<w:document><w:body>${body}</w:body></w:document>`);
  return file(
    'a.docx',
    zipSync({ ...unzipSync(fixture('pandoc.docx').bytes), 'word/document.xml': document }),
  );
}
const run = (text, look = '') => `<w:r><w:rPr>${look}</w:rPr><w:t>${text}</w:t></w:r>`;
const paragraph = (...runs) => `<w:p>${runs.join('')}</w:p>`;

test('shading, a border, a table of one cell, a text box and a quotation are all boxed text', async () => {
  const parts = await partsOf(fixture('libreoffice.docx'));
  expect(parts.filter((part) => /^[#>]/.test(part))).toEqual([
    '# The Lime Kiln',
    '## 1. Yard',
    '> White dust lies over the yard like frost, and no track crosses it from the gate to the kiln.',
    '> A dog barks twice, and stops.',
    '## 2. Kiln',
    '> The bricks are still warm.',
    '> Something shifts in the flue.',
    '> Mind the third rung.',
  ]);
});

const cell = (text) =>
  `<w:tc>${text
    .split('\n')
    .map((line) => paragraph(run(line)))
    .join('')}</w:tc>`;
const table = (rows) =>
  `<w:tbl>${rows.map((row) => `<w:tr>${row.map(cell).join('')}</w:tr>`).join('')}</w:tbl>`;
const [EAST, WEST] = ['The east door has swollen shut.', 'A draught comes from the west stair.'];

test.each([
  ['one row', [['Gear\nRope', 'Spells\nLight']]],
  [
    'columns of prose',
    [
      [EAST, WEST],
      ['Rope', 'Light'],
      ['Oil', 'Sleep'],
      ['Chalk', 'Web'],
    ],
  ],
  [
    'labels beside prose',
    [
      ['Doors', EAST],
      ['Air', WEST],
    ],
  ],
  ['a title over prose', [['Cellar'], [EAST], [WEST]]],
])('a table that only lays out %s is prose, and no list', async (_, rows) => {
  const source = withBody(table(rows));
  expect(await partsOf(source)).toEqual(rows.flat().flatMap((text) => text.split('\n')));
  expect((await read('auto', source)).found.lists).toEqual([]);
});

test.each([
  [
    [
      ['1-3', EAST],
      ['4', WEST],
    ],
    `|  |  |\n| --- | --- |\n| 1-3 | ${EAST} |\n| 4 | ${WEST} |`,
  ],
  [
    [
      ['Place', 'Sign'],
      ['Hall', EAST],
    ],
    `| Place | Sign |\n| --- | --- |\n| Hall | ${EAST} |`,
  ],
  [
    [[EAST], ['STR', 'DEX'], ['9', '12'], [WEST]],
    `${EAST}\n\n| STR | DEX |\n| --- | --- |\n| 9 | 12 |\n\n${WEST}`,
  ],
])('a table with keys or headings stays one, without the prose across it: %j', async (rows, markdown) => {
  expect((await converted(withBody(table(rows)))).markdown).toBe(markdown);
});

describe('numbered rows with a title and paragraphs', () => {
  const NAMES = ['Yard', 'Hall', 'Loft', 'Cellar'];
  const titled = (name, look) =>
    `<w:tc>${paragraph(look, run(name, '<w:b/>'))}${paragraph(run(EAST))}${paragraph(run(WEST))}</w:tc>`;
  const rowsOf = (count, cells) =>
    NAMES.slice(0, count).map((name, at) => `<w:tr>${cell(String(at + 1))}${cells(name)}</w:tr>`);
  const asTable = (rows) => `<w:tbl>${rows.join('')}</w:tbl>`;
  const inBold = (name) => titled(name, '');

  test.each([
    ['a bold title', asTable(rowsOf(3, inBold))],
    ['a heading', asTable(rowsOf(3, (name) => titled(name, '<w:pPr><w:pStyle w:val="Heading1"/></w:pPr>')))],
    ['a cell for the title', asTable(rowsOf(3, (name) => cell(name) + cell(`${EAST}\n${WEST}`)))],
    [
      'a table each',
      rowsOf(3, inBold)
        .map((row) => asTable([row]))
        .join(paragraph()),
    ],
  ])('are rooms, with %s', async (_, body) => {
    expect(await partsOf(withBody(body))).toEqual(
      ['# 1. Yard', '# 2. Hall', '# 3. Loft'].flatMap((title) => [title, EAST, WEST]),
    );
  });

  test('are a list if a die has as many sides', async () => {
    const { lists } = (await read('auto', withBody(asTable(rowsOf(4, inBold))))).found;
    expect(lists.map(({ dice, rows }) => [dice, rows.length])).toEqual([['d4', 4]]);
  });

  test.each([
    ['2d6', 2, 11],
    ['3d6', 3, 16],
    ['d30', 1, 30],
  ])('are a list if their numbers are those of %s', async (dice, first, length) => {
    const rows = Array.from(
      { length },
      (_, at) => `<w:tr>${cell(String(first + at))}${inBold('Rats')}</w:tr>`,
    );
    const { lists } = (await read('auto', withBody(asTable(rows)))).found;
    expect(lists.map((list) => [list.dice, list.rows.length])).toEqual([[dice, length]]);
  });

  test.each([
    ['number', '7', run('7', '<w:vanish/>'), run('Lair', '<w:b/>')],
    ['title', 'Lair', run('7'), run('Lair', '<w:b/><w:vanish/>')],
  ])('keep a hidden %s secret', async (_, secret, number, title) => {
    const text = [title, run(EAST), run(WEST), run(EAST)].map((one) => paragraph(one)).join('');
    const row = `<w:tr><w:tc>${paragraph(number)}</w:tc><w:tc>${text}</w:tc></w:tr>`;
    const { markdown } = await converted(withBody(asTable([row])));
    expect(markdown).toContain(secret);
    expect(publicText(markdown)).not.toContain(secret);
  });
});

test('hidden text and comments are secrets, and deletions and headers are left out', async () => {
  const [{ text }] = (await read('notes', fixture('libreoffice.docx'))).found.notes;
  expect(text).toContain('is friendly. %%She set the fire.%%');
  expect(text).toContain('The gate is locked. %%The key is in the trough.%%');
  expect(publicText(text)).not.toMatch(/set the fire|trough/);
  expect(text).not.toMatch(/rusty|Sample/);
});

test('a numbered list, lines with tabs and a table are lists', async () => {
  expect(spelled(await read('lists', fixture('libreoffice.docx')))).toEqual([
    'Noises (d4) 1 A cough | 2 Falling grit | 3 A dropped shovel | 4 Singing',
    'Weather (d6) 1–4 Haze | 5–6 Hot wind',
    expect.stringMatching(
      /\(d6\) 1–2 A scorched glove with a ring still on one finger.*Ten coins.* \| 6 The deed/,
    ),
  ]);
});

test('a file from pandoc keeps its styles, picture, lists and footnote, and its own signs stay text', async () => {
  expect(await partsOf(fixture('pandoc.docx'))).toEqual([
    '# The Reed Beds',
    '## Causeway',
    '> Mist closes behind you.\n>\n> Ahead, a lamp burns *very* low.',
    'The lamp is a lure.[1] It costs 2\\*3 coins, or \\<b>nothing\\</b>.',
    '![The causeway](picture)',
    '*The causeway*',
    '- Reeds\n    - Nests\n- Mud',
    '### Encounters',
    '| d4 | Encounter |\n| --- | --- |\n| 1-3 | 1d4 **herons** |\n| 4 | A punt \\| adrift |',
    '3. Third\n4. Fourth',
    '[1] A wisp carries it.',
  ]);
  expect((await read('notes', fixture('pandoc.docx'))).found.pictures).toHaveLength(1);
});

test('in a file with no styles, large and bold lines are headings', async () => {
  const prose = paragraph(run('The reeds stand higher than a rider.'));
  const body = [paragraph(run('Marsh', '<w:sz w:val="40"/>')), prose, paragraph(run('Hut', '<w:b/>')), prose];
  expect((await partsOf(withBody(body.join('')))).filter((part) => part.startsWith('#'))).toEqual([
    '# Marsh',
    '## Hut',
  ]);
});

test('a text box in hidden text is hidden too', async () => {
  const box = `<w:r><w:rPr><w:vanish/></w:rPr><w:pict><w:txbxContent>${paragraph(run('A trap.'))}</w:txbxContent></w:pict></w:r>`;
  expect(await partsOf(withBody(paragraph(run('A door.'), box)))).toEqual(['A door.', '> %%A trap.%%']);
});

test.each([
  ['a.docx', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /locked with a password.*save it as docx/],
  ['a.docx', fixture('pandoc.docx').bytes.subarray(0, 4000), /damaged.*Download it again/],
  ['a.docx', zipSync({ 'a.txt': Buffer.from('a') }), /damaged/],
  ['a.docx', withBody('').bytes, /has no text/],
  ['a.odt', 'PK', /Save it as docx or PDF/],
])('%s is refused with a way out (%#)', async (name, bytes, message) => {
  await expect(read('auto', file(name, bytes))).rejects.toThrow(refusal('invalid', message));
});
