import * as gm from './console';
import { button, region } from './console';
import { expect } from './fixtures';
import { expectAccessible } from './looks';
import { tab, test, turnPhonesOn } from './players';

/** Whose secrets are whose is tested in Vitest. These are the controls and the looks. */

test.beforeEach(({ app }) => app.startNew('any', 'Fens'));

test('secrets show in one style, a draw waits for Tell, and H leaves none in the page', async ({
  page,
  ask,
}) => {
  await ask('scenes.add', { name: 'The last room' });
  const { value: list } = await ask('lists.add', { name: 'Road', dice: 'd2' });
  for (const { id } of (await ask('lists.get', list)).value.rows)
    await ask('lists.setRow', { ...list, row: id, text: 'A monk. %%He is the killer.%%' });
  await gm.addToScene(page, 'Ash', 'New character');
  const { value: moss } = await ask('cast.add', { name: 'Moss %%the traitor%%', kind: 'npc' });
  await ask('spotlight.join', { id: moss.id });
  await gm.say(page, 'Dusk falls. <!-- The bridge is cut. -->');
  await page.keyboard.press('l');
  await gm.choose(page, 'road', 'Road');

  const draw = gm.logLines(page).getByRole('listitem').filter({ hasText: 'A monk' });
  await expect(draw).toContainText('GM only');
  await expect(draw.locator('.gm-only')).toHaveText('He is the killer.');
  await expect(gm.queue(page).locator('.gm-only')).toHaveText('the traitor');
  await expect(page.locator('body')).not.toContainText(/%%|<!--/);
  await expectAccessible(page, 'Run, with secrets in its text');
  await page.keyboard.press('!');
  await expect(button(draw, /Tell/)).toBeHidden();
  expect((await ask('player.view')).value.log.at(-1).text).toBe('A monk.');

  await ask('cast.update', { id: moss.id, name: 'Mossback %%the spy%%' });
  await expect(gm.queue(page).last()).toContainText('Mossback the spy');
  await page.keyboard.press('h');
  await expect(gm.queue(page).last()).not.toContainText('spy');
  await page.keyboard.press('e');
  await expect(page.getByRole('dialog')).toContainText('Your other scenes are hidden');
  expect(await page.content()).not.toMatch(/last room|the spy|traitor|killer|bridge is cut/);
  await page.keyboard.press('Escape');
  await page.keyboard.press('h');
  await expect(gm.queue(page).last()).toContainText('Mossback the spy');
});

test('text that is edited with secrets hidden keeps its secrets', async ({ page, ask }) => {
  const { id } = (await ask('scenes.get')).value;
  await ask('scenes.update', { id, name: 'Mill %%a trap%%' });
  const name = page.getByLabel('Name of the scene');
  await expect(name).toHaveValue('Mill %%a trap%%');
  await page.keyboard.press('h');
  await expect(name).toHaveValue('Mill');
  await name.fill('Old mill');
  await name.press('Enter');
  await expect.poll(async () => (await ask('scenes.get')).value.name).toBe('Old mill %%a trap%%');
  await expect(name).toHaveValue('Old mill');
});

test('the editor points to a mark with no partner, and its key joins secrets', async ({ page, ask }) => {
  const { value: note } = await ask('notes.add', { name: 'Letter', text: 'Come. %%She lies.%% At dusk.' });
  await gm.goTo(page, 'Notes');
  await page.getByRole('link', { name: 'Letter' }).click();
  const editor = page.getByRole('textbox', { name: /Markdown|text/i }).last();
  await editor.click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('ControlOrMeta+g');
  await expect(editor).toHaveText('%%Come. She lies. At dusk.%%');
  await expect.poll(async () => (await ask('notes.get', { ...note, players: true })).value.text).toBe('');

  await editor.fill('Come.\n%%One.%%\nAt dusk.%% Then.\n%%Two.%%');
  await expect(
    page.getByText(/most likely the one on line 3\. The players get nothing from line 2 on/),
  ).toBeVisible();
  await button(page, 'Show me').click();
  await expect(editor).toBeFocused();
});

test('a phone keeps its character, and another gets it only when the GM agrees', async ({
  page,
  ask,
  newPhone,
}) => {
  await ask('cast.add', { name: 'Ash', kind: 'pc' });
  await ask('notes.give', (await ask('notes.add', { name: 'Letter', text: 'You are the heir.' })).value);
  const address = await turnPhonesOn(page);
  const [first, second] = [await newPhone(address), await newPhone(address)];
  await button(first, /Ash/).click();
  await expect(button(first, 'Change')).toBeVisible();
  await first.reload();
  await expect(button(first, 'Change')).toBeVisible();

  await button(second, /Ash/).click();
  await expect(second.getByRole('main')).toContainText(/Ash is on another phone.*This is phone 2/);
  await button(page, 'A phone asks for Ash').click();
  await expect(region(page, 'Phones')).toContainText(/Phone 2 asks for Ash.*Ash.*Phone 1/);
  await expectAccessible(page, 'The seats');
  await button(page, 'Move to it').click();
  await tab(second, 'Handouts');
  await expect(second.getByText('You are the heir.')).toBeVisible();
  await expect(first.getByRole('status')).toContainText('The GM has taken Ash off this phone');

  await button(page, 'Free Ash').click();
  await expect(second.getByRole('heading', { name: 'Who are you playing?' })).toBeVisible();
  await button(first, /Ash/).click();
  await expect(button(first, 'Change')).toBeVisible();
});
