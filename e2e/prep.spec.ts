import * as gm from './console';
import { button, goTo } from './console';
import { expect, test } from './fixtures';

const box = (page, name) => page.getByRole('textbox', { name, exact: true });
const index = (page) => page.getByRole('navigation', { name: 'Cast' }).getByRole('link');

async function add(page, kind, typed) {
  await page.getByRole('radiogroup', { name: 'Kind to add' }).getByLabel(kind).check();
  await page.getByLabel('Name to add').fill(typed);
  await page.getByLabel('Name to add').press('Enter');
  await expect(box(page, 'Name')).toHaveValue(new RegExp(`^${typed.split(' ')[0]}`));
}

test.beforeEach(({ app }) => app.startNew('any', 'Salt'));

test('an NPC’s card saves itself, and is whole after a kill', async ({ app, page }) => {
  await goTo(page, 'Cast');
  await add(page, 'NPC', 'Moss');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Choose a portrait').click(),
  ]);
  await chooser.setFiles({ name: 'moss.png', mimeType: 'image/png', buffer: await page.screenshot() });
  await expect(button(page, 'Choose a portrait').locator('img')).toBeVisible();
  await box(page, 'Public description').fill('<b>Damp</b>');
  await box(page, 'GM secret').fill('Owes the ferryman');
  await box(page, 'Add a Tag').fill('slow, green');
  await button(page, 'Counter').click();
  await page.keyboard.type('Debts');
  await box(page, 'Maximum').fill('3');
  await page.keyboard.press('Enter');
  await page.getByRole('slider', { name: 'Debts' }).locator('i').nth(1).click();
  await button(page, 'Field').click();
  await page.keyboard.type('Voice');
  await box(page, 'Value').fill('A whisper');
  await page.keyboard.press('Enter');
  await expect(box(page, 'Voice')).toBeVisible();

  await app.kill();
  await app.start('campaigns/Salt.followspot');
  await goTo(page, 'Cast');
  await expect(box(page, 'Public description')).toHaveValue('<b>Damp</b>');
  await expect(box(page, 'GM secret')).toHaveValue('Owes the ferryman');
  await expect(box(page, 'Voice')).toHaveValue('A whisper');
  await expect(button(page, /^Remove the Tag/)).toHaveCount(2);
  await expect(page.getByRole('slider', { name: 'Debts' })).toHaveAttribute('aria-valuetext', '2 of 3');
  await expect(button(page, 'Choose a portrait').locator('img')).toHaveJSProperty('naturalWidth', 1024);
});

test('the cast is numbered, duplicated, filtered and archived', async ({ page }) => {
  await goTo(page, 'Cast');
  await add(page, 'NPC', 'Moss');
  await add(page, 'NPC', 'Guard x2');
  await button(page, 'Duplicate').click();
  await gm.choose(page, '', 'Make a numbered copy');
  await expect(index(page)).toHaveText(['Guard 1', 'Guard 2', 'Guard 3', 'Moss']);
  await expect(box(page, 'Name')).toHaveValue('Guard 3');
  await gm.fromMenu(page, 'More', 'Archive');
  await page.getByLabel('Filter the cast').fill('gua');
  await expect(index(page)).toHaveText(['Guard 1', 'Guard 2']);
  await button(page, 'Show the archive').click();
  await expect(index(page)).toHaveText(['Guard 3']);
});

test('a group is split with a named member, and merged again', async ({ page }) => {
  await goTo(page, 'Cast');
  await add(page, 'Group', 'Wolves x6');
  await box(page, 'Name a member').fill('One-ear');
  await page.keyboard.press('Enter');
  await button(page, 'Split').click();
  await page.getByLabel('How many go').fill('2');
  await page.getByLabel('Their name').fill('Scouts');
  await page.getByLabel('One-ear goes too').check();
  await button(page, 'Split off').click();
  await expect(box(page, 'Head count')).toHaveValue('4');
  await expect(page.getByRole('list', { name: 'Named members' })).toBeHidden();

  await button(page, 'Merge in').click();
  await gm.choose(page, 'sco', 'Scouts');
  await expect(box(page, 'Head count')).toHaveValue('6');
  await expect(page.getByRole('list', { name: 'Named members' })).toContainText('One-ear');
});

test('a table is typed and pasted like a spreadsheet, and shows its chances and gaps', async ({ page }) => {
  await goTo(page, 'Lists');
  await button(page, 'New table').click();
  await expect(box(page, 'Name')).toBeFocused();
  await page.keyboard.type('Weather\n');
  await box(page, 'Row 1').click();
  await page.keyboard.type('Fog\nRain\n');
  await gm.paste(box(page, 'Row 3'), 'Hail\r\nSleet\r\nSun\r\nGale\r\nCalm\r\n');
  await expect(box(page, 'Dice')).toHaveValue('d7');
  await expect(box(page, 'Row 2')).toHaveValue('Rain');
  await expect(box(page, 'Row 7')).toHaveValue('Calm');
  await expect(page.getByRole('row').last()).toContainText('14.3%');

  await box(page, 'Dice').fill('d8');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('list', { name: 'Warnings' })).toContainText('8');
  await box(page, 'Totals of row 7').fill('7-8');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('row').last()).toContainText('25%');
  await expect(page.getByRole('list', { name: 'Warnings' })).toBeHidden();
});

test('a split entry brings someone on stage when it is drawn', async ({ page }) => {
  await goTo(page, 'Cast');
  await add(page, 'NPC', 'Moss');
  await goTo(page, 'Lists');
  await button(page, 'New conflict list').click();
  await button(page, 'Split 5 into black and red').click();
  await box(page, 'Row 5R').fill('A knock at the door');
  await button(page, 'Link row 5R').click();
  await gm.choose(page, 'moss', 'Moss');
  await button(page, 'Real card').click();
  await gm.choose(page, '5d', 'Draw');
  await goTo(page, 'Run');
  await expect(gm.logLines(page)).toContainText('A knock at the door');
  await expect(gm.whoIsOn(page)).toContainText('Moss');
});

test('a handout is written, previewed and printed on both papers, and its HTML stays text', async ({
  page,
}) => {
  await goTo(page, 'Notes');
  await button(page, 'Write a note').click();
  await box(page, 'Text, in Markdown').fill('**Wanted** <img src=x>');
  await expect(page.getByRole('article').locator('strong')).toHaveText('Wanted');
  await page.getByLabel('Handout', { exact: true }).check();
  await button(page, 'Print').click();
  await expect(page.frameLocator('iframe').locator('body')).toContainText('Wanted <img src=x>');
  for (const [paper, size] of [
    ['A4', /\(A4\)/],
    ['Letter', /\(letter\)/],
  ]) {
    await page.getByRole('radio', { name: paper }).check();
    const file = await gm.download(page, 'Save PDF');
    expect(gm.pdfPages(file)).toEqual([expect.stringContaining('Wanted <img src=x>')]);
    expect(gm.pdfFacts(file)).toMatch(size);
  }
});
