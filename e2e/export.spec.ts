import { readFileSync } from 'node:fs';
import path from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { noise } from '../main/hosts/testing/pictures';
import { button, download, fromMenu, goTo, newCampaign, openDemo, region, undoButton } from './console';
import { expect, test } from './fixtures';
import { expectAccessible } from './looks';

const dialog = (page) => page.getByRole('dialog');
const campaignMenu = (page, item) => fromMenu(page, /^(Tin|Fresh)$/, item);

async function drop(target, name, bytes) {
  const dataTransfer = await target.page().evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...bytes]],
  );
  await target.dispatchEvent('drop', { dataTransfer });
}

/** Starts on a campaign called Tin: a scene with a character, a hidden NPC and a list that calls another. */
async function startOnTin(app) {
  await app.startNew('any', 'Tin', async () => {
    const { id: scene } = await app.call('scenes.add', { name: 'The Ferry' });
    await app.call('cast.add', { name: 'Ash', kind: 'pc', scene });
    await app.call('cast.add', { name: 'Eel', kind: 'npc', hidden: true, secret: 'A prince', scene });
    await app.call('cast.add', { name: 'Stranger', kind: 'npc' });
    const list = (name, text) => ({ name, dice: 'd2', rows: [{ from: 1, to: 2, text }] });
    await app.call('import.commit', { lists: [list('Finds', 'A purse of [[Coins]]')], scene });
    await app.call('import.commit', { lists: [list('Coins', '=Tin')] });
  });
}

test('a pack is made in one campaign, dropped on another, previewed, added and undone', async ({
  page,
  app,
}) => {
  await startOnTin(app);
  await campaignMenu(page, 'Make a pack');
  await expect(button(page, 'Save the pack')).toBeDisabled();
  await page.getByRole('checkbox', { name: 'The Ferry' }).check();
  const held = region(page, 'In the pack').getByRole('listitem');
  await expect(held).toHaveText([/The Ferry/, /Ash.*with The Ferry/, /Eel/, /Finds/, /Coins.*with Finds/]);
  await page.getByRole('checkbox', { name: 'Scenes bring their player characters' }).uncheck();
  await expect(held).toHaveCount(4);
  await page.getByLabel('About the pack').fill('For Sunday');
  await expectAccessible(page, 'making a pack');
  const bytes = readFileSync(await download(page, 'Save the pack'));

  await campaignMenu(page, 'Close the campaign');
  await newCampaign(page, 'Fresh');
  await drop(page.getByRole('main'), 'The Ferry.followpack', bytes);
  await expect(dialog(page)).toContainText('For Sunday');
  await expect(held).toHaveText([/The Ferry/, /Eel.*hidden/, /Finds/, /Coins/]);
  await button(page, 'Add 4 things').click();
  await expect(page.getByRole('link', { name: 'The Ferry' })).toHaveAttribute('aria-current', 'page');

  // Dropped on the import dialog, it is still taken for a pack.
  await campaignMenu(page, 'Paste or import');
  await drop(dialog(page), 'The Ferry.followpack', bytes);
  await expect(held.first()).toContainText('as The Ferry 2');
  await expectAccessible(page, 'adding a pack');
  await page.getByRole('radio', { name: 'Use mine' }).check();
  await expect(button(page, 'Nothing new to add')).toBeDisabled();
  await drop(dialog(page), 'Torn.followpack', bytes.subarray(0, 60));
  await expect(dialog(page)).toContainText('“Torn.followpack” is damaged');
  await page.keyboard.press('Escape');

  await expect(undoButton(page)).toContainText('add pack The Ferry');
  await undoButton(page).click();
  await expect(page.getByRole('link', { name: 'The Ferry' })).toBeHidden();
});

test('a pack for another game is refused by name', async ({ page, app }) => {
  await startOnTin(app);
  await app.cli('pack', 'campaigns/Tin.followspot', '--out', 'Tin.followpack');
  await campaignMenu(page, 'Close the campaign');
  await openDemo(page, 'World vs. Hero');
  await page.getByRole('banner').getByRole('heading').getByRole('button').click();
  await page.getByRole('menuitem', { name: 'Add a pack' }).click();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Choose a pack').click(),
  ]);
  await chooser.setFiles(path.join(app.home, 'Tin.followpack'));
  await expect(dialog(page)).toContainText(
    '“Tin.followpack” is a pack for Any game, and this campaign is for World vs. Hero',
  );
});

