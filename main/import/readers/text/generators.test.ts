import { expect, test } from 'vitest';
import { publicText } from '#shared/text/secrets';
import { file, read, spelled } from '../../../testing/import';

test.each([
  [
    'hexes.txt',
    '# Mine\n;Ford\n3,A [beast] drinks\n1,[2d4] pedlars\n\n;beast\n1,wolf\n2,boar, angry',
    ['Ford (d4) 1–3 A [[beast]] drinks | 4 2d4 pedlars', 'beast (d3) 1 wolf | 2–3 boar, angry'],
  ],
  [
    'sky.tab',
    ':Start\r1,Fog\r2,[Wind] and {Dice~1d4} crows\r\n;Wind\r\n2,Breeze\r\n1,Gale',
    ['Start (d2) 1 Fog | 2 [[Wind]] and 1d4 crows', 'Wind (d3) 1–2 Breeze | 3 Gale'],
  ],
  [
    'loot.ipt',
    'Table: Loot\nType: Lookup\nRoll: 1d100\n1-60:{2d6} coins\n61-00: [@Gem]\nEndTable:\nTable: Gem\n3:Agate\nJet',
    ['Loot (d100) 1–60 2d6 coins | 61–100 [[Gem]]', 'Gem (d4) 1–3 Agate | 4 Jet'],
  ],
  [
    'road.txt',
    '!import-table --Road --show\n!import-table-item --Road --A boot --2 --\n!import-table-item --Road --[[1d6]] nails --1 --',
    ['Road (d3) 1–2 A boot | 3 1d6 nails'],
  ],
  [
    'farm.txt',
    '// Mine\noutput\n  A [animal]\n  Nobody\nanimal\n  pig^3\n  hen',
    ['output (d2) 1 A [[animal]] | 2 Nobody', 'animal (d4) 1–3 pig | 4 hen'],
  ],
  [
    'typed.txt',
    'Rumours\n  [Someone] is missing\n  The well is dry',
    ['Rumours (d2) 1 [Someone] is missing | 2 The well is dry'],
  ],
])('%s keeps its chances and its calls', async (name, text, lists) => {
  const found = await read('auto', file(name, text));
  expect([spelled(found), found.warnings]).toEqual([lists, []]);
});

test.each([
  [
    'a.txt',
    ';Ford\n1,A [capitalize beast]\n1,Mud',
    /another program’s marks, as in “A \[capitalize beast\]”/,
    'capitalize',
  ],
  ['a.ipt', 'Table: Gem\nShuffle: Gem\n3:Agate\nJet', /“Shuffle: Gem” is not read as a row/, 'Shuffle: Gem'],
  ['a.txt', ';Ford\n0,Gold\n1,Mud\n1,Reeds', /“Gold” is not read as a row/, 'Gold'],
  ['a.txt', 'Table: Sky\n1:Fog\n2:Rain', /numbers were read as rolls/, '"from":2,"to":2'],
  ['a.txt', 'Wolves,3\nBears,1\nOwls,2', /another program’s marks/, 'Bears,1'],
  ['a.md', '# d2 Pets\n- A {cat|dog}\n- An owl', /text for 1 seems to hold another/, '{cat|dog}'],
  ['a.tsv', 'Wolves\t75\nBears\t50\nOwls\t5', /If they are weights, put a row/, 'Wolves — 75'],
])('what is not obeyed in %s %j is named and kept', async (name, text, warning, kept) => {
  const { found, warnings } = await read('lists', file(name, text));
  expect(warnings).toEqual([expect.stringMatching(warning)]);
  expect(JSON.stringify(found.lists)).toContain(kept);
});

test('a title inside a secret names no list', async () => {
  const [list] = (await read('auto', file('a.txt', '%%\n;The killer\n1,Ash\n1,Elm\n%%'))).found.lists;
  expect([list.name, publicText(list.description)]).toEqual(['a', '']);
});
