import { setTimeout as delay } from 'node:timers/promises';
import getPort from 'get-port';
import * as gm from './console';
import { button, logBox, logLines } from './console';
import { expect, test } from './fixtures';
import { settled } from './settled';

/** A GM who is quicker than the host, or who carries on while it is away. */

const FILE = 'Evening.followspot';

const slow = (page) => page.route('**/api/call', (route) => delay(150).then(() => route.continue()));
const lastLines = async (app, limit) => (await app.call('log.page', { limit })).lines;

test('Enter then * stars the roll, and N comes after it', async ({ app, page }) => {
  await app.startDemo('any');
  await expect(gm.queue(page).first()).toBeVisible();
  await slow(page);
  await gm.say(page, '2d6 climb');
  await page.keyboard.press('*');
  await page.keyboard.press('n');
  const tail = async () => (await lastLines(app, 3)).filter(({ kind }) => kind !== 'round').slice(-2);
  await expect.poll(tail).toMatchObject([{ kind: 'roll', mark: 'star' }, { kind: 'turn' }]);
});

test('a roll that is slow to save does not take the focus from what is typed next', async ({ app, page }) => {
  await app.startDemo('carrington');
  const before = await logLines(page).textContent();
  const { promise: typing, resolve } = Promise.withResolvers();
  await page.route('**/api/call', (route) => typing.then(() => route.continue()));
  await page.getByLabel('Real dice', { exact: true }).fill('1 1 1 1');
  await page.keyboard.press('Enter');
  await logBox(page).click();
  resolve(null);
  await expect(logLines(page)).not.toHaveText(before);
  await settled(page);
  await expect(logBox(page)).toBeFocused();
});

test('a key does not overtake the choice before it, however late the browser’s timers are', async ({
  app,
  page,
}) => {
  await app.startDemo('carrington');
  await page.evaluate(() => {
    const onTime = setTimeout;
    window.setTimeout = (work, wait, ...rest) => onTime(work, wait || 60_000, ...rest);
  });
  await page.keyboard.press('q');
  await gm.choose(page, 'shen', 'Shenanigans');
  await page.keyboard.press('Enter');
  const herRolls = logLines(page).getByRole('listitem').filter({ hasText: 'Ottoline · Taking Action' });
  await expect(herRolls.last()).toContainText('Shenanigans');

  await gm.fromMenu(page, 'More for the conflict', /New conflict/);
  await gm.say(page, 'Afterwards');
  await expect(logLines(page)).toContainText(/Shenanigans.*Turn 1.*Afterwards/);
});