test('the campaign, a list and the cast are saved from the window', async ({ page, app }) => {
  await startOnTin(app);
  await campaignMenu(page, 'Export the campaign');
  await expect(dialog(page).getByRole('listitem').first()).toHaveText(/Cast.*3 files/);
  await expectAccessible(page, 'exporting the campaign');
  const vault = unzipSync(readFileSync(await download(page, 'Save the zip')));
  expect(strFromU8(vault['Cast/Eel.md'])).toContain('%%\n## Secret\n\nA prince\n%%');

  for (const folder of ['Tin', 'Tin 2']) {
    await campaignMenu(page, 'Export the campaign');
    await button(page, 'Save as a folder').click();
    await expect(dialog(page)).toBeHidden();
    expect(readFileSync(path.join(app.home, 'campaigns', folder, 'Cast/Eel.md'), 'utf8')).toContain(
      'A prince',
    );
    // The message stays until it is read, and with a long path it would lie over the next dialog.
    await button(page.getByRole('alert').filter({ hasText: 'Saved the folder' }), 'Dismiss').click();
  }

  await goTo(page, 'Lists');
  await page.getByRole('link', { name: 'Coins' }).click();
  await button(page, 'Export lists').click();
  await expectAccessible(page, 'exporting lists');
  expect(readFileSync(await download(page, 'Save 1 list'), 'utf8')).toBe(
    '\uFEFFd2,Coins\r\n1–2,"\'=Tin"\r\n',
  );
  await button(page, 'Export lists').click();
  await page.getByRole('checkbox', { name: 'All lists' }).check();
  await page.getByRole('radio', { name: 'Foundry JSON' }).check();
  expect(Object.keys(unzipSync(readFileSync(await download(page, 'Save 2 lists'))))).toEqual([
    'Coins.json',
    'Finds.json',
  ]);

  await goTo(page, 'Cast');
  await button(page, 'Export the cast').click();
  await page.getByRole('checkbox', { name: 'Stranger' }).uncheck();
  const cast = readFileSync(await download(page, 'Save 2 names'), 'utf8');
  expect(cast).toContain('Eel,npc,,,,A prince,,yes');
  expect(cast).not.toContain('Stranger');

  await page.keyboard.press('h');
  await campaignMenu(page, 'Make a pack');
  await expect(dialog(page)).toContainText('Secrets are hidden');
  await expect(dialog(page)).not.toContainText('Eel');
});

test('large portraits show in the preview, print, and travel in a pack', async ({ page, app }) => {
  await app.startNew('any', 'Tin', async () => {
    for (const name of ['Ash', 'Elm']) {
      const { id } = await app.call('cast.add', { name, kind: 'npc' });
      await app.call('cast.setPortrait', { id, base64: noise(2000).toString('base64') });
    }
  });

  await goTo(page, 'Print');
  const portraits = page.frameLocator('iframe').locator('image');
  await expect(portraits).toHaveCount(2);
  // This rejects if the picture could not be fetched.
  await portraits.first().evaluate((image) => image.decode());
  const pdf = readFileSync(await download(page, 'Save PDF'));
  expect(pdf.toString('latin1').match(/\/Width 600\b/g)).toHaveLength(2);
  expect(pdf.length).toBeLessThan(2 ** 20);

  await campaignMenu(page, 'Make a pack');
  for (const name of ['Ash', 'Elm']) await dialog(page).getByRole('checkbox', { name }).check();
  const pack = await download(page, 'Save the pack');
  await campaignMenu(page, 'Close the campaign');
  await newCampaign(page, 'Fresh');
  await campaignMenu(page, 'Add a pack');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Choose a pack').click(),
  ]);
  await chooser.setFiles(pack);
  await expect(dialog(page)).toContainText('With 2 pictures');
  await button(page, 'Add 2 things').click();
  await expect(undoButton(page)).toContainText('add pack');
});
