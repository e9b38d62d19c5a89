import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import getPort from 'get-port';
import { button, fromMenu, goTo, logBox, logLines, region, say } from './console';
import { expect, test } from './fixtures';
import { expectAccessible } from './looks';

const NAME = 'The Bell of Tallow Quay';
const bar = (page) => page.getByRole('alert').first();
const dialog = (page, name) => page.getByRole('dialog', { name });

/** Starts on a demo that the server makes itself. */
async function begin(app, page, { port = 0 } = {}) {
  const file = path.join(app.home, 'Bell.followspot');
  await app.start(undefined, { port, visit: false });
  await app.call('campaign.create', { game: 'any', demo: true, path: file });
  await page.goto(app.url);
  return file;
}

/** Starts on a demo that was made elsewhere, and waits for the backup that is made as it opens. */
async function beginBackedUp(app) {
  const file = path.join(app.home, 'Bell.followspot');
  await app.cli('new', file, '--game', 'any', '--demo');
  await app.start(file);
  await expect
    .poll(async () => (await app.call('backups.all')).backups.length, { timeout: 30_000 })
    .toBeGreaterThan(0);
  return file;
}

async function secretBox(page) {
  await goTo(page, 'Cast');
  await page.getByRole('link', { name: 'Mab' }).click();
  await expect(page.getByRole('textbox', { name: 'Name', exact: true })).toHaveValue('Mab');
  return page.getByRole('textbox', { name: /secret/i });
}

/** Searches the file from another process, so that only what is really stored is found. */
async function found(app, file, text) {
  const { stdout } = await app.cli('call', file, 'search', JSON.stringify({ text }));
  return JSON.parse(stdout).value.map(({ name }) => name);
}

test('the backup made on opening is restored in a click, and the restore is taken back', async ({
  app,
  page,
}) => {
  await beginBackedUp(app);
  await say(page, 'A later line');
  await expect(logLines(page)).toContainText('A later line');

  const restore = async (reason) => {
    await fromMenu(page, NAME, 'Backups');
    // The oldest. A line said within two seconds of opening is in a second backup with the same reason.
    const row = dialog(page, 'Backups').getByRole('listitem').filter({ hasText: reason }).last();
    await expect(row).toContainText('23 in the cast');
    await expectAccessible(page, 'Backups');
    await button(row, 'Restore').click();
  };
  await restore('On opening');
  await expect(logLines(page)).not.toContainText('A later line');
  await restore('Before a restore');
  await expect(logLines(page)).toContainText('A later line');

  await fromMenu(page, NAME, 'Save a copy');
  await button(page, 'Save the copy').click();
  await expect(page.getByText(/Saved .*Bell copy.followspot/)).toBeVisible();
  expect(await found(app, path.join(app.home, 'campaigns/Bell copy.followspot'), 'later line')).toHaveLength(
    1,
  );
});

test('a damaged campaign offers its last backup, on screen and on the command line', async ({
  app,
  page,
}) => {
  const file = await beginBackedUp(app);
  await app.kill();
  const half = readFileSync(file).subarray(0, 9000);
  writeFileSync(file, half);
  expect((await app.cli('export', file)).stderr).toMatch(/is damaged.*last good backup/);

  await app.start();
  await button(page, /Bell.followspot/).click();
  await expect(dialog(page, 'Backups')).toContainText('is damaged');
  await button(page, 'Restore').click();
  await expect(page.getByRole('heading', { name: NAME })).toBeVisible();

  expect((await app.cli('backups', file)).stdout).toMatch(/^1 .*23 in the cast/m);
  expect((await app.cli('restore', file)).stdout).toMatch(/Bell restored 2.followspot/);
  expect(readFileSync(file).equals(half)).toBe(true);
});

