import * as gm from './console';
import { expect, test } from './fixtures';
import { expectRunToFit } from './looks';

test('five characters, two groups and three NPCs fit the Run screen', async ({ app, page }) => {
  await gm.startAtTheQuay(app, page);
  await expect(gm.queue(page)).toHaveCount(10);
  await expectRunToFit(page);
});

const CROWD = [
  { name: 'Her Most Serene Highness Wilhelmina-Theodosia of the Eleven Drowned Provinces', kind: 'pc' },
  { name: 'ليلى بنت عبد الرحمن الحارسة', kind: 'pc' },
  { name: 'שומרי השער העתיק x5', kind: 'group' },
  { name: 'W'.repeat(60), kind: 'npc' },
  { name: 'Guard x26', kind: 'npc' },
];
/** A laptop, a small one, and a laptop at 200% zoom. */
const SIZES = [
  { width: 1366, height: 768 },
  { width: 1024, height: 640 },
  { width: 683, height: 384 },
];

/** Runs in the page. A table may scroll sideways in a box of its own. */
const tooWide = () =>
  [document.documentElement, ...document.querySelectorAll('.scroll:not(:has(> table, > iframe)), .panel')]
    .filter((box) => box.scrollWidth > box.clientWidth + 1)
    .map((box) => box.cloneNode().outerHTML);

for (const game of gm.GAMES) {
  test(`no screen of ${game} runs off sideways or uses the network, with a crowd of long names`, async ({
    app,
    page,
  }) => {
    test.slow();
    const asked = new Set();
    page.on(
      'request',
      (request) => request.url().startsWith('http') && asked.add(new URL(request.url()).origin),
    );
    await app.startDemo(game, async () => {
      const { id: scene } = await app.call('scenes.get');
      for (const who of CROWD) await app.call('cast.add', { ...who, scene });
    });

    for (const screen of await gm.screensOf(page, game)) {
      await gm.goTo(page, screen);
      await expect(page.getByRole('main').getByRole('heading').first()).toBeVisible();
      for (const size of SIZES) {
        await page.setViewportSize(size);
        await expect.soft
          .poll(() => page.evaluate(tooWide), { message: `${screen} at ${size.width}`, timeout: 2000 })
          .toEqual([]);
      }
    }
    expect([...asked]).toEqual([new URL(app.url).origin]);
  });
}
