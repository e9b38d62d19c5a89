import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { MAX_IMPORT_BYTES } from '#shared/limits';
import { converted, drawn, fixture, pdf } from '../../../testing/documents';
import { file, read, refusal, spelled } from '../../../testing/import';
import { samples } from '../../../testing/samples';
import { pagesIn, rangeOf } from './page-range';

const markdownOf = async (source, pages?) => (await converted(source, pages)).markdown;

describe('a PDF of two columns from Chromium', () => {
  test('reads in order, with its words mended, its boxes, and no running head or page number', async () => {
    const { markdown, warnings } = await converted(fixture('chromium.pdf'));
    expect(warnings).toEqual([]);
    expect(markdown.split('\n\n').slice(0, 9)).toEqual([
      '# The Salt Stair',
      'The ferry office flooded on the first night of the fair, and its staff fled up the cliff. Since then an extraordinarily uncompromising superintendent has kept every traveller out, with a half-drowned clerk and a well-fed cat for company.',
      '## 1. Toll House',
      '> Water stands ankle deep on the tiles. A bell swings, though there is no wind.',
      'The clerk, **Odo Marsh**, hides in the rafters. He will trade the *sluice key* for a dry coat.',
      '- The till holds nine coins and a fish hook on a string.\n- The back door is barred.',
      '### Running the Tide',
      'Each hour the water climbs one more step.',
      '## Flotsam',
    ]);
    expect(markdown).toMatch(
      /\nThe stairs go down into black water\. (Whoever[^.]+\. ){12}The last bolt is loose\.\n/,
    );
    expect(markdown).not.toMatch(/Sample|^\d$/m);
  });

  test('gives tables that wrap, run on to the next column and page, or stand side by side', async () => {
    const found = await read('auto', fixture('chromium.pdf'));
    const [flotsam, rumours] = found.found.lists;
    expect([flotsam.name, flotsam.dice, flotsam.rows.length]).toEqual(['Flotsam', 'd20', 20]);
    expect(flotsam.rows[4].text).toBe(
      'A brass whistle that only the eels can hear, and which brings all of them at once',
    );
    expect(flotsam.rows[16].text).toBe(
      'A letter of credit from a bank that was swept out to sea in the great flood',
    );
    expect([rumours.name, rumours.dice, rumours.rows.length]).toEqual(['Rumours', 'd12', 12]);
    expect(spelled(found).slice(2)).toEqual([
      'Name (d4) 1 Ansa | 2 Brill | 3 Corm | 4 Dace',
      'Trade (d4) 1 Netter | 2 Pilot | 3 Salter | 4 Wright',
    ]);
    expect(found.found.pictures).toHaveLength(1);
    expect(found.found.notes[0].text).toMatch(/!\[\]\(picture:\w+\)$/);
  });

  test('gives only the pages that are asked for', async () => {
    const { found } = await read('creatures', fixture('chromium.pdf'), 'utf-8', { pages: '3' });
    expect(found.creatures.map(({ name }) => name)).toEqual(['Mud Eel']);
    expect(await markdownOf(fixture('chromium.pdf'), '1')).not.toMatch(/Sample|Eel/);
  });
});

test('a PDF from LibreOffice has the boxes, lists and tables of its Word twin', async () => {
  const twin = await markdownOf(fixture('libreoffice.docx'));
  // The PDF has no hidden text or comment, and shows a quotation only by an indent.
  expect(await markdownOf(fixture('libreoffice.pdf'))).toBe(
    twin.replace(/ %%.*%%/g, '').replace('> Mind', 'Mind'),
  );
});

