import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect } from './fixtures';
import { settled } from './settled';

/** What a GM does in the window, in the words that the tests use. */

export const GAMES = ['fantasy-world', 'world-vs-hero', 'fayrewood', 'carrington', 'action-points', 'any'];

export const button = (within, name) => within.getByRole('button', { name, exact: typeof name === 'string' });
export const region = (page, name) => page.getByRole('region', { name, exact: true });
export const logLines = (page) => page.getByRole('log');
export const logBox = (page) => page.getByLabel('Type a note, or dice');
export const queue = (page) => page.getByRole('list', { name: 'Queue' }).getByRole('listitem');
export const whoIsOn = (page) => queue(page).and(page.locator('[aria-current=true]'));
export const undoButton = (page) => page.getByRole('banner').getByRole('button', { name: /^Undo/ });

const rail = (page) => page.getByRole('navigation', { name: 'Screens' });

/** The screens that no game has a part in. World vs. Hero alone has one in Lists. */
const SAME_IN_EVERY_GAME = ['Lists', 'Notes', 'Prep', 'Print'];

/** Every screen of Any game, and of another game those that it has a part in. */
export async function screensOf(page, game) {
  const isItsOwn = (screen) =>
    !SAME_IN_EVERY_GAME.includes(screen) || (screen === 'Lists' && game === 'world-vs-hero');
  const screens = await rail(page).getByRole('link').allInnerTexts();
  return game === 'any' ? screens : screens.filter(isItsOwn);
}

export async function goTo(page, screen) {
  const link = rail(page).getByRole('link', { name: screen });
  await link.click();
  await expect(link).toHaveAttribute('aria-current', 'page');
  await settled(page);
}

export async function newCampaign(page, name, game = 'Any game') {
  await button(page, 'New campaign').click();
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await page.getByRole('radio', { name: game }).check();
  await button(page, 'Create').click();
  await expect(logBox(page)).toBeVisible();
  await settled(page);
}

export async function openDemo(page, game = 'Any game') {
  await button(page.getByRole('group', { name: game }), 'Open the demo').click();
  await expect(logLines(page).getByRole('listitem').first()).toBeAttached();
  await settled(page);
}

/** Starts on the demo of Any game, taken back to the scene before its fight, with cards on the table and no ruleset. */
export async function startAtTheQuay(app, page) {
  await app.startDemo('any', async () => {
    while (!/Tallow Quay/.test((await app.call('scenes.get')).name)) await app.call('history.undo');
    await app.call('ruleset.remove');
  });
  await expect(region(page, 'Whoever is on')).toBeHidden();
  await expect(region(page, 'Card tableau')).toBeVisible();
}

/** Types into the picker that is open, and takes the choice with this name. */
export async function choose(page, typed, choice) {
  await page.getByRole('dialog').getByRole('combobox').fill(typed);
  await page.getByRole('option', { name: choice }).first().click();
  await expect(page.getByRole('listbox')).toBeHidden();
}

export async function fromMenu(page, menu, item) {
  await button(page, menu).click();
  await page.getByRole('menuitem', { name: item }).click();
  await expect(page.getByRole('menu')).toBeHidden();
}

export async function addToScene(page, name, kind) {
  await page.keyboard.press('a');
  await choose(page, name, kind);
  await expect(
    queue(page)
      .filter({ hasText: name.replace(/ x\d+$/, '') })
      .first(),
  ).toBeVisible();
}

export async function say(page, line) {
  await logBox(page).fill(line);
  await logBox(page).press('Enter');
}

/** A real paste, through the clipboard. */
export async function paste(field, text) {
  const page = field.page();
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await field.focus();
  await page.keyboard.press('ControlOrMeta+v');
}

/** Presses a button that saves a file, and gives where it went. */
export async function download(page, name) {
  const [file] = await Promise.all([
    page.waitForEvent('download', { timeout: 60_000 }),
    button(page, name).click(),
  ]);
  return file.path();
}

export async function exportedLog(page, ...choices) {
  await goTo(page, 'Log');
  await button(page, 'Export').click();
  for (const name of choices) await page.getByRole('dialog').getByRole('radio', { name }).check();
  return readFileSync(await download(page, 'Save'), 'utf8');
}

/** The text of each page, on one line. */
export function pdfPages(file) {
  const text = execFileSync('pdftotext', ['-raw', file, '-'], { encoding: 'utf8' });
  return text
    .split('\f')
    .slice(0, -1)
    .map((page) => page.replace(/\s+/g, ' '));
}

export const pdfFacts = (file) => execFileSync('pdfinfo', [file], { encoding: 'utf8' });

/** A drop as the system makes one, so that a folder arrives as a folder. */
export async function drop(page, ...files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: 500, y: 90, data });
}
