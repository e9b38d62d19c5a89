import { mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { MAX_IMPORT_BYTES } from '../shared/limits';
import { fixture } from '../main/testing/documents';
import { workbook } from '../main/testing/import-files';
import { button, drop, fromMenu, goTo, paste, queue, region, undoButton } from './console';
import { expect as expectSoon, test } from './fixtures';
import { expectAccessible } from './looks';

// Reading a file is seconds of real work, and many more on a machine that is busy.
const expect = expectSoon.configure({ timeout: 40_000 });

const GIF = Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64');
const found = (page) => region(page, 'What was found');
const warnings = (page) => page.getByRole('dialog').getByRole('list', { name: 'Warnings' });
const box = (page, name) => page.getByRole('textbox', { name, exact: true });
const open = (page) => fromMenu(page, 'Tin', 'Paste or import');
const listNames = async (app) => (await app.call('lists.all')).map(({ name }) => name);

function put(app, name, content) {
  const file = path.join(app.home, name);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, content);
  return file;
}

async function pick(page, files, from = 'Choose files') {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, from).click()]);
  await chooser.setFiles(files);
}

test.beforeEach(({ app }) => app.startNew('any', 'Tin'));

test('pasted cells are previewed with their gaps, and go on stage', async ({ page }) => {
  await open(page);
  await paste(
    page.getByLabel('Text to import'),
    'd6\tWeather\r\n1-2\tFog\r\n3-4\t=Rain\r\n6\t<b>Sun</b>\r\n',
  );
  await expect(warnings(page)).toContainText('No row covers a roll of 5');
  await expect(found(page).getByRole('listitem')).toHaveText(['1–2 Fog', '3–4 =Rain', '6 <b>Sun</b>']);
  await expectAccessible(page, 'previewing a list');
  await page.keyboard.press('Control+Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(region(page, 'Stage')).toContainText('Weather');
});

test('a pack that is pasted goes to Add a pack, as a dropped one does', async ({ page }) => {
  await open(page);
  await page.getByLabel('Text to import').evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File(['x'], 'Mill.followpack'));
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expect(page.getByRole('dialog', { name: 'Add a pack' })).toContainText('“Mill.followpack”');
});

test('a roster’s encoding and columns are put right, and it is updated from a newer copy', async ({
  app,
  page,
}) => {
  const roster = (age) =>
    put(
      app,
      'town.csv',
      Buffer.from(`Name;Über;Ref;Age\r\nJörg;Müller;x1;${age}\r\nElm;Owes;x2;9\r\n`, 'latin1'),
    );
  const bring = async (age) => {
    await drop(page, roster(age));
    await expect(warnings(page)).toContainText('could not be read');
    await page.getByLabel('Encoding').selectOption('Western (Windows)');
    await page.getByLabel('Über goes to').selectOption('Description');
    await page.getByLabel('Ref goes to').selectOption('Leave out');
    await expect(found(page).getByRole('group').first()).toHaveText(new RegExp(`Jörg.*Müller · Age ${age}$`));
    await expect(warnings(page)).toBeHidden();
  };
  await bring(61);
  await expectAccessible(page, 'matching columns');
  await button(page, 'Add 2 names').click();
  await expect(box(page, 'Public description')).toHaveValue('Müller');

  await bring(62);
  await expect(found(page).getByRole('group')).toContainText(['Changed', 'Already here']);
  await button(page, 'Update 1 name').click();
  await expect(page.getByText('0 new, 1 updated, 1 unchanged')).toBeVisible();
  await expect(box(page, 'Age')).toHaveValue('62');
  await undoButton(page).click();
  await expect(box(page, 'Age')).toHaveValue('61');
  await goTo(page, 'Run');
  await expect(queue(page)).toHaveCount(0);
});

for (const how of ['dropped', 'chosen']) {
  test(`a vault that is ${how} brings its notes, picture and table, as one undo`, async ({ app, page }) => {
    put(app, 'Fens/.obsidian/app.json', '{}');
    put(app, 'Fens/Board.canvas', '{}');
    put(app, 'Fens/art/map.gif', GIF);
    put(
      app,
      'Fens/Places/ferry.md',
      '# The Ferry\nAsk [[Moss]].\n\n![[map.gif]]\n\n## Tolls\n|d2|Toll|\n|-|-|\n|1-2|A song|',
    );
    put(app, 'Fens/zz/Moss.md', 'Damp.');
    const folder = path.join(app.home, 'Fens');
    await goTo(page, 'Notes');
    if (how === 'dropped') await drop(page, folder);
    else await open(page).then(() => pick(page, folder, 'Folder'));
    await expect(warnings(page).getByRole('listitem')).toHaveText([/Skipped Fens\/Board.canvas/]);
    await expectAccessible(page, 'previewing a vault');
    await button(page, 'Add 1 list and 2 notes').click();
    await expect(page.getByRole('article').locator('img')).toHaveJSProperty('naturalWidth', 1);
    expect(await listNames(app)).toEqual(['Tolls']);
    await undoButton(page).click();
    await expect(button(page, 'Write a note')).toBeVisible();
    expect(await listNames(app)).toEqual([]);
  });
}

