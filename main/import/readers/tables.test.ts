import * as fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { MAX_ROWS } from '#shared/table/lists';
import { file, read, refusal, spelled } from '../../testing/import';
import { workbook } from '../../testing/import-files';

const LOOT = 'loot (d4) 1–2 Salt, rope | 3–4 The "Gull"';

describe('cells', () => {
  test.each([
    ['a BOM, CRLF and quotes', '\uFEFF1-2,"Salt, rope"\r\n3-4,"The ""Gull"""\r\n'],
    ['semicolons', 'Roll;Result\n1-2;Salt, rope\n3-4;"The ""Gull"""'],
    ['a hint', 'sep=;\nD4;RESULT\n1-2;Salt, rope\n3-4;The "Gull"'],
    ['tabs', '1–2\tSalt, rope\n3–4\tThe "Gull"'],
    ['empty rows and columns', ',,,\n,d4,Text,\n,,,\n\n,1-2,"Salt, rope",\n,3-4,The "Gull",\n,,,'],
    ['a comma that is not quoted', 'Roll,Result\n1-2,Salt, rope\n3-4,The "Gull"'],
    ['a space before a quote', 'Roll, Result\n1-2, "Salt, rope"\n3-4, The "Gull"'],
    ['the roll last', 'Result,d4\n"Salt, rope",1-2\nThe "Gull",3-4'],
    ['two columns for a range', 'Min,Max,Text\n1,2,"Salt, rope"\n3,4,The "Gull"'],
    ['weights', 'Text,Weight\n"Salt, rope",2\nThe "Gull",2'],
    ['a repeated header', 'd4;Text\n1-2;Salt, rope\nd4;Text\n3-4;The "Gull"'],
    ['halves side by side', 'd4;Text;d4;Text\n1-2;Salt, rope;3-4;The "Gull"'],
    ['a code fence round it', '```csv\nRoll;Result\n1-2;Salt, rope\n3-4;The "Gull"\n```\n'],
    ['full-width digits', 'Roll;Result\n１－２;Salt, rope\n３－４;The "Gull"'],
    ['per cent signs', 'Roll;Result\n1-2%;Salt, rope\n3%-4%;The "Gull"'],
    ['the roll last and no headings', 'Salt, rope\t1-2\nThe "Gull"\t3-4'],
    ['a program’s notes on top', '# Exported: 2025-07-14\n1-2;Salt, rope\n3-4;The "Gull"'],
    ['a title', 'loot\n\nRoll;Result\n1-2;Salt, rope\n3-4;The "Gull"'],
  ])('a CSV with %s reads as a clean one', async (_, text) => {
    const contents = await read('auto', file('loot.csv', text));
    expect(spelled(contents)).toEqual([LOOT]);
    expect(contents.warnings).toEqual([]);
  });

  test.each([
    ['omens.csv', ','],
    ['omens.csv', '|'],
    ['', '\t'],
  ])('keys for two dice keep their semicolons (%#)', async (name, delimiter) => {
    const text = 'd6;d6,Omen\n1-5;1-6,Fog\n6;1-2,Rain\n6;3-6,Hail'.replaceAll(',', delimiter);
    const contents = await read('lists', { name, text });
    expect(spelled(contents)).toEqual(['Omen (d66) 11–56 Fog | 61–62 Rain | 63–66 Hail']);
    expect(contents.warnings).toEqual([]);
  });

  test('keys for two dice may come last', async () => {
    const contents = await read('auto', file('omens.csv', 'Omen,d6;d6\nFog,1-5;1-6\nRain,6;1-6'));
    expect(spelled(contents)).toEqual(['Omen (d66) 11–56 Fog | 61–66 Rain']);
  });

  test('a cast sheet whose names are all blank is refused for that', async () => {
    await expect(read('auto', file('town.csv', 'Name,Kind,Age\n,npc,3\n,pc,9'))).rejects.toThrow(
      refusal('invalid', /No row has a name under “Name”/),
    );
  });

  test.each([
    ['2d6,Mood\n6-,Sour\n7-9,Wary\n10+,Warm', ['Mood (2d6) 2–6 Sour | 7–9 Wary | 10–12 Warm']],
    ['d100,Sky\n01-90,Calm\n91-00,Storm', ['Sky (d100) 1–90 Calm | 91–100 Storm']],
    ["4dF,Luck\n'-4 to 0,'=bad\n1-4,'+1 coin", ['Luck (4dF) -4 to 0 =bad | 1–4 +1 coin']],
    ['Names\nAsh\nBirch, the elder\nElm', ['Names (d3) 1 Ash | 2 Birch, the elder | 3 Elm']],
    ['Item,Chance\nRope,70%\nGold,30%', ['a (d100) 1–70 Rope | 71–100 Gold']],
    ['d2,Pack\n1,2d6\n2,d4', ['Pack (d2) 1 2d6 | 2 d4']],
    ['d2,Who,Wants\n1,Moss,coin\n2,Elm,', ['Who (d2) 1 Moss — coin | 2 Elm']],
    [
      'Day\nd2,Result\n1,Fog\n2,Sun\n\nNight\nd2,Result\n1,Owls\n2,Bats',
      ['Day (d2) 1 Fog | 2 Sun', 'Night (d2) 1 Owls | 2 Bats'],
    ],
    ['d2,Inn,d2,Ale\n1,Eel,1,Sour\n2,Gull,2,Flat', ['Inn (d2) 1 Eel | 2 Gull', 'Ale (d2) 1 Sour | 2 Flat']],
  ])('%j', async (text, lists) => {
    const contents = await read('auto', file('a.csv', text));
    expect(spelled(contents)).toEqual(lists);
    expect(contents.warnings).toEqual([]);
  });

  test('a column headed Card is a conflict list', async () => {
    const rows = Array.from({ length: 10 }, (_, at) => `${at + 1},Rook`).join('\n');
    const { found } = await read('auto', file('a.csv', `Card,Text\n${rows}`));
    expect(found.lists).toMatchObject([{ dice: null, rows: Array(10).fill({ text: 'Rook' }) }]);
  });

  test('a column each for black and red splits the entries that have two texts', async () => {
    const rest = [3, 4, 5, 6, 7, 8, 9, 10].map((at) => `${at},Rook,`).join('\n');
    const contents = await read('auto', file('Docks.csv', `Card,Red,Black\nA,Fire,Tar\n2,Fog,Fog\n${rest}`));
    expect(spelled(contents)).toEqual([
      expect.stringContaining('Docks (null) 1B Tar | 1R Fire | 2 Fog | 3 Rook |'),
    ]);
    expect(contents.warnings).toEqual([]);
  });

  test.each([
    ['', /This file is empty/],
    ['d6,Weather\n', /headings, but no rows/],
    ['Name,Age\n', /headings, but no rows/],
  ])('%j is refused for what it lacks', async (text, message) => {
    await expect(read('auto', file('a.csv', text))).rejects.toThrow(refusal('invalid', message));
  });

  test.each([
    [
      'a row of sums',
      'Name,HP,Class\nAsh Pike,3,Bard\nElm,4,Monk\nTotal,7,',
      /Row 4, “Total, 7”, was taken for sums/,
    ],
    ['someone to a column', 'Name,Ash Pike,Elm\nHP,3,4\nClass,Bard,Monk', /each column was read as someone/],
    ['names in two columns', 'First name,Surname,HP,Class\nAsh,Pike,3,Bard\nElm,,4,Monk', /^$/],
  ])('a roster with %s reads as a clean one', async (_, text, warning) => {
    const { found, warnings } = await read('cast', file('a.csv', text));
    expect(found.cast.map(({ name, fields }) => [name, ...fields.map(({ value }) => value)])).toEqual([
      ['Ash Pike', '3', 'Bard'],
      ['Elm', '4', 'Monk'],
    ]);
    expect(warnings.join()).toMatch(warning);
  });

  test('ranges that a spreadsheet made dates of are read, and a row with no key is kept', async () => {
    const contents = await read('lists', file('a.csv', 'd20,Sky\n4-Jan,Fog\nMay-20,Sun\nany,Hail'));
    expect(spelled(contents)).toEqual(['Sky (d20) 1–4 Fog | 5–20 Sun']);
    expect(contents.found.lists[0].description).toBe('any Hail');
    expect(contents.warnings.join()).toMatch(/4-Jan as 1-4.*Row 4, “any Hail”/);
  });

  test('pasted cells may hold line breaks, and each column can be a list', async () => {
    const text = 'd2\tInn\tAle\n1\t"The\nEel"\tSour\n2\tGull\tFlat\n';
    expect(await read('lists', { text })).toMatchObject({ severalColumns: true });
    expect(spelled(await read('lists', { text }, 'utf-8', { byColumn: true }))).toEqual([
      'Inn (d2) 1 The\nEel | 2 Gull',
      'Ale (d2) 1 Sour | 2 Flat',
    ]);
  });

  test('a sheet that could be either says what to pick', async () => {
    await expect(read('auto', file('a.csv', 'Moss,ferry\nElm,mill'))).rejects.toThrow(
      /--as cast or --as lists/,
    );
  });

  test('each sheet of a workbook is read as what it holds', async () => {
    const bytes = workbook({
      Sky: [
        ['d2', 'Result'],
        [1, 'Fog'],
        [2, 0.1 + 0.2],
      ],
      Empty: [],
      'Read me': [['Roll at dawn.'], ['Have fun.']],
      Town: [
        ['Name', 'Age'],
        ['Moss', 61],
      ],
    });
    const contents = await read('auto', file('prep.xlsx', bytes));
    expect(spelled(contents)).toEqual(['Sky (d2) 1 Fog | 2 0.3']);
    expect(contents.found.cast).toMatchObject([{ name: 'Moss', fields: [{ label: 'Age', value: '61' }] }]);
    expect(contents.warnings).toEqual([expect.stringMatching(/“Read me”.*left out/)]);
  });

  test('any text comes back from any delimiter', async () => {
    const cell = fc.stringMatching(/^[a-z=+@][a-z ,;"|\n=-]{0,12}[a-z"]$/);
    const check = async (texts, delimiter) => {
      const rows = [[`d${texts.length}`, 'Text'], ...texts.map((text, at) => [at + 1, text])];
      const { found } = await read(
        'auto',
        file('a.csv', Papa.unparse(rows, { delimiter, escapeFormulae: /^[=+\-@]/ })),
      );
      expect(found.lists[0].rows.map(({ text }) => text)).toEqual(texts);
    };
    await fc.assert(
      fc.asyncProperty(fc.array(cell, { minLength: 2 }), fc.constantFrom(',', ';', '\t'), check),
      { seed: 7, numRuns: 300 },
    );
  });
});

