import * as gm from './console';
import { button, goTo } from './console';
import { expect, test } from './fixtures';
import { expectAccessible } from './looks';

const editor = (page) => page.getByRole('textbox', { name: 'Text, in Markdown' });
const name = (page) => page.getByRole('textbox', { name: 'Name', exact: true });

test.beforeEach(({ app, page }) => gm.startAtTheQuay(app, page));

test('a link is completed, shows its card, follows a rename and leads back', async ({ page }) => {
  await goTo(page, 'Notes');
  await button(page, 'New note').click();
  await expect(name(page)).toBeFocused();
  await page.keyboard.type('Clues\n');
  await editor(page).click();
  await page.keyboard.type('Ask [[dab');
  await page.getByRole('option', { name: 'Nan Dabchick' }).click();
  await page.keyboard.type(' about [[The sluice]]. Hush: ');
  await button(page, /^GM only/).click();
  await page.keyboard.type('she lies');
  const read = page.getByRole('article', { name: 'Clues' });
  await expect(read.locator('.gm-only')).toHaveText('she lies');
  await expectAccessible(page, 'The note editor');

  await button(read, 'Nan Dabchick').hover();
  await expect(page.locator('.link-card')).toContainText('Deaf when it suits her');
  await button(read, 'Nan Dabchick').click();
  await expect(name(page)).toHaveValue('Nan Dabchick');
  await name(page).fill('Old Nan');
  await page.keyboard.press('Enter');
  await page.getByRole('navigation', { name: 'Mentioned in' }).getByRole('link', { name: 'Clues' }).click();
  await expect(editor(page)).toContainText('Ask [[Old Nan]]');

  await button(read, 'The sluice').click();
  await expect(name(page)).toHaveValue('The sluice');
});

test('a pasted picture is kept in the note, and Ctrl+Z there undoes only the typing', async ({
  page,
  context,
}) => {
  await goTo(page, 'Notes');
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate(async () => {
    const canvas = new OffscreenCanvas(40, 20);
    canvas.getContext('2d').fillRect(0, 0, 40, 20);
    await navigator.clipboard.write([new ClipboardItem({ 'image/png': await canvas.convertToBlob() })]);
  });
  await editor(page).click();
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.press('ControlOrMeta+v');
  await expect(page.getByRole('article').locator('img')).toHaveJSProperty('naturalWidth', 40);
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type('hn');
  await expect(page.getByRole('article')).toContainText('hn');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByRole('article')).not.toContainText('hn');
  await page.reload();
  await expect(page.getByRole('article').locator('img')).toHaveJSProperty('naturalWidth', 40);
});

test('a session pack and a log go into one PDF, in which no card is cut across pages', async ({ page }) => {
  await goTo(page, 'Prep');
  const likely = gm.region(page, 'Likely scenes').getByRole('checkbox');
  await expect(likely.first()).toHaveAccessibleName('Midnight on Tallow Quay');
  await expectAccessible(page, 'preparing a session');
  for (const other of (await likely.all()).slice(1)) await other.uncheck();
  await button(page, 'Print the session pack').click();
  await expect(page.getByRole('group', { name: 'Cast cards' })).toContainText('10 of 10');
  await page.getByRole('checkbox', { name: 'Session logs' }).check();
  const pages = gm.pdfPages(await gm.download(page, 'Save PDF'));
  expect(pages.join()).toMatch(
    /Likely scenes.*Midnight on Tallow Quay.*Trouble on the quay.*Wren.*Twenty crowns.*Old Patience.*Keeping and dropping/,
  );
  for (const card of [
    /Tobit.*knows its flaw/,
    /Tollmen.*take a bribe/,
    /Harbourmaster Crake.*sold the bell himself/,
  ]) {
    expect(pages).toContainEqual(expect.stringMatching(card));
  }

  await page.getByLabel('The players’ copy').check();
  await expect(page.getByRole('group', { name: 'Cast cards' })).toContainText('9 of 9');
  const theirs = gm.pdfPages(await gm.download(page, 'Save PDF')).join();
  expect(theirs).toContain('Twenty crowns');
  expect(theirs).not.toMatch(/grey passenger|bribe|sold the bell|Crake wrote|buyer bolts/);
});
