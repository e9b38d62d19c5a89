import { readFileSync } from 'node:fs';
import * as gm from './console';
import { expect, test } from './fixtures';
import { expectAccessible, expectRunToFit } from './looks';

const { button, region } = gm;
const recap = (page) => region(page, 'Recap');
const previously = (page) => page.getByRole('dialog', { name: /^Previously/ });
const line = (page, text) => gm.logLines(page).getByRole('listitem').filter({ hasText: text }).last();
const star = (page, text) => button(line(page, text), 'Star for the recap');
const SECRETS = /grey passenger|buyer bolts|Morale|forged/;

async function saved(page, item) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    gm.fromMenu(page, 'Save the recap', item),
  ]);
  return readFileSync(await file.path(), 'utf8');
}

test('an evening is starred, recapped, shared and read back at the next', async ({ app, page, context }) => {
  test.slow();
  await gm.startAtTheQuay(app, page);

  await test.step('one key stars what just happened, and one click any line', async () => {
    await gm.say(page, 'Mab cuts the rope.');
    await expect(line(page, 'cuts the rope')).toBeVisible();
    await page.keyboard.press('n');
    await page.keyboard.press('*');
    await expect(star(page, 'cuts the rope')).toHaveAttribute('aria-pressed', 'true');
    await star(page, 'Slip past').click();
    await gm.say(page, 'Who paid for the bell?');
    await expect(line(page, 'Who paid')).toContainText('Open thread');
    await expectRunToFit(page);
  });

  await test.step('ending the session opens its recap', async () => {
    await button(page, 'End the session').click();
    await expect(recap(page)).toContainText(
      /Slip past \(rolled 10\)[^]*cuts the rope[^]*Wounds: 0 → 1 of 4[^]*Morale[^]*0 → 3 of 6[^]*Who paid/,
    );
    await expect(region(page, 'Spotlight').getByRole('listitem').first()).toHaveText(
      /Player 1\s*18 min · 3\d%/,
    );
    await expectAccessible(page, 'The recap');
    await button(page, 'Export the log').click();
    await expect(page.getByRole('region', { name: 'Preview' })).toContainText('Session 1: Old Patience');
    await page.keyboard.press('Escape');
  });

  await test.step('Undo takes it away, and Redo opens it again', async () => {
    await gm.undoButton(page).click();
    await expect(recap(page)).toBeHidden();
    await gm.goTo(page, 'Run');
    await button(page, /^Redo/).click();
    await expect(recap(page)).toContainText('cuts the rope');
  });

  await test.step('the GM edits it, and the players’ copies have the edit and no secret', async () => {
    await page.getByRole('radio', { name: 'Edit' }).check();
    await page.getByLabel('The recap, in Markdown').click();
    await page.keyboard.press('ControlOrMeta+Home');
    await page.keyboard.insertText('A wet night. %%The bell is forged.%%\n\n');
    await page.getByRole('radio', { name: 'Players’ copy' }).check();
    await expect(recap(page)).toContainText('A wet night.');
    await expect(recap(page)).not.toContainText(SECRETS);

    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await button(page, 'Copy for a chat').click();
    await expect(page.getByText(/^Copied/)).toBeVisible();
    const copies = [await page.evaluate(() => navigator.clipboard.readText())];
    expect(copies[0]).toContain('• Mab cuts the rope.');
    for (const format of ['HTML', 'Markdown']) {
      copies.push(await saved(page, `${format}, for the players`));
      expect(await saved(page, `${format}, with your secrets`)).toMatch(/forged[^]*Player 1/);
    }
    for (const copy of copies) {
      expect(copy).toContain('A wet night.');
      expect(copy).not.toMatch(SECRETS);
    }
  });

  await test.step('the next session opens with it', async () => {
    await button(page, 'Start a session').click();
    await expect(previously(page)).toContainText('A wet night.');
    await expect(previously(page)).not.toContainText(SECRETS);
    await expectAccessible(page, 'Previously');
    await page.keyboard.press('PageDown');
    await expect
      .poll(() =>
        previously(page)
          .getByRole('article')
          .evaluate((text) => text.scrollTop),
      )
      .toBeGreaterThan(0);
    await page.keyboard.press('Enter');
    await expect(previously(page)).toBeHidden();
    await expectRunToFit(page);

    await button(page, 'Previously').click();
    await previously(page).getByLabel('With my secrets').check();
    await expect(previously(page)).toContainText('forged');
    await page.keyboard.press('Escape');
  });

  await test.step('it goes on the player screen, until play goes on', async () => {
    await expect(previously(page)).toBeHidden();
    const [tv] = await Promise.all([context.waitForEvent('page'), page.keyboard.press('Shift+T')]);
    await expect(tv.locator('body')).toContainText('Midnight on Tallow Quay');
    await button(page, 'Previously').click();
    await button(previously(page), 'Show').click();
    await expect(tv.locator('body')).toContainText('A wet night.');
    await expect(tv.locator('body')).not.toContainText(SECRETS);
    await button(previously(page), /^Play on/).click();
    await expect(tv.locator('body')).not.toContainText('A wet night.');
  });

  await test.step('it is found again from the Log screen', async () => {
    await gm.goTo(page, 'Log');
    await button(page, /^Session 1/).click();
    await page.reload();
    await expect(recap(page)).toContainText('A wet night.');
    await page.getByRole('radio', { name: 'Log', exact: true }).check();
    await page.getByRole('radio', { name: 'Starred' }).check();
    await expect(line(page, 'cuts the rope')).toBeVisible();
    await expect(line(page, 'The tide turns')).toBeHidden();
  });
});

