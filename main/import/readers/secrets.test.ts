import { describe, expect, test } from 'vitest';
import { publicText, withoutMarks } from '#shared/text/secrets';
import { readProperties } from '../../export/vault/properties';
import { file, read } from '../../testing/import';
import { pageOf } from './markdown/page';

const TABLE = '| d2 | Result |\n|-|-|\n| 1 | Ash |\n| 2 | Elm |';

describe('a heading inside a secret', () => {
  test.each([
    ['%%\n# The killer\n%%\nCome at dusk.', 'Letter'],
    ['Come.%%\n\n# The killer', 'Letter'],
    ['<!--\n# The killer\n-->\nCome at dusk.', 'Letter'],
    ['> [!secret]-\n> # The killer\n\nCome at dusk.', 'Letter'],
    ['# %%The killer%%\nCome at dusk.', 'Letter'],
    ['%%\nThe killer\n===\n%%', 'Letter'],
    ['%%\n# The killer\n%%\n# Invitation\nCome at dusk.', 'Invitation'],
    ['# Moss %%the killer%%\nCome at dusk.', 'Moss'],
    ['---\n# The killer\ntags: a\n---\nCome at dusk.', 'Letter'],
  ])('does not name a note: %j', async (text, name) => {
    expect((await read('notes', file('Letter.md', text))).found.notes).toMatchObject([{ name, text }]);
    const [pasted] = (await read('notes', { text })).found.notes;
    expect(pasted.name).toBe(name === 'Letter' ? 'Pasted note' : name);
  });

  test.each([
    ['a.md', `%%\n# The killer\n%%\n\n${TABLE}`, 'a'],
    ['a.md', `%%\n# The killer\n\n${TABLE}\n\n%%`, 'a'],
    ['a.md', `# Town\n\n<!--\n\n**The killer**\n\n${TABLE}\n\n-->`, 'Town'],
    ['a.md', `# Town\n\n%%\n\nRoll for the killer.\n\n${TABLE}\n\n%%`, 'Town'],
    ['a.md', `%%\n\n${TABLE.replace('Result', 'The killer')}\n\n%%`, 'a'],
    ['a.md', `> [!secret] The killer\n${TABLE.replace(/^/gm, '> ')}`, 'a'],
    ['a.md', `# Suspects %%and the killer%%\n${TABLE}`, 'Suspects'],
    ['a.txt', '%%\nd2 The killer\n%%\n1 Ash\n2 Elm', 'a'],
    ['a.txt', '%%\n# The killer\n%%\n1 Ash\n2 Elm', 'a'],
    ['a.txt', '%%The killer\nis the killer.%%\n1 Ash\n2 Elm', 'a'],
    ['a.txt', 'd2 Suspects %%and the killer%%\n1 Ash\n2 Elm', 'Suspects'],
  ])('does not name a list, and is kept as a secret: %s %j', async (fileName, text, name) => {
    const [list] = (await read('lists', file(fileName, text))).found.lists;
    expect(list).toMatchObject({ name, dice: 'd2', rows: [{ text: 'Ash' }, { text: 'Elm' }] });
    expect(publicText(list.description)).not.toContain('killer');
    expect(withoutMarks(list.description)).toContain('killer');
  });
});

describe('front matter ends where it does for the players', () => {
  test.each([
    ['---\u00A0\ntitle: The killer\n---\nCome.', 'title: The killer'],
    ['---\n---\n# Inn\n\n---\nCome.', ''],
    ['---\n---\nkiller: Moss\n---\nCome.', '---\nkiller: Moss'],
    ['---\nWanted\n---\nCome.', ''],
  ])('%j', (text, front) => {
    const page = pageOf(text);
    expect([page.front, page.body.trim()]).toEqual([front, publicText(text)]);
  });

  test('one that is never closed is named, and gives no cast', async () => {
    const page = file('Mill.md', '---\nMoss: the killer\n\n- Ash\n- Elm');
    expect((await read('notes', page)).warnings).toEqual([expect.stringMatching(/never closed/)]);
    await expect(read('cast', page)).rejects.toThrow(/never closed/);
  });

  test('an exported page that has lost its closing line keeps every property out of its body', () => {
    const { properties, body } = readProperties('---\nfollowspot: cast\n\nsecret: She lies\n\nA miller.');
    expect([properties.map(({ key }) => key), body.trim()]).toEqual([['followspot', 'secret'], 'A miller.']);
  });
});

describe('a secret of a Foundry table', () => {
  async function listOf(result, more = {}) {
    const table = { name: 'Chest', formula: '1d1', results: [{ range: [1, 1], ...result }], ...more };
    return (await read('lists', file('a.json', JSON.stringify(table)))).found.lists[0];
  }

  test.each([
    '<section class="secret" id="secret-a1"><p>It is cursed.</p></section>',
    "<SECTION id=a class='wide Secret'>It is cursed.</SECTION>",
    '<section class=secret>It is cursed.',
    '<secret-block><section class="secret"><button class="reveal">Reveal</button>It is cursed.</section></secret-block>',
    '<section class="secret">It <span class="secret">is</span> cursed.</section>',
    '<section class="secret">It %%is cursed.</section>',
    '<p class="secret">It is cursed.</p>',
    '<div data-visibility="gm">It is cursed.</div>',
  ])('comes in between marks: %s', async (html) => {
    const [text, marked] = [`<p>A ring.</p>${html}`, 'A ring.\n\n%%It is cursed.%%'];
    expect(await listOf({ text }, { description: text })).toMatchObject({
      description: marked,
      rows: [{ text: marked }],
    });
    expect((await listOf({ name: 'A ring', description: html })).rows[0].text).toBe(
      'A ring %%It is cursed.%%',
    );
  });

  test.each([
    ['A <span class="secret">cursed</span> ring', 'A ring'],
    ['A ring [[/gmroll 1d6]] and [[/r 1d4]] coins', 'A ring and 1d4 coins'],
    ['<p>A ring.</p><section class="secret revealed">It hums.</section>', 'A ring.\n\nIt hums.'],
    ['<ul><li>A ring</li><li class="secret">Cursed</li></ul>', '* A ring'],
    ['<p>5%% off</p><section class="secret">Cursed</section><p>%%</p>', ''],
    [
      '<p>A ring.</p><section class="secret"><p>One</p><section><p>Two</p></section>Three</section>',
      'A ring.',
    ],
  ])('of %s the players get %j', async (text, told) => {
    expect(publicText((await listOf({ text })).rows[0].text)).toBe(told);
  });
});
