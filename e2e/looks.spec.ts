import * as gm from './console';
import { expect, test } from './fixtures';
import { expectAccessible, expectRunToFit } from './looks';

test('five characters, two groups and three NPCs fit the Run screen', async ({ app, page }) => {
  await app.start();
  await gm.openDemo(page);
  await expect(gm.queue(page)).toHaveCount(10);
  await expectRunToFit(page);
});

test('every screen is accessible in both themes', async ({ app, page }) => {
  test.slow();
  await app.start();
  await expect(gm.button(page, 'New campaign')).toBeVisible();
  await expectAccessible(page, 'Welcome');
  await gm.openDemo(page);
  for (const screen of ['Cast', 'Scenes', 'Lists', 'Notes', 'Log', 'Print', 'Rules', 'Run']) {
    await gm.goTo(page, screen);
    await expect(page.getByRole('main').getByRole('heading').first()).toBeVisible();
    await expectAccessible(page, screen);
  }
  for (const keys of ['ControlOrMeta+k', '?', 'a']) {
    await page.keyboard.press(keys);
    await expect(page.getByRole('dialog')).toBeVisible();
    await expectAccessible(page, keys);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  }
});
