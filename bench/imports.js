import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { zipSync } from 'fflate';
import { report } from './figures.js';
import { picture } from './pictures.js';
import { figuresOf, followspot, reportPeak } from './process.js';

const MB = 2 ** 20;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));
const lines = (count, make) => times(count, make).join('\n');
/** One curly quote makes JavaScript keep the whole text at two bytes a character. */
const prose = (length) => 'The ferry’s late again '.padEnd(length - 3, 'and the toll is dear ') + '.';
const zip = (files) =>
  zipSync(Object.fromEntries(files.map(([name, content]) => [name, Buffer.from(content)])), { level: 1 });

function workbook(rows) {
  const schema = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  return zip([
    [
      'xl/workbook.xml',
      `<workbook xmlns:r="${schema}"><sheets><sheet name="A" sheetId="1" r:id="s"/></sheets></workbook>`,
    ],
    [
      'xl/_rels/workbook.xml.rels',
      `<Relationships><Relationship Id="s" Type="${schema}/worksheet" Target="worksheets/s.xml"/></Relationships>`,
    ],
    ['xl/worksheets/s.xml', `<worksheet><sheetData>${rows}</sheetData></worksheet>`],
  ]);
}
const cell = (at, text) => `<c r="${at}" t="inlineStr"><is><t>${text}</t></is></c>`;
const sheet = (count, length) =>
  workbook(lines(count, (n) => `<row r="${n}">${cell(`A${n}`, n)}${cell(`B${n}`, prose(length))}</row>`));
const foundry = (length) =>
  JSON.stringify({ results: times(100_000, (n) => ({ range: [n, n], text: `<p>${prose(length)}</p>` })) });
const cast = (count, columns) =>
  `Name,Kind,${times(columns - 1, (n) => `Field ${n}`)}\n${lines(count, (n) => `Moss’s ${n},npc,${times(columns - 1, () => `a${n}`)}`)}`;

/** Each is the files of one import, as large as the limits allow. */
const WITHIN = {
  'the longest list, and notes': () => [
    ['vault/a.csv', lines(100_000, (n) => `${n},${prose(51)}`)],
    ...times(10, (n) => [`vault/${n}.md`, prose(200_000)]),
  ],
  'plain text, 100,000 rows': () => [['a.txt', lines(100_000, (n) => `${n} ${prose(51)}`)]],
  'CSV, 100,000 rows': () => [['a.csv', lines(100_000, (n) => `${n},${prose(51)}`)]],
  'CSV, 48,000 cast': () => [['a.csv', cast(48_000, 1)]],
  'CSV, 100 columns': () => [['a.csv', cast(2300, 100)]],
  'xlsx, 100,000 rows': () => [['a.xlsx', sheet(100_000, 51)]],
  'Markdown, 100,000 rows': () => [
    ['a.md', `|Roll|Text|\n|-|-|\n${lines(100_000, (n) => `|${n}|${prose(51)}|`)}`],
  ],
  'Foundry JSON, 100,000 rows': () => [['a.json', foundry(51)]],
  '20,000 notes': () => times(20_000, (n) => [`vault/${n}.md`, prose(430)]),
  'a zip of long notes': () => [['a.zip', zip(times(74, (n) => [`${n}.md`, prose(200_000)]))]],
  '495 MB of pictures': () => [
    ['vault/a.md', lines(50, (n) => `![[${n}.png]]`)],
    ...times(50, (n) => [`vault/${n}.png`, picture(n, 9.9)]),
  ],
};

/** Each is past a limit, which its refusal must name. */
const PAST = {
  'plain text, 50 MB': [/characters/, () => [['a.txt', lines(100_000, (n) => `${n} ${prose(500)}`)]]],
  'CSV, 50 MB': [/characters/, () => [['a.csv', lines(100_000, (n) => `${n},${prose(500)}`)]]],
  'CSV, 2 million fields': [/characters/, () => [['a.csv', cast(90_000, 20)]]],
  'Markdown, 50 MB': [
    /characters/,
    () => [['a.md', `|Roll|Text|\n|-|-|\n${lines(100_000, (n) => `|${n}|${prose(500)}|`)}`]],
  ],
  'Markdown, 250,000 paragraphs': [/characters/, () => [['a.md', lines(249_000, () => `${prose(200)}\n`)]]],
  'Foundry JSON, 50 MB': [/characters/, () => [['a.json', foundry(470)]]],
  'xlsx, 50 MB unpacked': [/characters/, () => [['a.xlsx', sheet(100_000, 370)]]],
  'CSV, 25 million rows': [/100,000 rows/, () => [['a.csv', 'a\n'.repeat(25 * MB)]]],
  'CSV, 25 million cells': [/000 cells/, () => [['a.csv', `${times(500, () => 'a')}\n`.repeat(50_000)]]],
  'xlsx, one far cell': [
    /000 cells/,
    () => [['a.xlsx', workbook(`<row r="1000000">${cell('XFD1000000', 'a')}</row>`)]],
  ],
  'xlsx, 100 MB unpacked': [/50 MB/, () => [['a.xlsx', sheet(100_000, 1000)]]],
  'Markdown, 25 million cells': [
    /15,000,000 characters/,
    () => [
      ['a.md', `|d6${'|a'.repeat(499)}|\n${'|-'.repeat(500)}|\n${`${'|a'.repeat(500)}|\n`.repeat(50_000)}`],
    ],
  ],
  'JSON, 17 million values': [/000 values/, () => [['a.json', `[${'{},'.repeat(17_000_000)}{}]`]]],
  'a zip of 400 MB of notes': [
    /characters/,
    () => [['a.zip', zip(times(2000, (n) => [`${n}.md`, prose(200_000)]))]],
  ],
};

function run(home, files) {
  const folder = path.join(home, 'import');
  mkdirSync(path.join(folder, 'vault'), { recursive: true });
  for (const [name, content] of files) writeFileSync(path.join(folder, name), content);
  const campaign = path.join(folder, 'Into.followspot');
  followspot(folder, 'new', campaign, '--game', 'any');
  const ran = followspot(folder, 'import', campaign, path.join(folder, files[0][0].split('/')[0]));
  rmSync(folder, { recursive: true });
  return ran;
}

export function imports(_campaigns, home) {
  for (const [name, files] of Object.entries(WITHIN))
    reportPeak(`Import of ${name}`, run(home, files()), 500);
}

export function refusals(_campaigns, home) {
  for (const [name, [limit, files]] of Object.entries(PAST)) {
    const ran = run(home, files());
    const named = limit.test(ran.message);
    const found = named ? figuresOf(ran) : `${figuresOf(ran)}, but said: ${ran.message.slice(0, 200)}`;
    report(`Refusal of ${name}`, found, 'under 500 MB, naming the limit', named && ran.peak < 500);
  }
}
