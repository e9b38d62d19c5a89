import * as fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { heading, inline, prose } from './markdown';

const markdown = new MarkdownIt({ html: true });
const PIECES = [
  ...'*_`~[]()<>!#+-=|:&;\\.@/"é狼',
  ...[' ', ' ', '\n', '\n\n', '    ', 'a', 'b', '1', '1. ', '---', '```', '~~', '**', '&amp;', '&#35;'],
  ...['<b>', '[a](b)', '[a]: b', '<a@b.c>', '| a |', ':-:'],
];
const awkward = fc.array(fc.constantFrom(...PIECES), { maxLength: 14 }).map((pieces) => pieces.join(''));
const runs = { numRuns: 3000 };
const squeeze = (text) => text.replace(/\s+/g, ' ').trim();

/** What a reader sees, and the marks that gave it its form. */
function read(source) {
  const tokens = markdown.parse(source, {}).flatMap((token) => token.children ?? token);
  return {
    text: squeeze(tokens.map((token) => (token.type === 'text' ? token.content : ' ')).join('')),
    forms: [...new Set(tokens.map((token) => token.type.replace(/_(open|close)$/, '')))]
      .filter((type) => !['text', 'paragraph', 'hardbreak'].includes(type))
      .sort(),
  };
}

test.each([
  'She pays 3 * 4 coins (or so), then leaves - quickly!',
  'A well-lit room #4, snake_case, salt & rope, x < y, I <3 it.',
  'About ~5 miles [they think]. Path C:\\maps. 50% + 1 = a majority.',
  '-2 to the roll',
  '1.5 miles to go',
])('ordinary prose gets no backslashes: %s', (text) => {
  expect(prose(text)).toBe(text);
});

test('any text reads as it was typed, in a paragraph, a quotation or a list', async () => {
  await fc.assert(
    fc.property(awkward, (text) => {
      fc.pre(text.trim() !== '');
      const seen = squeeze(text);
      expect(read(prose(text))).toEqual({ text: seen, forms: [] });
      expect(read(`> ${prose(text, '> ')}`)).toEqual({ text: seen, forms: ['blockquote'] });
      expect(read(`- ${prose(text, '  ')}`)).toEqual({ text: seen, forms: ['bullet_list', 'list_item'] });
    }),
    runs,
  );
});

test('any text reads as it was typed, in a heading or in bold', async () => {
  await fc.assert(
    fc.property(awkward, awkward, (one, other) => {
      fc.pre(one.trim() !== '');
      expect(read(heading(2, one))).toEqual({ text: squeeze(one), forms: ['heading'] });
      expect(read(`**${inline(one)}** · ${inline(other)}`)).toEqual({
        text: squeeze(`${one} · ${other}`),
        forms: ['strong'],
      });
    }),
    runs,
  );
});

test('line breaks and paragraphs are kept', () => {
  expect(markdown.render(`> ${prose('One\r\ntwo\n \n\nThree', '> ')}`)).toBe(
    '<blockquote>\n<p>One<br>\ntwo</p>\n<p>Three</p>\n</blockquote>\n',
  );
});
