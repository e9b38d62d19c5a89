import * as gm from './console';
import { button } from './console';
import { expect, test } from './fixtures';

/** What a hurried GM does by the way, which must lose nothing and give nothing away. */

const name = (page) => page.getByRole('textbox', { name: 'Name', exact: true });

test.beforeEach(({ app }) => app.startNew('any', 'Slips'));

async function makeNew(page, action) {
  await page.keyboard.press('ControlOrMeta+k');
  await gm.choose(page, action, action);
  await expect(name(page)).toBeFocused();
}

test('Esc keeps a typed name, and H never lands in it', async ({ page }) => {
  await makeNew(page, 'New note');
  await page.keyboard.type('The plot');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('link', { name: 'The plot' })).toBeVisible();
  for (const hidden of [true, false, true, false]) {
    await page.keyboard.press('h');
    await expect(name(page)).toBeVisible({ visible: !hidden });
  }
  await expect(name(page)).toHaveValue('The plot');
});

test('Undo and Redo tell the pointer all that they would do, unless secrets are hidden', async ({ page }) => {
  const redo = page.getByRole('banner').getByRole('button', { name: /^Redo/ });
  await gm.addToScene(page, 'The Margravine of the Salt Marshes', 'New character');
  await expect(gm.undoButton(page)).toHaveAttribute('title', /^Undo .*Salt Marshes \(/);
  await gm.undoButton(page).click();
  await expect(redo).toHaveAttribute('title', /^Redo .*Salt Marshes \(/);
  await page.keyboard.press('h');
  await expect(redo).toHaveAttribute('title', /^Redo \(/);
  await redo.click();
  await expect(gm.undoButton(page)).toBeEnabled();
  await expect(gm.undoButton(page)).toHaveAttribute('title', /^Undo \(/);
});

test('H and the curtain work from behind a dialog', async ({ page }) => {
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('.');
  await page.keyboard.press('h');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(button(page, 'Curtain')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('ControlOrMeta+k');
  await expect(page.getByRole('option', { name: 'Show secrets again' })).toBeAttached();
});

test('names are characters until there is anyone else, and the hidden are revealed from the queue', async ({
  page,
}) => {
  const offersFirst = async (typed, first) => {
    await page.keyboard.press('a');
    await page.getByRole('dialog').getByRole('combobox').fill(typed);
    await expect(page.getByRole('listbox').getByRole('option').first()).toContainText(`${first}${typed}`);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  };
  await offersFirst('Ash', 'New character');
  await offersFirst('Guard x4', 'New NPC');
  await gm.addToScene(page, 'Moss', 'New hidden NPC');
  await offersFirst('Reeve', 'New NPC');

  await gm.queue(page).hover();
  await gm.fromMenu(page, 'More for Moss', 'Reveal to the players');
  await expect(gm.queue(page)).not.toContainText('hidden');
  await gm.queue(page).hover();
  await gm.fromMenu(page, 'More for Moss', 'Hide from the players');
  await page.keyboard.press('ControlOrMeta+k');
  await gm.choose(page, 'reveal', 'Reveal Moss');
  await expect(gm.queue(page)).not.toContainText('hidden');
});

test('a complaint goes once its cause is put right', async ({ page }) => {
  await page.keyboard.press('n');
  await expect(page.getByRole('alert')).toContainText('Nobody is in this scene yet');
  await gm.addToScene(page, 'Ash', 'New character');
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('typing goes on after a paste into a list, and a draw at home is the GM’s alone', async ({ page }) => {
  await makeNew(page, 'New random table');
  await page.keyboard.press('Enter');
  const row = (number) => page.getByRole('textbox', { name: `Row ${number}`, exact: true });
  await gm.paste(row(2), 'Rope\nLamp');
  await expect(row(3)).toBeFocused();
  await page.keyboard.type(' oil\nRusty hook');
  await expect(row(3)).toHaveValue('Lamp oil');
  await expect(row(4)).toHaveValue('Rusty hook');

  await button(page, 'Draw').click();
  await gm.goTo(page, 'Run');
  await expect(gm.logLines(page)).toContainText(/New table.*GM only/);
});

test('several pasted names are several people, and Print keeps its choices', async ({ page }) => {
  await gm.goTo(page, 'Cast');
  await gm.paste(page.getByLabel('Name to add'), 'Birch\r\nCedar\r\n');
  await button(page.getByRole('dialog'), /^Add 2/).click();
  await expect(page.getByRole('navigation', { name: 'Cast' })).toHaveText(/^\s*Characters.*Birch.*Cedar\s*$/);

  await gm.goTo(page, 'Print');
  await page.getByLabel('The players’ copy').check();
  await page
    .getByRole('checkbox', { name: /^Reference/ })
    .first()
    .check();
  const preview = page.frameLocator('iframe').locator('html');
  await gm.goTo(page, 'Run');
  await gm.goTo(page, 'Print');
  await expect(page.getByLabel('The players’ copy')).toBeChecked();
  await expect(page.getByRole('checkbox', { name: /^Reference/ }).first()).toBeChecked();
  await expect(preview).toContainText('Birch');

  await page.setViewportSize({ width: 1024, height: 640 });
  const [frame, sheet] = [page.locator('iframe'), preview.locator('main')];
  await expect
    .poll(async () => (await frame.boundingBox()).width - (await sheet.boundingBox()).width)
    .toBeGreaterThan(0);
});

test('a result is shown in passing only while the log is out of sight', async ({ page }) => {
  const echo = page.getByRole('status').filter({ hasText: /d1\+6 · 7/ });
  await gm.say(page, 'd1+6');
  await expect(gm.logLines(page)).toContainText('= 7');
  await expect(echo).toBeHidden();
  await page.setViewportSize({ width: 683, height: 384 });
  await gm.region(page, 'Stage').getByRole('button').first().focus();
  await expect(gm.logLines(page)).not.toBeInViewport();
  await page.keyboard.press('r');
  await expect(echo).toBeInViewport();
});
