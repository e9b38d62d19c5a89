import { setTimeout as delay } from 'node:timers/promises';
import getPort from 'get-port';
import * as gm from './console';
import { button, logBox, logLines } from './console';
import { expect, test } from './fixtures';

/** A GM who is quicker than the host, or who carries on while it is away. */

const FILE = 'Evening.followspot';

async function begin(app, game, port = 0) {
  await app.cli('new', FILE, '--game', game, '--demo');
  await app.start(FILE, { port });

  return app.script(FILE);
}

const slow = (page) => page.route('**/api/call', (route) => delay(150).then(() => route.continue()));
const lastLines = async (script, limit) => (await script.call('log.page', { limit })).lines;

test('Enter then * stars the roll, and N comes after it', async ({ app, page }) => {
  const script = await begin(app, 'any');
  await expect(gm.queue(page).first()).toBeVisible();
  await slow(page);
  await gm.say(page, '2d6 climb');
  await page.keyboard.press('*');
  await page.keyboard.press('n');
  const tail = async () => (await lastLines(script, 3)).filter(({ kind }) => kind !== 'round').slice(-2);
  await expect.poll(tail).toMatchObject([{ kind: 'roll', mark: 'star' }, { kind: 'turn' }]);
});

test('the GM-only switch stays with its text, and holds for the palette', async ({ app, page }) => {
  const script = await begin(app, 'any');
  await button(page, 'GM only').click();
  await logBox(page).fill('The reeve did it');
  await gm.goTo(page, 'Cast');
  await page.reload();
  await expect(page.getByLabel('Name to add')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+k');
  await gm.choose(page, 'd20', 'Roll d20, GM only');
  await gm.goTo(page, 'Run');
  await logBox(page).press('Enter');
  await expect
    .poll(() => lastLines(script, 2))
    .toMatchObject([
      { kind: 'roll', players: null },
      { gm: { text: 'The reeve did it' }, players: null },
    ]);
});

test('notes typed while the server is down arrive in order, and the tab says what is true', async ({
  app,
  page,
  context,
}) => {
  const port = await getPort();
  const script = await begin(app, 'any', port);
  await expect(logBox(page)).toBeVisible();
  await app.kill();
  await gm.say(page, 'First');
  await logBox(page).fill('Second');
  await logBox(page).press('Shift+Enter');
  await gm.say(page, 'Third');
  await logBox(page).fill('Half of the four');
  await expect(page.getByRole('alert')).toContainText('not answering');

  await app.start(FILE, { port, visit: false });
  await expect(page.getByRole('alert')).toContainText('running again, with a new key');
  await (await context.newPage()).goto(app.url);
  await expect(logLines(page)).toContainText('Third');
  expect((await lastLines(script, 3)).map(({ gm, players }) => [gm.text, players === null])).toEqual([
    ['First', false],
    ['Second', true],
    ['Third', false],
  ]);
  await expect(logBox(page)).toHaveValue('Half of the four');
  await expect(page.getByRole('alert')).toHaveCount(0);
});