test('a workbook’s lists are renamed, parted by column and left out', async ({ app, page }) => {
  const sheet = (...headings) => [
    ['d2', ...headings],
    ...[1, 2].map((roll) => [roll, ...headings.map(() => 'Fog')]),
  ];
  await open(page);
  await pick(page, put(app, 'prep.xlsx', workbook({ Road: sheet('Day', 'Night'), Sea: sheet('Swell') })));
  await page.getByLabel('Make a list of each column').check();
  await page.getByLabel('Import Night').uncheck();
  await page.getByLabel('Name of the list').first().fill('Dawn');
  await button(page, 'Add 2 lists').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await listNames(app)).toEqual(['Dawn', 'Swell']);
});

test('what is past a limit, ambiguous or not text is refused, with the way out', async ({ app, page }) => {
  const huge = put(app, 'huge.csv', '');
  truncateSync(huge, MAX_IMPORT_BYTES + 1);
  await open(page);
  for (const [file, message] of [
    [huge, 'larger than 50 MB. Import it in smaller parts'],
    [put(app, 'long.csv', 'Fog\n'.repeat(100_001)), 'more than 100,000 rows'],
    [put(app, 'book.pdf', '%PDF-1.7'), 'This PDF is damaged'],
    [put(app, 'who.csv', 'Moss,ferry\nElm,mill'), 'Choose Cast or Lists'],
  ]) {
    await drop(page, file);
    await expect(warnings(page)).toContainText(message);
    await expect(button(page, 'Add')).toBeDisabled();
  }
  await page.getByRole('radio', { name: 'Cast' }).check();
  await expect(button(page, 'Add 2 names')).toBeEnabled();
});

test('a long import shows its progress, and cancelling it at either step leaves nothing', async ({
  app,
  page,
}) => {
  const file = put(app, 'Sky.csv', 'Fog\n'.repeat(20_000));
  // A request is held back, so that the step is still under way however quick the machine is.
  const cancelDuring = async (command, start, label) => {
    const { promise: cancelled, resolve } = Promise.withResolvers();
    await page.route('**/api/call', async (route) => {
      if (route.request().postData()?.includes(`"${command}"`)) await cancelled;
      await route.continue();
    });
    await start();
    await expect(page.getByRole('progressbar', { name: label })).toBeVisible();
    await button(page, 'Cancel').click();
    resolve(null);
    await expect(page.getByRole('progressbar')).toBeHidden();
    await page.unrouteAll({ behavior: 'wait' });
    expect(await listNames(app)).toEqual([]);
  };
  await open(page);
  await cancelDuring('import.preview', () => pick(page, file), /Sky.csv/);
  await expect(page.getByLabel('Text to import')).toBeVisible();
  await pick(page, file);
  await cancelDuring('import.commit', () => button(page, 'Add 1 list').click(), 'Adding 1 list');
  await button(page, 'Add 1 list').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await listNames(app)).toEqual(['Sky']);
});

test('a PDF is previewed whole, and then imported by a range of its pages', async ({ app, page }) => {
  await open(page);
  await pick(page, put(app, 'stair.pdf', fixture('chromium.pdf').bytes));
  await expect(found(page)).toContainText('A ferry token');
  await box(page, 'Pages').fill('9');
  await expect(warnings(page)).toContainText('this PDF has 3 pages');
  await box(page, 'Pages').fill('3');
  await expect(found(page)).toContainText('Netter');
  await expect(found(page)).not.toContainText('A ferry token');
  await page.keyboard.press('Control+Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await listNames(app)).toEqual(expect.arrayContaining(['Name', 'Trade']));
  expect(await listNames(app)).not.toContain('Flotsam');
});

test('many finds are sifted by keyboard, and a clash with the GM’s edit is asked about', async ({
  app,
  page,
}) => {
  const write = (ferry) => {
    for (let number = 1; number <= 8; number++)
      put(app, `Fens/People/Local ${number}.md`, `Lives at ${number}.`);
    return path.dirname(put(app, 'Fens/Ferry.md', ferry));
  };
  const namesOf = async (command) => (await app.call(command)).map(({ name }) => name);

  await test.step('two of a folder come in, as cast', async () => {
    await drop(page, write('It leaves at dawn.'));
    await page.getByLabel('Filter what was found').fill('people');
    await button(page, 'Select none').click();
    await page.getByLabel('Filter what was found').focus();
    for (const key of ['ArrowDown', 'Space', 'ArrowDown', 'ArrowDown', 'Space'])
      await page.keyboard.press(key);
    await page.getByLabel('Read the selected as').selectOption('Cast');
    await button(page, 'Add 2 names and 1 note').click();
    await expect(page.getByRole('dialog')).toBeHidden();
    expect(await namesOf('cast.all')).toEqual(['Local 1', 'Local 3']);
  });

  await test.step('the file’s version replaces the GM’s only when chosen', async () => {
    const [{ id }] = await app.call('notes.all');
    await app.call('notes.update', { id, name: 'Night ferry', text: 'It has sunk.' });
    await drop(page, write('It leaves at noon.'));
    const ferry = found(page).getByRole('group', { name: 'Ferry' }).first();
    await expect(ferry).toContainText(/Night ferry.*It has sunk.*It leaves at noon/);
    await expect(ferry.getByRole('radio', { name: 'Keep both' })).toBeChecked();
    await expectAccessible(page, 'choosing between versions');
    await button(page, 'Select none').click();
    await page.getByLabel('Import Ferry').check();
    await ferry.getByRole('radio', { name: 'Replace mine' }).check();
    await button(page, 'Update 1 note').click();
    await expect(page.getByRole('dialog')).toBeHidden();
    expect(await app.call('notes.get', { id })).toMatchObject({
      name: 'Night ferry',
      text: 'It leaves at noon.',
    });
  });
});
