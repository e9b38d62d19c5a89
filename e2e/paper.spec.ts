import path from 'node:path';
import { pdfPages } from './console';
import { expect, test as base } from './fixtures';

/** How each game's own pages fall on paper. The browser that is already running makes the PDFs. */

const PAPERS = ['a4', 'letter'];

const test = base.extend({
  /** Opens a game's demo. Gives a function that prints from it, and gives the text of each page. */
  printerOf: async ({ app, page }, use) => {
    const file = path.join(app.home, 'printed.pdf');
    await app.start(undefined, { visit: false });
    await use(async (game) => {
      await app.call('campaign.create', { game, demo: true });
      return async (what, paper, name?) => {
        await page.setContent((await app.call('print.document', { what, paper, name })).text);
        await page.pdf({ path: file, preferCSSPageSize: true });
        return pdfPages(file);
      };
    });
  },
});

test('in Fantasy World, the reference takes one page, and each Protagonist one', async ({ printerOf }) => {
  const print = await printerOf('fantasy-world');
  for (const paper of PAPERS) {
    for (const [what, pages] of Object.entries({ reference: 1, protagonists: 5, groups: 1, world: 1 })) {
      const printed = await print(what, paper);
      expect(printed, `${what} on ${paper}`).toHaveLength(pages);
      expect(printed[0]).toContain('CC BY 4.0');
    }
  }
});

test('in World vs. Hero, each sheet takes one page', async ({ printerOf }) => {
  const print = await printerOf('world-vs-hero');
  for (const [what, name, words] of [
    ['lists', 'Gallows Sidings (The Midnight Train to Nowhere)', 'PORTERS'],
    ['blank', 'Black and red entries', '10R'],
    ['heroes', 'Old Tansy', 'Green lantern'],
    ['reference', 'World vs. Hero reference', 'Impact dice'],
  ])
    expect(await print(what, 'letter', name), what).toEqual([expect.stringContaining(words)]);
});

test('in Fayrewood, the reference takes one page, and each character one', async ({ printerOf }) => {
  const print = await printerOf('fayrewood');
  for (const paper of PAPERS)
    expect(await print('reference', paper)).toEqual([expect.stringContaining('Resist Toss')]);
  const sheets = await print('sheets', 'letter');
  expect(sheets).toHaveLength(6);
  expect(sheets[0]).toMatch(/Hazel.*Billhook level 3 · d8/);
  expect(sheets[5]).toContain('Hounds #3');
});

test('in The Carrington Event, the reference takes one page, and each sheet one', async ({ printerOf }) => {
  const print = await printerOf('carrington');
  for (const paper of PAPERS) {
    for (const [what, pages] of Object.entries({ reference: 1, sheets: 6, threats: 1 }))
      expect(await print(what, paper), `${what} on ${paper}`).toHaveLength(pages);
  }
});

test('in Action Points, the reference takes one page, and each creature one', async ({ printerOf }) => {
  const print = await printerOf('action-points');
  for (const paper of PAPERS) expect(await print('reference', paper)).toHaveLength(1);
  const sheets = await print('creatures', 'letter');
  expect(sheets).toHaveLength(3);
  expect(sheets[1]).toContain('Iron-shod staff Melee Melee 4 +3 +0 +2 +3 +7 +7 +9');
});