test('a name or a note that is slow to save does not bring back the screen that was left', async ({
  app,
  page,
}) => {
  await app.startNew('any', 'Salt');
  for (const [screen, command, make] of [
    ['Cast', 'cast.add', () => page.getByLabel('Name to add').pressSequentially('Moss\n')],
    ['Notes', 'notes.add', () => button(page, 'New note').click()],
  ]) {
    await gm.goTo(page, screen);
    const { promise: left, resolve } = Promise.withResolvers();
    await page.route('**/api/call', async (route) => {
      if (route.request().postDataJSON().name === command) await left;
      await route.continue();
    });
    await make();
    await page.getByRole('link', { name: 'Rules' }).click();
    await expect(page).toHaveURL(/#\/rules/);
    const answered = page.waitForResponse((answer) => answer.request().postDataJSON()?.name === command);
    resolve(null);
    await answered;
    await settled(page);
    await expect(page).toHaveURL(/#\/rules/);
  }
});

test('the GM-only switch stays with its text, and holds for the palette', async ({ app, page }) => {
  await app.startDemo('any');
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
    .poll(() => lastLines(app, 2))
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
  await app.start(undefined, { port });
  await app.call('campaign.create', { game: 'any', demo: true, path: FILE });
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
  expect((await lastLines(app, 3)).map(({ gm, players }) => [gm.text, players === null])).toEqual([
    ['First', false],
    ['Second', true],
    ['Third', false],
  ]);
  await expect(logBox(page)).toHaveValue('Half of the four');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

/** Sends a press twice. Each says when it was made, so they are 200 ms apart however slowly a busy machine sends them. */
async function twice(page, method, events) {
  const session = await page.context().newCDPSession(page);
  const began = Date.now();
  for (const count of [1, 2]) {
    if (count === 2) await delay(200);
    const timestamp = (began + (count - 1) * 200) / 1000;
    for (const event of events(count)) await session.send(method, { ...event, timestamp });
  }
}

async function clickTwice(control) {
  await control.hover();
  const { x, y, width, height } = await control.boundingBox();
  const spot = { x: x + width / 2, y: y + height / 2, button: 'left' };
  await twice(control.page(), 'Input.dispatchMouseEvent', (clickCount) =>
    ['mousePressed', 'mouseReleased'].map((type) => ({ type, ...spot, clickCount })),
  );
}

/** Then adds a line to the log, by which time all that the presses sent has arrived. */
async function enterTwice(page) {
  const key = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 13 };
  await twice(page, 'Input.dispatchKeyEvent', () => [
    { type: 'keyDown', ...key, text: '\r' },
    { type: 'keyUp', ...key },
  ]);
  await expect(page.getByRole('dialog')).toBeHidden();
  await gm.say(page, 'Afterwards');
  await expect(logLines(page)).toContainText('Afterwards');
}

test('a second Enter does not roll again, and a double click makes one thing', async ({ app, page }) => {
  await app.startDemo('carrington');
  const rolls = async () => (await app.call('log.page', { kinds: ['roll'], limit: 999 })).lines.length;
  const before = await rolls();
  await expect(gm.region(page, 'The roll')).toBeVisible();
  await page.keyboard.press('t');
  await enterTwice(page);
  expect(await rolls()).toBe(before + 1);

  const notes = (await app.call('notes.all')).length;
  await gm.goTo(page, 'Notes');
  await clickTwice(button(page, 'New note'));
  await gm.goTo(page, 'Run');
  await gm.say(page, 'Later still');
  await expect(logLines(page)).toContainText('Later still');
  expect(await app.call('notes.all')).toHaveLength(notes + 1);
});

test('Fantasy World’s forms keep their typing through Esc, Enter and an undo', async ({ app, page }) => {
  await app.startDemo('fantasy-world');
  await gm.fromMenu(page, 'Between fights', 'New Protagonist');
  await button(page.getByRole('dialog'), /^Captain/).click();
  await page.getByLabel('Blood').fill('Half giant');
  await page.keyboard.press('Escape');
  await gm.fromMenu(page, 'Between fights', 'New Protagonist');
  await expect(page.getByLabel('Blood')).toHaveValue('Half giant');
  await page.keyboard.press('Escape');

  await gm.fromMenu(page, 'Between fights', 'End of Session');
  await page.getByRole('checkbox', { name: /^End session/ }).uncheck();
  const issue = page.getByLabel('Wording of the Issue').first();
  await issue.fill('Find the ferry');
  await enterTwice(page);
  const party = (await app.call('cast.page', { kind: 'pc' })).items;
  expect(party.map(({ sheet }) => sheet.issue)).toContain('Find the ferry');
  expect(await lastLines(app, 2)).toMatchObject([{ gm: { title: 'End of Session' } }, { kind: 'note' }]);

  await gm.undoButton(page).dblclick();
  await expect(gm.undoButton(page)).not.toContainText(/note|End of Session/);
  await gm.fromMenu(page, 'Between fights', 'End of Session');
  await expect(issue).toHaveValue('Find the ferry');
});

test('undoing a round brings back its opening and its cards', async ({ app, page }) => {
  await app.startDemo('world-vs-hero');
  const { adventure } = await app.call('world-vs-hero.table');
  await app.call('world-vs-hero.bringToTable', { id: adventure.id, afresh: true });
  await page.getByLabel('The opening scene').fill('By the night train');
  await page.getByLabel('Real cards').fill('2D 5C 7H 9S 3S');
  await page.keyboard.press('Enter');
  await expect(gm.region(page, 'Tableau')).toBeVisible();
  await gm.undoButton(page).click();
  await expect(page.getByLabel('The opening scene')).toHaveValue('By the night train');
  await expect(page.getByLabel('Real cards')).toHaveValue('2D 5C 7H 9S 3S');
});

test('quick edits to a sheet all hold', async ({ app, page }) => {
  await app.startDemo('fayrewood');
  const { id } = await app.call('cast.add', { name: 'Quill', kind: 'pc' });
  await app.call('sheet.addItems', { id, key: 'skills', text: 'Spear 1, Lore 1, Song 1' });
  await page.goto(`${app.url.split('#')[0]}#/cast/${id}`);
  await expect(button(page, 'Remove Song')).toBeVisible();
  await slow(page);
  await page.getByLabel('Name of Lore').fill('Herb lore');
  await page.getByLabel('Name of Lore').blur();
  await page.getByRole('combobox', { name: /^Level of (Herb l|L)ore$/ }).selectOption('3');
  await button(page, 'Remove Spear').click();
  await page.getByLabel('Add a Tag').pressSequentially('tall\nlame\n');
  await expect
    .poll(() => app.call('cast.get', { id }))
    .toMatchObject({
      tags: ['tall', 'lame'],
      sheet: { skills: [{ name: 'Herb lore', level: 3 }, { name: 'Song' }] },
    });
});

test('two tabs on one note lose nothing, and text past the limit is kept', async ({ app, page, context }) => {
  await app.startDemo('any');
  const { id } = await app.call('notes.add', { name: 'Plot', text: 'One\n\nTwo' });
  const tabs = [page, await context.newPage()];
  const editors = tabs.map((tab) => tab.getByRole('textbox', { name: 'Text, in Markdown' }));
  let release;
  const held = new Promise((resolve) => (release = resolve));
  for (const [at, tab] of tabs.entries()) {
    await tab.goto(`${app.url.split('#')[0]}#/notes/${id}`);
    await expect(editors[at]).toContainText('Two');
    await tab.route('**/api/call', (route) => held.then(() => route.continue()));
    await editors[at].press(at === 0 ? 'ControlOrMeta+Home' : 'ControlOrMeta+End');
    await tab.keyboard.type(at === 0 ? 'Top ' : ' tail');
  }
  release();
  for (const editor of editors) await expect(editor).toHaveText(/^Top One\s*Two tail$/);

  await editors[0].press('ControlOrMeta+End');
  await gm.paste(editors[0], `\n${'word\n'.repeat(40_000)}`);
  const warning = page.getByRole('main').getByText('over the limit of 200,000 characters');
  await expect(warning).toBeVisible();
  await expect(button(page, 'Your typing is kept')).toBeVisible();
  await page.reload();
  await expect(warning).toBeVisible();
  await editors[0].press('ControlOrMeta+End');
  for (let lines = 0; lines < 5; lines++) await page.keyboard.press('Shift+ArrowUp');
  await page.keyboard.press('Backspace');
  await expect.poll(async () => (await app.call('notes.get', { id })).text.length).toBe(199_993);
  await expect(page.getByRole('alert').filter({ hasText: 'not saved' })).toHaveCount(0);
});