test('a session started late is not interrupted, and a removed recap is written again', async ({
  app,
  page,
}) => {
  await app.startDemo('any');
  await button(page, 'End the session').click();
  await expect(recap(page)).toBeVisible();
  await gm.goTo(page, 'Run');
  await gm.say(page, 'We are already playing.');
  await button(line(page, 'already playing'), 'More for this line').click();
  await page.getByRole('menuitem', { name: 'Start the session from here' }).click();
  await expect(line(page, 'Session 2 is under way')).toBeVisible();
  await expect(previously(page)).toBeHidden();
  await button(page, 'End the session').click();
  await expect(recap(page)).toContainText('We are already playing.');

  await gm.goTo(page, 'Notes');
  await page.getByText('Session 2 recap').first().click();
  await expect(page.getByRole('textbox', { name: 'Name', exact: true })).toHaveValue('Session 2 recap');
  await button(page, 'Remove the note').click();
  await gm.goTo(page, 'Log');
  await button(page, /^Session 2/).click();
  await expect(page.getByText('This session has no recap')).toBeVisible();
  await button(page, 'Write it afresh').click();
  await expect(recap(page)).toContainText('We are already playing.');
});

test('every game’s demo stars by the same key, and its recap comes out by call', async ({ app, page }) => {
  test.slow();
  await app.start();
  for (const game of ['fantasy-world', 'world-vs-hero', 'fayrewood', 'carrington', 'action-points']) {
    await app.call('campaign.create', { game, demo: true, name: game });
    await expect(page).toHaveTitle(`${game} · Followspot`);
    await gm.goTo(page, 'Run');
    await gm.say(page, 'A moment to keep.');
    await expect(line(page, 'A moment to keep')).toBeVisible();
    await page.keyboard.press('*');
    await expect(star(page, 'A moment to keep')).toHaveAttribute('aria-pressed', 'true');
    await button(page, 'End the session').click();
    await expect(recap(page)).toContainText(/A moment to keep[^]*Who appeared/);
    await expect(region(page, 'Spotlight').getByRole('listitem').nth(1)).toBeVisible();
    expect((await app.call('recap.export', { players: true })).text).toContain('- A moment to keep.');
  }
  await app.kill();
  const file = 'campaigns/action-points.followspot';
  const { stdout } = await app.cli('call', file, 'recap.export', '{"players": true}');
  expect(JSON.parse(stdout).value.text).toContain('- A moment to keep.');
});

test('Fantasy World’s End of Session is offered if it was forgotten, and leads to the recap, which has its awards', async ({
  app,
  page,
}) => {
  await app.startDemo('fantasy-world');
  await button(page, 'End the session').click();
  await expect(page.getByRole('alert')).toContainText('no End of Session move');
  await page.keyboard.press('ControlOrMeta+Enter');
  await page.getByLabel('Issue', { exact: true }).first().selectOption('resolved');
  await button(page, 'Make End of Session').click();
  await expect(recap(page)).toContainText(/Giant’s Jaw[^]*Gethin · .*Growth: 1 → 4/);
  await expect(page.getByRole('dialog')).toBeHidden();
});