test('boxes with bold titles are sections, and none is read aloud', async ({ skip }) => {
  skip(samples.absent, samples.why);
  const markdown = await markdownOf(
    file('a.pdf', readFileSync(samples.path('samples/adventures/pdf-blood-moon.pdf'))),
  );
  expect(markdown.match(/(?<=^#{1,3} ).*/gm).join('; ')).toBe(
    'Escape From The Valley of the Blood Moon; Introduction; Ten things all Somi know; Entrance; Skeleton Battlefield; Redeye Bear; Redeye Bear; Bunker; Blood-corrupt Monster Table (2 in 6 chance); Mushroom Forest; Whispering Steam; Skeleton Battlefield; Gas Battlefield; Redeye Village; Rock Wolf Den; Rock Wolf Stats; Prospectors',
  );
  expect(markdown).toContain('Adjective(D6)\n\n1. Muscular\n2. Toxic\n3. Burning\n4. Leaping');
  expect(markdown).toMatch(/```[^`]*│Rock Wolves├[^`]*```/);
  expect(markdown).not.toMatch(/^>|[ﬁﬂﬀ]/m);
});

describe('a page with more than columns', () => {
  const room = (name) => [
    `The ${name} is cold and wet, and its floor is deep in old straw that`,
    'has not been changed since the spring floods came over the sill',
    'and drove the keeper out.',
  ];
  const [hall, loft] = [room('hall'), room('loft')];
  const text = drawn(180, 100, hall) + drawn(180, 160, loft);
  const partsOf = async (...pages) => {
    const { markdown, warnings } = await converted(pdf(pages));
    return [markdown.split('\n\n'), warnings];
  };
  const MARGIN = [expect.stringMatching(/margin of page 1 was put with the paragraph beside it/)];

  test.each([
    ['small type, on the right', 490, '/R 9'],
    ['the same type, on the left', 60, '/R 10'],
  ])('has each margin note in %s after its paragraph', async (_, left, font) => {
    const notes =
      drawn(left, 100, ['The key is under', 'the straw.'], font) +
      drawn(left, 172, ['Rats live here.'], font);
    expect(await partsOf(text + notes)).toEqual([
      [hall.join(' '), 'The key is under the straw.', loft.join(' '), 'Rats live here.'],
      MARGIN,
    ]);
  });

  test.each([60, 490])('has a lone note of one line, at %i, after its paragraph', async (left) => {
    const [yard, note] = [room('yard'), 'Rats live here.'];
    expect(await partsOf(text + drawn(180, 220, yard) + drawn(left, 160, [note]))).toEqual([
      [hall.join(' '), loft.join(' '), note, yard.join(' ')],
      MARGIN,
    ]);
  });

  test('has each heading in its margin before its paragraph', async () => {
    const [parts] = await partsOf(
      drawn(60, 100, ['Hall'], '/B 14') + drawn(60, 160, ['Loft'], '/B 14') + text,
    );
    expect(parts).toEqual(['# Hall', hall.join(' '), '# Loft', loft.join(' ')]);
  });

  test('keeps a note out of the box beside it, and out of a sentence that runs on to the next page', async () => {
    const frame = '172 596 300 110 re S\n';
    const note = drawn(490, 100, ['The key is under', 'the straw.'], '/R 9');
    const [boxed] = await partsOf(frame + text + note);
    expect(boxed).toEqual([`> ${hall.join(' ')}\n>\n> ${loft.join(' ')}`, 'The key is under the straw.']);
    const [parts] = await partsOf(drawn(180, 100, hall.slice(0, 2)) + note, drawn(180, 300, hall.slice(2)));
    expect(parts).toEqual([hall.join(' '), 'The key is under the straw.']);
  });

  test('does not take the short end of a second column for a margin', async () => {
    const page = drawn(60, 100, [...hall, ...loft.slice(0, 2)]) + drawn(380, 100, loft.slice(2));
    expect(await partsOf(page)).toEqual([[hall.join(' '), loft.join(' ')], []]);
  });

  test('is named where a sentence has come apart', async () => {
    const page =
      drawn(60, 100, hall.slice(0, 2)) +
      drawn(60, 140, ['Mind the step.'], '/R 9') +
      drawn(60, 170, hall.slice(2));
    expect((await partsOf(page))[1]).toEqual([
      expect.stringMatching(/order of the text on page 1 is a guess/),
    ]);
  });
});

describe('the page', () => {
  const LONG = 'The tide comes up the stair and the lamps go';
  test.each([
    [
      'columns that are drawn right to left',
      drawn(320, 200, ['out one by one until the whole of it is', 'dark.']) +
        drawn(72, 200, [LONG, `slowly, as if ${LONG.toLowerCase().slice(0, 30)}`]),
      `${LONG} slowly, as if the tide comes up the stair an out one by one until the whole of it is dark.`,
    ],
    [
      'a hyphen that broke a word, and one that belongs to it',
      drawn(72, 200, [
        'A sea-cave lies under the old light-',
        'house, and beyond it is another sea-',
        'cave. The lighthouse is dark and cold.',
      ]),
      'A sea-cave lies under the old lighthouse, and beyond it is another sea-cave. The lighthouse is dark and cold.',
    ],
    [
      'a large first letter',
      drawn(72, 212, ['T'], '/R 28') +
        drawn(91, 200, ['he tide comes up the stair and the lamps go', 'out one by one.']),
      `${LONG} out one by one.`,
    ],
    ['text with a shadow', drawn(72.5, 200.5, [LONG]) + drawn(72, 200, [LONG]), LONG],
    [
      'a page that is printed sideways',
      `0 1 -1 0 792 0 cm ${drawn(72, 300, [LONG, 'out.'])}`,
      `${LONG} out.`,
    ],
    [
      'a table that is drawn column by column',
      drawn(72, 200, ['d4', '1-3', '', '4']) +
        drawn(110, 200, ['Weather', 'Fog that does not lift until', 'noon', 'Rain']),
      '| d4 | Weather |\n| --- | --- |\n| 1-3 | Fog that does not lift until noon |\n| 4 | Rain |',
    ],
    [
      'the numbers of a map',
      drawn(72, 200, [LONG]) +
        [3, 1, 4, 2].map((room) => drawn(300 + 37 * room, 150 + 23 * room, [room])).join(''),
      `${LONG}\n\n3, 1, 4, 2`,
    ],
    [
      'transparent text',
      `${drawn(72, 200, [LONG])}/Clear gs ${drawn(72, 300, ['The clerk lies.'])}`,
      `${LONG}\n\n%%The clerk lies.%%`,
    ],
  ])('may have %s', async (_, drawing, markdown) => {
    expect(await markdownOf(pdf([drawing]))).toBe(markdown);
  });

  test('keeps a numbered heading at its top, which is no running head', async () => {
    const page = (room) =>
      drawn(72, 60, [`Room ${room}`], '/B 16') +
      drawn(72, 90, [`${LONG} ${'out'.repeat(room)}.`, 'It is cold.']) +
      drawn(300, 760, [`Salt Stair ${room + 40}`]);
    const markdown = await markdownOf(pdf([1, 2, 3].map(page)));
    expect(markdown.match(/^# .*/gm)).toEqual(['# Room 1', '# Room 2', '# Room 3']);
    expect(markdown).not.toContain('Salt Stair');
  });

  test('gives the answers of its form, and its comments as secrets', async () => {
    const marks =
      '/Annots[<</Subtype/Widget/FT/Tx/T(Name)/V(Odo)/Rect[0 0 9 9]>> <</Subtype/Text/Contents(He lies.)/Rect[0 0 9 9]>>]';
    expect(await markdownOf(pdf([drawn(72, 200, [LONG])], marks))).toBe(
      `${LONG}\n\n%%He lies.%%\n\n**Name:** Odo`,
    );
  });

  test('is named if it has no text', async () => {
    const { warnings } = await converted(pdf([drawn(72, 200, [LONG]), '', '']));
    expect(warnings).toEqual([expect.stringMatching(/^No text was found on pages 2-3/)]);
  });
});

test.each([
  ['a scan', fixture('scan.pdf'), /no text.*scan.*OCR/],
  ['a locked file', fixture('locked.pdf'), /locked with a password.*copy with no password/],
  [
    'half a file',
    file('a.pdf', fixture('libreoffice.pdf').bytes.subarray(0, 9000)),
    /damaged.*Download it again/,
  ],
  ['a web page under the name of a PDF', file('a.pdf', '<html>Not found</html>'), /damaged/],
])('%s is refused with the cause and the way out', async (_, source, message) => {
  await expect(read('auto', source)).rejects.toThrow(refusal('invalid', message));
});

test('a PDF that is too large is refused with a way to make it smaller', async () => {
  const book = { name: 'Book.PDF', bytes: { path: '', length: MAX_IMPORT_BYTES + 1 } };
  await expect(read('auto', book)).rejects.toThrow(refusal('too-large', /50 MB.*print.*to a new PDF/));
});

describe('a range of pages', () => {
  test.each([
    ['', '1-9'],
    [' 3 – 5, 8', '3-5, 8'],
    ['7-; 2 to 3 1', '1-3, 7-9'],
    ['-2,2', '1-2'],
    ['8-400', '8-9'],
  ])('"%s" is %s', (typed, range) => {
    expect(rangeOf(pagesIn(typed, 9))).toBe(range);
  });

  test.each([
    ['5-3', /“5-3” is not a page/],
    ['0', /not a page/],
    ['iv', /not a page/],
    ['10-', /no page 10: this PDF has 9 pages/],
  ])('"%s" is refused', (typed, message) => {
    expect(() => pagesIn(typed, 9)).toThrow(refusal('invalid', message));
  });
});
