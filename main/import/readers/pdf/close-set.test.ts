import { describe, expect, test } from 'vitest';
import { converted, drawn, pdf } from '../../../testing/documents';

const partsOf = async (drawing) => (await converted(pdf([drawing]))).markdown.split('\n\n');
const tableOf = ([headings, ...rows]) =>
  [headings, headings.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');

describe('columns that stand as close as words do', () => {
  const PROSE = 'The tide comes up the stair, and the lamps go out one by one.';
  const inRows = (lefts, rows) =>
    drawn(72, 100, [PROSE]) +
    rows
      .flatMap((row, at) => row.map((cell, column) => drawn(lefts[column], 140 + 13 * at, [cell])))
      .join('');

  test.each([
    [
      'the longest cell of each nearly touches the next',
      [72, 87, 117, 147],
      [
        ['d4', 'Name', 'Trade', 'Wants'],
        ['1', 'Ansa', 'Netter', 'A dry bed'],
        ['2', 'Brill', 'Pilot', 'Her boat back'],
        ['3', 'Corm', 'Salter', 'Revenge'],
        ['4', 'Dace', 'Cook', 'Nails'],
      ],
    ],
    [
      'all the cells of one are as long',
      [72, 100, 129, 149],
      [
        ['Level', 'XP', 'Hits', 'Attack'],
        ['1', '0', '1d8', '+0'],
        ['2', '200', '2d8', '+1'],
        ['3', '400', '3d8', '+2'],
      ],
    ],
  ])('are parted where %s', async (_, lefts, rows) => {
    expect(await partsOf(inRows(lefts, rows))).toEqual([PROSE, tableOf(rows)]);
  });

  test('are not seen in lines that lack a space at the same place', async () => {
    const rows = [
      ['On', '2 May the ferry sank with all hands.'],
      ['On', '9 May the bell was heard under the quay.'],
      ['On', '20 May the clerk came home.'],
    ];
    expect((await partsOf(inRows([72, 88.5], rows))).slice(1).join(' ')).toBe(rows.flat().join(' '));
  });
});

describe('text that is set round a map', () => {
  const ABOVE = ['The ferry office flooded on the first night of the fair, and since then its old clerk,'];
  const BESIDE = [
    'Odo, has hidden in the rafters of the toll house.',
    'He will trade the sluice key for a dry coat from',
    'Ansa, and knows which of the stairs are rotten.',
    'If he is frightened he rings the bell, and then the',
    'Eel King comes up through the floor to look for',
    'him, with six of his sons and a lantern on a pole.',
    'They will not follow anyone beyond the landing.',
    'Each hour the water climbs one step higher up.',
  ];
  const BELOW = ['When it reaches the top the lamps go out, and the party must go by touch.'];
  const ROOMS = '0 0 40 30 re 40 10 25 8 re 65 0 50 55 re 85 55 8 15 re 55 70 70 22 re S';
  const page = (mapLeft, textLeft) =>
    `q 1 0 0 1 ${mapLeft} 595 cm ${ROOMS} Q\n` +
    drawn(72, 100, ABOVE) +
    drawn(textLeft, 112, BESIDE) +
    drawn(72, 208, BELOW);
  const whole = [...ABOVE, ...BESIDE, ...BELOW].join(' ');

  test.each([
    ['right', 300, 72],
    ['left', 72, 207],
  ])('on its %s is one paragraph', async (_, mapLeft, textLeft) => {
    expect(await partsOf(page(mapLeft, textLeft))).toEqual([whole]);
  });

  test('leaves a table whole that has a winding frame', async () => {
    const edge = Array.from({ length: 14 }, (_, at) => `${60 + 25 * at} ${700 + 9 * (at % 2)} l`).join(' ');
    const rows = [
      ['d4', 'Name'],
      ['1', 'Ansa'],
      ['2', 'Brill'],
      ['3', 'Corm'],
      ['4', 'Dace'],
    ];
    const cells = rows.map(
      ([key, name], at) => drawn(100, 150 + 14 * at, [key]) + drawn(140, 150 + 14 * at, [name]),
    );
    expect(await partsOf(`60 400 m ${edge} 385 400 l h S\n${cells.join('')}`)).toEqual([tableOf(rows)]);
  });

  test('comes before the names of its rooms, which are not boxed text', async () => {
    const names = [
      [305, 185, 'Hall'],
      [370, 190, 'Cellar'],
      [303, 130, 'Yard'],
      [385, 118, 'Loft'],
    ].map(([left, top, name]) => drawn(left, top, [name], '/R 7'));
    expect(await partsOf(page(300, 72) + names.join(''))).toEqual([whole, 'Hall, Cellar, Yard, Loft']);
  });
});
