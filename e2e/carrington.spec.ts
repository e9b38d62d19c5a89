import * as gm from './console';
import { expect } from './fixtures';
import { expectAccessible, expectRunToFit } from './looks';
import { test } from './players';

const GAME = 'The Carrington Event';
const roll = (page) => gm.region(page, 'The roll');
const inQueue = (page, name) => gm.queue(page).filter({ hasText: name });
const onStage = (page, name) =>
  gm.region(page, 'In the scene').getByRole('listitem').filter({ hasText: name });

async function byKey(page, key, typed, choice) {
  await page.keyboard.press(key);
  await gm.choose(page, typed, choice);
}

async function pick(page, name) {
  await inQueue(page, name).getByRole('button').first().click();
  await expect(inQueue(page, name)).toContainText('now');
}

async function realDice(page, dice) {
  const box = roll(page).getByLabel('Real dice');
  await box.fill(dice);
  await box.press('Enter');
  await expect(box).toHaveValue('');
}

test('a Monster is made on the spot, flees, is offered its shield next session, and returns', async ({
  app,
  page,
  ask,
}) => {
  await app.startNew('carrington', 'Aurora');
  await byKey(page, 'm', 'Gloom', 'Good Monster');
  await gm.button(gm.region(page, 'Stage'), /^Add someone/).click();
  await gm.choose(page, 'Ash', 'New character');
  await gm.addToScene(page, 'Birch', 'New character');
  await expect(page.getByRole('note')).toContainText('1 Threat for 2 players');
  await ask('sessions.start', {});

  await page.keyboard.press('s');
  await expect(page.getByText('Roll first.')).toBeVisible();
  await pick(page, 'Ash');
  await roll(page).getByLabel('Ash’s rank in Charm').selectOption('Fair');
  await realDice(page, '1 1 1 1');
  await expect(gm.logLines(page)).toContainText('Legendary success: 3 Stress');
  await expect(onStage(page, 'Gloom')).toContainText('Shield gone');
  await pick(page, 'Gloom');
  await inQueue(page, 'Ash').getByRole('button').first().click();
  await expect(page.getByText('Only Birch is left.')).toBeVisible();
  await gm.button(page, /Flee$/).click();
  await expect(onStage(page, 'Gloom')).toContainText('fled');

  await gm.button(page, 'End the session').click();
  await expect(gm.region(page, 'Recap')).toContainText('Gloom');
  await gm.button(page, 'Start a session').click();
  await gm.button(page, /^Play on/).click();
  await expect(gm.region(page, 'Return of Gloom')).toBeVisible();
  await expectAccessible(page, 'The offer', '[aria-label="Return of Gloom"]');
  await gm.button(page, 'Award XP').click();
  await gm.button(page.getByRole('group', { name: 'Ash' }), 'Heroism').click();
  await expectAccessible(page, 'The XP', '[role=dialog]');
  await gm.button(page, 'Award the XP').click();
  await expect(gm.logLines(page)).toContainText('Earns 1 XP');
  await gm.button(page, 'Return now').click();
  await expect(page.getByRole('slider', { name: 'Shield of Gloom' })).toHaveAttribute('aria-valuenow', '0');
  await gm.fromMenu(page, 'More for the conflict', /New conflict/);
  await expect(gm.button(page, /Who starts/)).toBeVisible();
});

