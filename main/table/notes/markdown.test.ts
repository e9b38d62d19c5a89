import { describe, expect, test } from 'vitest';
import { make } from '../../testing/play';
import { newTable } from '../../testing/table';

/** Makes the notes, and gives the first one as the GM and as the players read it. */
async function written(notes) {
  const table = newTable();
  const ids = {};
  for (const [name, text] of Object.entries(notes))
    ids[name] = await make(table, 'notes.add', { name, text });
  const [id] = Object.values(ids);
  const html = async (players = false) => (await table.call('notes.get', { id, players })).html;
  return { table, ids, html };
}
const words = (html) =>
  html
    .replace(/<[^>]*>/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();

test.each([
  [
    '> [!warning] Loose *floor*\n> It gives.',
    /^<div class="callout" data-look="warning">\s*<div class="callout-title">Loose <em>floor<\/em><\/div>\s*<p>It gives.<\/p>\s*<\/div>\s*$/,
  ],
  [
    '>[!FAQ]-\n>Why?',
    /^<details class="callout" data-look="question">\s*<summary [^>]*>Faq<\/summary>[^]*<\/details>/,
  ],
  ['> [!tip]+ Open', /<details [^>]* open="">/],
  [
    '> [!infobox|right]\n> ---\n> > [!quote] Inner\n> > Deep\n>\n> > Plain',
    /"note"[^]*Infobox[^]*<hr>[^]*"quote"[^]*<\/div>\s*<blockquote>[^]*<\/blockquote>\s*<\/div>/,
  ],
  [
    'The key is ==under **it**==. ^key',
    /^<p data-anchor="\^key">The key is <mark>under <strong>it<\/strong><\/mark>.<\/p>/,
  ],
  ['- [ ] Name\n- [x] Draw ^draw', /"To do"><\/span>Name<[^]*data-anchor="\^draw"[^]*"Done"><\/span>Draw</],
  ['| a |\n|-|\n| b<br>c |\n^table', /^<table data-anchor="\^table">(?![^]*\^)[^]*b<br>\nc/],
  ['Ale ^old_ale', /^<p data-anchor="\^old_ale">Ale<\/p>/],
  ['`==a== ^b` and 2^8', /<code>==a== \^b<\/code> and 2\^8/],
  ['> [!x"><i>] <b>', /^<div class="callout" data-look="note">\s*<div class="callout-title">&lt;b&gt;</],
])('%j is shown as Obsidian shows it', async (text, html) => {
  expect(await (await written({ Page: text })).html()).toMatch(html);
});

test('a folded callout is open for the players, and cannot fold on paper', async () => {
  const { table, ids, html } = await written({ Page: '> [!note]- Rules\n> No swords.' });
  await table.call('notes.update', { id: ids.Page, handout: true });
  expect(await html(true)).toMatch(/<details [^>]* open="">/);
  expect((await table.call('print.document', { what: 'handouts' })).text).not.toContain('<details');
});

test('a link names the heading or block that it leads to', async () => {
  const { ids, html } = await written({
    Page: '[[Inn#Rooms#The cellar 2]] [[Inn#^Key]] [[#Top]] [bar](Old/Inn.md#The%20bar) [web](https://example.com)',
    Inn: '## The *Cellar*: 2',
  });
  const links = [...(await html()).matchAll(/(?:data-id="(\w+)"[^>]*)?data-heading="(.*?)">(.*?)</g)];
  expect(links.map((link) => link.slice(1))).toEqual([
    [ids.Inn, 'the cellar 2', 'Inn › Rooms › The cellar 2'],
    [ids.Inn, '^key', 'Inn'],
    [undefined, 'top', 'Top'],
    [ids.Inn, 'the bar', 'bar'],
  ]);
  expect(await html()).toContain('<a href="https://example.com">web</a>');
});

describe('embeds', () => {
  const Inn = `---\nowner: Moss\n---\n# Bar\nAle. ^ale\n## Back\nKegs.\n# Rooms\n- One\n    - Two ^two\n- Three\n\n%%\n# Cellar\nBones.\n%%`;

  test.each([
    ['![[Inn]]', 'Inn Bar Ale. Back Kegs. Rooms One Two Three Cellar Bones.'],
    ['![[Inn#bar]]', 'Inn › bar Bar Ale. Back Kegs.'],
    ['Say ![[Inn#^ale]] then', 'Say Inn Ale. then'],
    ['![](Old/Inn.md#^ale)', 'Old/Inn Ale.'],
    ['![[map.png|200]] [[rules.pdf]]', '[Picture: map.png] rules.pdf'],
    ['![[Inn#^two]]', 'Inn Two'],
    ['![[Inn#Attic]]', 'Inn › Attic'],
    ['![[#End]]\n# End\nFin', 'End End Fin End Fin'],
  ])('%j shows that much', async (Page, shown) => {
    expect(words(await (await written({ Page, Inn })).html())).toBe(shown);
  });

  test('a part of a secret, or an embed inside a secret, is marked as secret for the GM', async () => {
    const { html } = await written({ Page: '![[Inn#Cellar]] %%![[Inn#^ale]]%%', Inn });
    expect(await html()).toMatch(/<div class="gm-only"[^>]*><h1[^>]*>Cellar[^]*<div class="gm-only"[^]*Ale/);
  });

  test('notes that embed each other end in a link, however many times they do it', async () => {
    expect(words(await (await written({ A: 'a ![[B]]', B: 'b ![[A]]' })).html())).toBe('a B b A');
    const chain = Object.fromEntries([1, 2, 3, 4, 5].map((n) => [`N${n}`, `![[N${n + 1}]] `.repeat(30)]));
    expect((await (await written(chain)).html()).match(/class="embed"/g)).toHaveLength(200);
  });

  test('the players get one only once they have its note, and never its secrets', async () => {
    const { table, ids, html } = await written({ Page: 'Hi ![[Inn]] ![[Inn#Cellar]] ![[Nothing]]', Inn });
    await table.call('notes.update', { id: ids.Inn, handout: true });
    expect(words(await html(true))).toBe('Hi');
    await make(table, 'cast.add', { name: 'Ash', kind: 'pc' });
    for (const id of Object.values(ids)) await table.call('notes.give', { id });
    const [{ handle }] = (await table.call('player.phone')).characters;
    const { handouts } = await table.call('player.own', { character: handle });
    expect(words(handouts[0].html)).toBe('Hi Bar Ale. Back Kegs. Rooms One Two Three');
  });
});

test('a folder in a link tells namesakes apart, through a move and a removal', async () => {
  const table = newTable();
  const pages = {
    'Trip/North/Inn.md': 'Mutton',
    'Trip/Route.md': '[[South/Inn]] [[../Trip/North/Inn.md]]',
    'Trip/South/Inn.md': '# The Crab',
  };
  const sources = Object.entries(pages).map(([name, text]) => ({ name, text }));
  const { found } = await table.call('import.read', { as: 'auto', sources });
  expect(found.notes.map(({ folder }) => folder)).toEqual(['North', undefined, 'South']);
  const [north, route, south] = (await table.call('import.commit', found)).notes.map(({ id }) => id);
  const note = () => table.call('notes.get', { id: route });
  const targets = async () => [...(await note()).html.matchAll(/data-id="(\w*)"/g)].map(([, id]) => id);
  expect([(await note()).text, await targets()]).toEqual([pages['Trip/Route.md'], [south, north]]);
  await table.call('notes.update', { id: south, folder: 'West' });
  expect(await targets()).toEqual([south, north]);
  await table.call('history.undo');
  await table.call('notes.remove', { id: south });
  expect(await targets()).toEqual([north]);
});