describe('Markdown', () => {
  test.each([
    [
      '## Sky\nRoll a d4.\n\n| Score | Result |\n|-|-|\n| 1-3 | *Fog* \\| mist |\n| 4 | [[Lists/Storms|bad]] |',
      ['Sky (d4) 1–3 Fog | mist | 4 [[Storms]]'],
    ],
    [
      '> | d2 | Sky |\n> |---|---|\n> | 1 | Fog<br>all day | cold |\n> | 2 | <name> sings |\n> | | |',
      ['Sky (d2) 1 Fog\nall day, cold | 2 <name> sings'],
    ],
    [
      '# Prep\nSome words.\n\n## Omens (d2)\n- Crows\n- A red\n  moon\n\n## To do\n1. Buy dice',
      ['Omens (d2) 1 Crows | 2 A red moon'],
    ],
    ['> [!table]- Omens\n> | d2 | Result |\n> |-|-|\n> | 1-2 | Owls |', ['Omens (d2) 1–2 Owls']],
    ['{{wide\n## Omens\n| d2 | Result |\n|-|-|\n| 1-2 | Owls |\n}}\n\\page', ['Omens (d2) 1–2 Owls']],
    ['**d2 Omens**\n\n1. Crows\n1. Owls', ['Omens (d2) 1 Crows | 2 Owls']],
    [
      '| d4;d8 | Sky |\n|-|-|\n| 1-2;1-3 | Fog |\n| 1-2;4-8 | Sun |\n| 3-4;1-8 | Hail |',
      ['Sky (d4×10+d8) 11–13 Fog | 21–23 Fog | 14–18 Sun | 24–28 Sun | 31–48 Hail'],
    ],
    ['```\n| d2 | Sky |\n|-|-|\n| 1 | Fog |\n```', []],
    ['| Level | Feats |\n|-|-|\n| 1 | One |\n| 2 | Two |', []],
  ])('%j', async (text, lists) => {
    const contents = await read('auto', file('a.md', text));
    expect(spelled(contents)).toEqual(lists);
    expect(contents.warnings.join()).not.toMatch(/covers|no number/);
  });

  test.each(['# Omens\n1. Crows\n2. Owls', '# Omens\n- Crows\n- Owls', 'd2 Omens\n1 Crows\n2 Owls'])(
    '%j is a list when it is said to be',
    async (text) => {
      expect(spelled(await read('lists', file('a.md', text)))).toEqual(['Omens (d2) 1 Crows | 2 Owls']);
    },
  );
});

