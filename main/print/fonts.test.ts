import { expect, test } from 'vitest';
import { fontFaces } from './fonts';

/** Each face as its family, its style and the start of its range. */
const faces = (markup) =>
  [...fontFaces(markup).matchAll(/'(\w+) Variable'; font-style: (\w+).*unicode-range: (U\+\w+)/g)].map(
    (match) => match.slice(1).join(' '),
  );
const LATIN = ['Inter normal U+0000', 'Fraunces normal U+0000'];

test('only the subsets that the text needs are included', () => {
  expect(faces('<p>Café – “naïve”</p>')).toEqual(LATIN);
  expect(faces('<p>Волк</p>')).toEqual([...LATIN, 'Inter normal U+0301']);
  expect(faces('<p>Łódź</p>')).toEqual([...LATIN, 'Inter normal U+0100', 'Fraunces normal U+0100']);
  expect(faces('<p>狼 ذئب 🐺</p>')).toEqual(LATIN);
});

test('italics are included only where there are some', () => {
  expect(faces('<em>Hush</em>')).toContain('Inter italic U+0000');
  expect(faces('<image>')).toEqual(LATIN);
});

test('the fonts are inside the rules', () => {
  const [, data] = /url\(data:font\/woff2;base64,([^)]+)\)/.exec(fontFaces('A'));
  expect(Buffer.from(data, 'base64').toString('latin1', 0, 4)).toBe('wOF2');
});