test('the demo fits the Run screen, is quick by keys and accessible, and hides its secrets', async ({
  app,
  page,
}) => {
  test.slow();
  await app.start();
  await gm.openDemo(page, GAME);
  await expect(gm.queue(page)).toHaveCount(10);
  await expect(roll(page)).toContainText('Earth her');
  await expectRunToFit(page);

  await test.step('the Abilities are one stop for Tab, and the arrows move among them', async () => {
    await gm.button(roll(page), /^Helper/).focus();
    for (const key of ['Tab', 'ArrowLeft']) await page.keyboard.press(key);
    await expect(roll(page).getByRole('radio', { name: 'Shenanigans, Poor' })).toBeChecked();
    await page.keyboard.press('Tab');
    await expect(roll(page).getByLabel('Ottoline’s rank in Shenanigans')).toBeFocused();
    await page.keyboard.press('Tab');
    await expect(gm.button(roll(page), /^Roll 4dF/)).toBeFocused();
  });

  await test.step('a helper and the pick are accessible, and each picker opens by its key', async () => {
    await byKey(page, 'y', 'bar', 'Barnaby');
    await page.keyboard.press('n');
    await expect(gm.region(page, 'Spotlight').getByRole('status')).toContainText('number key');
    await expectAccessible(page, 'A helper, and the pick');
    await page.keyboard.press('Escape');
    for (const key of ['w', 'q', 'y', 's', 'g', 'm']) {
      await page.keyboard.press(key);
      await page.getByRole('dialog').getByRole('combobox').fill('a');
      await expect(page.getByRole('listbox').getByRole('option').first()).toBeVisible();
      // These two have no choices until a name is typed.
      if ('gm'.includes(key)) await expectAccessible(page, `The picker on ${key}`, '[role=dialog]');
      await page.keyboard.press('Escape');
      await expect(page.getByRole('dialog')).toBeHidden();
    }
  });

  await test.step('N, a number, Enter and S pass the turn, roll and offer aspects, however fast', async () => {
    for (const key of ['n', '2', 'Enter', 's']) await page.keyboard.press(key);
    await expect(page.getByRole('option', { name: 'Fairground prizefighter' })).toBeVisible();
    await expect(roll(page)).toContainText('Barnaby has taken their action');
    await expect(gm.logLines(page)).toContainText('Barnaby · Taking Action: The Wire Widow');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  });

  await test.step('an attack on all, a Condition, and each kind of sheet', async () => {
    await pick(page, 'Mr Lacquer');
    await expectRunToFit(page);
    await gm.button(roll(page), 'All').click();
    await realDice(page, '4 4 -4 4 4');
    await expect(gm.region(page, 'Condition of Dr Quill')).toBeVisible();
    const ticked = roll(page).getByLabel('Falls on').getByRole('button', { pressed: true });
    await ticked.filter({ hasText: 'Saffi' }).click();
    await expect(ticked).toContainText(['Ottoline', 'Barnaby', 'Dr Quill', 'Mirembe']);
    for (const name of ['Dr Quill', 'The Wire Widow', 'The Petrel']) {
      await onStage(page, name).getByRole('button').first().click();
      await expect(
        page.getByRole('article', { name }).getByRole('checkbox', { name: 'Taken Out' }),
      ).toBeVisible();
      await expectAccessible(page, name, name === 'Dr Quill' ? 'html' : 'article');
    }
  });

  await test.step('with secrets hidden, nothing hidden is on the page', async () => {
    await expect(gm.button(roll(page), /^Spend an aspect/)).toBeVisible();
    await page.keyboard.press('h');
    await expect(gm.button(roll(page), /^Spend an aspect/)).toBeHidden();
    await expect(gm.queue(page)).toHaveCount(9);
    await page.keyboard.press('w');
    await expect(page.getByRole('option', { name: 'Spark moths' })).toBeVisible();
    expect(await page.content()).not.toMatch(/Lacquer|Earth her|Travels down|last telegram/);
    await page.keyboard.press('Escape');
  });

  await test.step('nor any rank or odds, and a roll still offers an aspect', async () => {
    await pick(page, 'Saffi');
    const difficulty = roll(page).getByLabel('Difficulty', { exact: true });
    await expect(difficulty.locator('option:checked')).toHaveText('Its own');
    await expect(roll(page)).not.toContainText('%');
    await expect(gm.region(page, 'In the scene')).not.toContainText('Fair');
    await expect(gm.region(page, 'Goals')).not.toContainText('Fair');
    await difficulty.selectOption('Good');
    await expect(roll(page)).toContainText('%');
    await difficulty.selectOption('Its own');
    await realDice(page, '0');
    const newest = gm.logLines(page).getByRole('listitem').filter({ hasText: 'Saffi' }).last();
    await expect(newest).toContainText('against Great');
    await expect(gm.button(roll(page), /^Spend an aspect/)).toBeVisible();
  });

  await test.step('R rolls what the form shows for whoever is on now', async () => {
    await pick(page, 'Dr Quill');
    await byKey(page, 'w', 'office', 'Force the mast office');
    await page.keyboard.press('r');
    await expect(gm.logLines(page)).toContainText(
      /Dr Quill · Taking Action: Force the mast office.*Great Education/,
    );
  });
});