describe('JSON', () => {
  const json = (value) => read('auto', file('a.json', JSON.stringify(value)));

  test("Foundry's links between tables become calls, and its marks become words", async () => {
    const results = [
      { type: 'document', range: [1, 1], text: 'Old name', documentCollection: 'RollTable', documentId: 'b' },
      {
        type: 'text',
        range: [2, 2],
        description: '<p>[[/r 2d6]] @UUID[Actor.x]{wolves} &amp; [[1d4]] cubs</p>',
      },
    ];
    const tables = [
      { name: 'Road', formula: '1d2', results },
      {
        _id: 'b',
        name: 'Sky',
        formula: '@odd',
        results: [
          { weight: 3, text: 'a < b' },
          { weight: 1, text: 'Sun' },
        ],
      },
    ];
    const contents = await json(tables);
    expect(spelled(contents)).toEqual([
      'Road (d2) 1 [[Sky]] | 2 2d6 wolves & 1d4 cubs',
      'Sky (d4) 1–3 a < b | 4 Sun',
    ]);
    expect(contents.warnings).toEqual([expect.stringMatching(/formula “@odd”/)]);
  });

  test('no-break spaces and loose accents read as they do in any other file', async () => {
    const contents = await json({ name: 'The\u00A0Inn', results: [{ range: [1, 2], text: 'Cafe\u0301' }] });
    expect(spelled(contents)).toEqual(['The Inn (d2) 1–2 Caf\u00E9']);
  });

  test("Datasworn's namesakes take their collection's name, and keep their credit", async () => {
    const oracle = (name) => ({
      name,
      contents: {
        look: {
          name: 'Look',
          dice: '1d2',
          rows: [
            { roll: { min: 1, max: 2 }, text: 'Grey' },
            { roll: null, text: 'Never' },
          ],
        },
      },
    });
    const contents = await json({
      title: 'Fens',
      authors: [{ name: 'Us' }],
      oracles: { a: oracle('Inn'), b: oracle('Mill') },
    });
    expect(spelled(contents)).toEqual(['Inn: Look (d2) 1–2 Grey', 'Mill: Look (d2) 1–2 Grey']);
    expect(contents.found.lists[0].description).toBe('From Fens, by Us\n\nNever');
  });
});

test.each([
  ['a.csv', () => 'Fog\n'.repeat(MAX_ROWS + 1)],
  ['a.csv', () => `Name,Age\n${'Moss,1\n'.repeat(MAX_ROWS + 1)}`],
  ['a.md', () => `|d2|Sky|\n|-|-|\n${'|1|Fog|\n'.repeat(MAX_ROWS * 2)}`],
  ['a.json', () => JSON.stringify({ results: Array(MAX_ROWS + 1).fill({}) })],
  ['a.xlsx', () => workbook({ Sky: Array(MAX_ROWS * 1.3).fill([1]) })],
])('too many rows in %s are refused (%#)', async (name, content) => {
  await expect(read('auto', file(name, content()))).rejects.toThrow(refusal('too-large', /100,000 rows/));
});
