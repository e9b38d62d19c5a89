import { expect, test } from 'vitest';
import { noise, pixel } from '../hosts/testing/pictures';
import { newTable } from '../testing/table';
import { fontFaces } from './fonts';
import { PAPER_POLICY } from './page';

test('a document holds its large portraits whole, or links to them if asked', async () => {
  const table = newTable();
  const base64 = noise(2600).toString('base64');
  const { id } = await table.call('cast.add', { name: 'Moss', kind: 'npc' });
  await table.call('cast.setPortrait', { id, base64 });
  const { text } = await table.call('print.document', { what: 'cast' });
  expect(text.includes(`"data:image/png;base64,${base64}"`)).toBe(true);
  expect(text.includes(`"${PAPER_POLICY.replaceAll("'", '&#39;')}"`)).toBe(true);
  const linked = await table.call('print.document', { what: 'cast', pictures: 'linked' });
  expect(linked.text).toMatch(/img-src data: 'self'[^]*href="\/pictures\/[0-9a-f]{64}"/);
  expect(linked.text.length).toBeLessThan(2 ** 20);
});

test('text that looks like a link to a picture does not bring that picture in', async () => {
  const table = newTable();
  const { markdown } = await table.call('notes.addPicture', { base64: pixel(1).toString('base64') });
  const address = `/pictures/${/[0-9a-f]{64}/.exec(markdown)[0]}`;
  await table.call('notes.add', {
    name: 'Bill',
    handout: true,
    text: `<img src="${address}"> [a](${address})`,
  });
  expect((await table.call('print.document', { what: 'handouts' })).text).not.toContain('data:image');
});

test('the fonts are found for a document of many megabytes', () => {
  expect(fontFaces(`’${'a'.repeat(20_000_000)}`)).toBe(fontFaces('a'));
});
