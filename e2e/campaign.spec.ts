import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import * as gm from './console';
import { button, logLines } from './console';
import { expect, test } from './fixtures';

const line = (page, text) => logLines(page).getByRole('listitem').filter({ hasText: text });

async function onLine(page, text, item) {
  await button(line(page, text), 'More for this line').click();
  await page.getByRole('menuitem', { name: item }).click();
}

test.beforeEach(async ({ app, page }) => {
  await app.start();
  await gm.newCampaign(page, 'Salt');
});

test('a campaign is renamed, closed and opened again, and Undo reaches back past that', async ({ page }) => {
  await gm.fromMenu(page, 'Salt', 'Rename');
  await page.getByRole('dialog').getByLabel('Name').fill('Pepper');
  await page.keyboard.press('Enter');
  await gm.fromMenu(page, 'Pepper', 'Close');
  await button(page, 'Open a campaign').click();
  await button(page.getByRole('dialog'), /^Salt/).click();
  await expect(page).toHaveTitle('Pepper · Followspot');
  await gm.undoButton(page).click();
  await expect(page).toHaveTitle('Salt · Followspot');
});

test('a file that is no campaign is refused by name, and left alone', async ({ app, page }) => {
  const file = path.join(app.home, 'campaigns', 'Shopping.followspot');
  writeFileSync(file, 'eggs');
  await gm.fromMenu(page, 'Salt', 'Open');
  await button(page.getByRole('dialog'), /^Shopping/).click();
  await expect(page.getByText('“Shopping.followspot” is not a Followspot campaign')).toBeVisible();
  await expect(page).toHaveTitle('Salt · Followspot');
  expect(readFileSync(file, 'utf8')).toBe('eggs');
});

test('what a script does to the open campaign shows in the window', async ({ app, page }) => {
  await app.cli('call', 'campaigns/Salt.followspot', 'log.note', '{"text": "From a script"}');
  await expect(logLines(page)).toContainText('From a script');
});

test('a forgotten session starts from an earlier line, and exports with or without secrets', async ({
  page,
}) => {
  for (const text of ['Buy snacks', 'The ferry is lat']) {
    await gm.say(page, text);
    await expect(line(page, text)).toBeVisible();
  }
  await gm.logBox(page).fill('The ferryman is the thief');
  await page.keyboard.press('Shift+Enter');
  await expect(line(page, 'thief')).toContainText('GM only');
  await onLine(page, 'is lat', 'Start the session from here');
  await expect(page.getByRole('banner')).toContainText('Session 1');
  await onLine(page, 'is lat', 'Correct');
  await page.getByLabel('Correct the note').fill('The ferry is late');
  await page.keyboard.press('Enter');
  await expect(line(page, 'is late')).toBeVisible();

  await page.keyboard.press('b');
  await button(page, /^End the break/).click();
  await button(page, 'End the session').click();
  await button(page, 'Export the log').click();
  const session = readFileSync(await gm.download(page, 'Save'), 'utf8');
  expect(session).toMatch(/ferry is late[^]*thief/);
  expect(session).not.toContain('snacks');

  for (const format of ['Markdown', 'HTML', 'CSV', 'JSON']) {
    const safe = await gm.exportedLog(page, format, 'Safe for players');
    expect(safe).toContain('The ferry is late');
    expect(safe).not.toContain('thief');
  }
  await page.getByRole('radio', { name: 'GM only' }).check();
  await expect(line(page, 'is late')).toBeHidden();
  await expect(line(page, 'thief')).toBeVisible();
  await button(page, 'Between sessions').click();
  await page.getByRole('radio', { name: 'Both' }).check();
  await expect(line(page, 'snacks')).toBeVisible();
  await expect(line(page, 'thief')).toBeHidden();
});