test('with the file deleted, nothing shows as saved, and play and typing go on in a copy', async ({
  app,
  page,
}) => {
  const file = await begin(app, page);
  const secret = await secretBox(page);
  rmSync(file);
  await expect(bar(page)).toContainText('moved or deleted');
  const hidden = page.getByRole('checkbox', { name: /Hid/ });
  await hidden.click();
  await expect(hidden).not.toBeChecked();
  await secret.fill('She sank the ferry');
  await expect(secret).toHaveAttribute('aria-invalid', 'true');
  await expectAccessible(page, 'A missing file');

  await button(page, 'Your typing is kept').click();
  await expect(dialog(page, /not saved yet/).getByRole('textbox')).toHaveValue('She sank the ferry');
  await page.reload();
  await goTo(page, 'Run');
  await expect(region(page, 'Log')).toContainText('not saved');

  await button(page, 'Carry on in a copy').click();
  await button(page, 'Save it and carry on').click();
  await expect(region(page, 'Log').getByText('Saved', { exact: true })).toBeVisible();
  expect(await found(app, path.join(app.home, 'campaigns/Bell copy.followspot'), 'sank the ferry')).toEqual([
    'Mab',
  ]);
  expect(existsSync(file)).toBe(false);
});

test('typing that could not be saved waits for its own campaign while another is played', async ({
  app,
  page,
}) => {
  const file = await begin(app, page);
  const secret = await secretBox(page);
  renameSync(file, `${file}.away`);
  await secret.fill('She sank the ferry');
  await expect(button(page, 'Your typing is kept')).toBeVisible();
  await fromMenu(page, NAME, 'New campaign');
  await button(page, 'Create').click();
  await expect(region(page, 'Log').getByText('Saved', { exact: true })).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);

  renameSync(`${file}.away`, file);
  await fromMenu(page, 'New campaign', 'Close the campaign');
  await button(page, /Bell.followspot/).click();
  await expect.poll(() => found(app, file, 'sank the ferry')).toEqual(['Mab']);
});

for (const [mishap, spoil, words] of [
  ['an older copy', (file, older) => writeFileSync(file, older), 'lacks your latest actions'],
  ['junk', (file) => writeFileSync(file, 'Eggs, rope, lamp oil'), 'is not a Followspot campaign'],
]) {
  test(`with ${mishap} written over the file, every action is one click away`, async ({ app, page }) => {
    const file = await begin(app, page);
    const older = readFileSync(file);
    await say(page, 'A later line');
    await expect(logLines(page)).toContainText('A later line');
    spoil(file, older);
    await expect(bar(page)).toContainText(words);
    await page.reload();
    await expect(bar(page)).toContainText(words);
    await expectAccessible(page, 'An overwritten file');
    await button(page, 'Bring my work back').dblclick();
    await expect(logLines(page)).toContainText('A later line');
    await expect(button(page, 'Bring my work back')).toHaveCount(0);
  });
}

test('what is typed while the server is down is saved when it is back, in a new window', async ({
  app,
  page,
  context,
}) => {
  const port = await getPort();
  const file = await begin(app, page, { port });
  await logBox(page).fill('Half a thought');
  const secret = await secretBox(page);
  await app.kill();
  await expect(bar(page)).toContainText('not answering');
  await secret.fill('She sank the ferry');
  await page.goto('about:blank');

  await app.start(file, { port });
  await expect(page.getByText('What you were typing is saved now.')).toBeVisible();
  expect(await found(app, file, 'sank the ferry')).toEqual(['Mab']);
  const another = await context.newPage();
  await another.goto(app.url);
  await expect(logBox(another)).toHaveValue('Half a thought');
});

test('a note is kept when its window is closed in the middle of a word', async ({ app, page, context }) => {
  const file = await begin(app, page);
  await goTo(page, 'Notes');
  await page.getByRole('textbox', { name: 'Text, in Markdown' }).click();
  await page.keyboard.insertText('quicksilv');
  await page.close({ runBeforeUnload: true });
  await (await context.newPage()).goto(app.url);
  await expect.poll(() => found(app, file, 'quicksilv')).toHaveLength(1);
});

test('a script and the console work on one campaign at once', async ({ app, page }) => {
  const file = await begin(app, page);
  const script = app.script(file);
  const scripted = (async () => {
    for (let line = 1; line <= 15; line++) await script.call('log.note', { text: `Scripted ${line}.` });
  })();
  for (let line = 1; line <= 5; line++) await say(page, `Typed line ${line}.`);
  await scripted;
  await expect(logLines(page).getByText(/Scripted \d+|Typed line/)).toHaveCount(20);
  expect(await script.call('search', { text: 'Typed line' })).toHaveLength(5);
  await expect(page.getByRole('alert')).toHaveCount(0);
});
