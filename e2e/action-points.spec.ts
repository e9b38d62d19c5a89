import * as gm from './console';
import { expect, test } from './fixtures';
import { expectAccessible, expectRunToFit } from './looks';

const GAME = 'Action Points';
const panel = (page) => gm.region(page, 'Action');
const waiting = (page) => page.getByRole('list', { name: 'Waiting' });
const pips = (page, name) => page.getByRole('img', { name, exact: true });
const meter = (page, name) => page.getByRole('meter', { name, exact: true });

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function pass(page, to) {
  await press(page, 'n');
  await expect(gm.whoIsOn(page)).toContainText(to);
}

async function pick(page, key, name) {
  await press(page, key);
  await gm.choose(page, name, name);
}

async function rollReal(page, ours, theirs) {
  if (theirs) await panel(page).getByLabel('Real dice of the other side').fill(theirs);
  const box = panel(page).getByLabel('Real dice', { exact: true });
  await box.fill(ours);
  await box.press('Enter');
  await expect(box).toHaveValue('');
  await expect(box).not.toBeFocused();
}

async function enter(field, text) {
  await field.fill(text);
  await field.press('Enter');
}

async function start(app, page, ...cast) {
  await app.start();
  await gm.newCampaign(page, 'The Pass', GAME);
  for (const [name, kind] of cast) await gm.addToScene(page, name, `New ${kind}`);
}

test('two rounds, with a Held Action that fires and a Focus that is broken', async ({ app, page }) => {
  test.slow();
  await start(app, page, ['Ada', 'character'], ['Wolf x2', 'group']);
  await gm.button(gm.region(page, 'In the scene'), 'Ada').click();
  await enter(page.getByLabel('Add skills'), 'Archery +4, Mettle 1');
  await expect(page.getByLabel('Dice of Mettle')).toBeVisible();
  await enter(page.getByLabel('Add a weapon'), 'Longbow');
  await expect(page.getByLabel('Class of Longbow')).toHaveValue('bow');
  await gm.button(page, 'Close').click();

  await press(page, 'f');
  await expect(pips(page, 'Ada: 8 AP spendable')).toBeVisible();
  await pick(page, 't', 'Wolf 2');
  await press(page, 'o', 'o');
  await panel(page).getByLabel('Facing').selectOption('East');
  await enter(panel(page).getByLabel('Trigger'), 'it leaves the trees');
  await expect(waiting(page)).toContainText('Ada holds Longbow at Wolf 2');
  await expect(waiting(page)).toContainText('Facing East · 4 AP · Lined Up · if it leaves the trees');

  await pass(page, 'Wolf');
  await expect(pips(page, 'Ada: 4 AP reserved, 4 AP set aside')).toBeVisible();
  await gm.button(waiting(page), /^Fire/).click();
  await expect(gm.logLines(page)).toContainText('Ada · Longbow at Wolf 2');
  await expect(gm.logLines(page)).toContainText('−3 Held Action');
  await expect(pips(page, 'Ada: 4 AP reserved')).toBeVisible();
  await press(page, 'd');
  await expect(waiting(page)).toBeHidden();

  await pass(page, 'Ada');
  await expect(pips(page, 'Ada: 12 AP spendable')).toBeVisible();
  await pick(page, 'k', 'Lift');
  await panel(page).getByLabel('AP', { exact: true }).fill('16');
  await expect(panel(page)).toContainText('Ada has 12 AP to spend, and Lift takes 16');
  await panel(page).getByLabel('When').selectOption('runOver');
  await gm.button(panel(page), /^Begin/).click();
  await expect(waiting(page)).toContainText('Focusing, 4 AP to go');

  await pass(page, 'Wolf');
  await pick(page, 't', 'Ada');
  await rollReal(page, '15 3');
  await expect(waiting(page)).toContainText('Wolf 1 hits Ada');
  await press(page, 'd');
  await expect(meter(page, 'Ada: Blood')).toHaveAttribute('aria-valuenow', '18000');
  await expectAccessible(page, 'A Mettle check');
  await enter(page.getByLabel('Real dice for Mettle'), '1 2 2');
  await expect(gm.logLines(page)).toContainText('Focus broken, −4');

  await pass(page, 'Ada');
  await expect(gm.region(page, 'Spotlight')).toContainText('Round 3 · 8 s');
  await gm.button(waiting(page), /^Finish/).click();
  await expect(gm.logLines(page)).toContainText('−4 broken Focus');
  await expect(pips(page, 'Ada: 4 AP spendable')).toBeVisible();
});

test('the damage of a hit is changed, R repeats the attack, and reserved AP are refused', async ({
  app,
  page,
}) => {
  await start(app, page, ['Ada', 'character'], ['Brute', 'NPC']);
  await press(page, 'f');
  // So that no roll can miss.
  await panel(page).getByLabel('Modifier', { exact: true }).fill('15');
  await press(page, 'Enter');
  await expect(waiting(page)).toContainText('Ada hits Brute');
  await expectAccessible(page, 'A hit');
  const damage = waiting(page).getByLabel('Damage', { exact: true });
  await enter(damage, 'lots');
  await expect(page.getByRole('alert')).toContainText('Type the damage as a number');
  await damage.fill('1,200');
  await gm.goTo(page, 'Cast');
  await gm.goTo(page, 'Run');
  await damage.press('Enter');
  await expect(meter(page, 'Brute: Blood')).toHaveAttribute('aria-valuenow', '18800');
  await press(page, 'r');
  await expect(pips(page, 'Ada: no AP')).toBeVisible();
  await expect(meter(page, 'Brute: Blood')).not.toHaveAttribute('aria-valuenow', '18800');
  await press(page, 'ControlOrMeta+z');
  await expect(pips(page, 'Ada: 4 AP spendable')).toBeVisible();

  await press(page, '2', 'Enter');
  await expect(panel(page).getByRole('status')).toContainText('It is not the turn of Brute');
  await expect(page.getByText('reserved AP are only for').first()).toBeVisible();
  await gm.button(page, 'Allow anyway').click();
  await expect(gm.logLines(page)).toContainText('Brute · Unarmed at Ada');
});

test('the odds follow the measure and the pace, and the party tries an action written on the spot', async ({
  app,
  page,
}) => {
  await start(app, page, ['Ada', 'character'], ['Bo', 'character']);
  await pick(page, 'k', 'Lift');
  await expect(panel(page).getByLabel('Weight')).toBeFocused();
  await page.keyboard.type('0 kg');
  await expect(panel(page)).toContainText('a measure must be above zero');
  await panel(page).getByLabel('Weight').fill('15 kg');
  await expect(panel(page)).toContainText('Difficulty 16');
  await expect(panel(page).getByLabel('Odds')).toContainText('Success 5%');
  await panel(page).getByLabel('AP spent').fill('7');
  await expect(panel(page)).toContainText('+5 8 AP for 4');
  await expect(panel(page).getByLabel('Odds')).toContainText('Success 50%');

  await press(page, 'k');
  await gm.choose(page, 'Haul a boat', 'New action template');
  await enter(page.getByLabel('Skills', { exact: true }), 'Brawn');
  await enter(page.getByLabel('Add a measure'), 'Length 3 m');
  await expect(page.getByLabel('Baseline of Length')).toHaveValue('3');
  await expectAccessible(page, 'A new action');
  await gm.button(page, 'Done').click();
  await gm.button(panel(page), /^Who acts/).click();
  await gm.button(page, 'All the characters').click();
  await panel(page).getByLabel('Kind of group check').selectOption('combined');
  await panel(page).getByLabel('Length').fill('6');
  await rollReal(page, '9');
  await expect(gm.logLines(page)).toContainText('+12 help');
  await expect(gm.logLines(page)).toContainText('Success, +1');
});

test('one nameless wolf subdues a traveller, who escapes', async ({ app, page }) => {
  await start(app, page, ['Wolf x2', 'group'], ['Ada', 'character']);
  await gm.button(panel(page), 'Attack T').click();
  await gm.button(panel(page), /^Who attacks/).click();
  await gm.button(page.getByRole('dialog'), 'Wolf 2').click();
  await panel(page).getByLabel('Weapon').selectOption('Subdue');
  await rollReal(page, '12', '9');
  await expect(gm.logLines(page)).toContainText('Ada is Subdued (3).');
  await expect(gm.button(panel(page), /^Who attacks/)).toContainText('Wolf 2');
  await expect(pips(page, 'Wolf 1: 8 AP spendable')).toBeVisible();
  await pass(page, 'Ada');
  await expect(panel(page).getByLabel('Weapon')).toHaveValue('escape');
  await rollReal(page, '16', '8');
  await expect(gm.logLines(page)).toContainText('Ada · Escape from Wolf 2');
  await expect(gm.logLines(page)).toContainText('Ada is free.');
});

test('an Overwatch names no target, and fires at whoever acts', async ({ app, page }) => {
  await start(app, page, ['Ada', 'character'], ['Brute', 'NPC']);
  await press(page, 'f');
  await expect(pips(page, 'Ada: 8 AP spendable')).toBeVisible();
  await press(page, 'o', 'o', 'o');
  await expect(panel(page)).toContainText('anyone in the Facing');
  await press(page, 'Enter');
  await expect(waiting(page)).toContainText('Ada is on Overwatch');
  await pass(page, 'Brute');
  await press(page, 'x');
  await expect(gm.logLines(page)).toContainText('Ada · Unarmed at Brute');
  await expect(gm.logLines(page)).toContainText('−12 Overwatch');
});

test('a lone character is offered a foe, and several are picked by the arrow keys', async ({ app, page }) => {
  await start(app, page, ['Ada', 'character']);
  await press(page, 't');
  await gm.button(panel(page), /^Add a foe/).click();
  await gm.choose(page, 'Guard x2', 'New NPC');
  await expect(gm.button(panel(page), /^Target/)).toContainText('Guard 1');

  await gm.button(panel(page), 'Injure I').click();
  await page.keyboard.type('500');
  await gm.button(panel(page), /^Who is hurt/).click();
  await expect(page.getByRole('checkbox', { name: 'Ada' })).toBeFocused();
  await press(page, 'ArrowUp', 'Space', 'Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(panel(page)).toContainText('Guard 2 Blood −500');
  await press(page, 'Enter');
  for (const [name, left] of [
    ['Ada', '19500'],
    ['Guard 2', '19500'],
    ['Guard 1', '20000'],
  ])
    await expect(meter(page, `${name}: Blood`)).toHaveAttribute('aria-valuenow', left);
});

test('five characters, two packs and three NPCs fit, and the hidden one can be veiled', async ({
  app,
  page,
}) => {
  test.slow();
  const cast = [
    ['Traveller x5', 'character'],
    ['Wolf x4', 'group'],
    ['Bandit x6', 'group'],
    ['Guard x2', 'NPC'],
  ];
  await start(app, page, ...cast, ['Lurker', 'hidden NPC']);
  await expect(gm.queue(page)).toHaveCount(10);
  await press(page, 'b');
  await expectRunToFit(page);
  await press(page, 'f');
  await expect(pips(page, 'Lurker: 8 AP reserved')).toBeVisible();
  await pick(page, 't', 'Lurker');
  await press(page, 'o', 'o', 'Enter');
  await expect(waiting(page)).toContainText('at Lurker');
  await expectRunToFit(page);

  await gm.button(page, 'Members of Bandit').click();
  await expectAccessible(page, 'A pack’s members');
  await gm.button(page, 'Pools and conditions of Bandit 3').click();
  await enter(page.getByLabel('Blood left'), '9,999');
  await expect(gm.region(page, 'In the scene')).toContainText('5 of 6 up');
  for (const open of [2, 1]) {
    await expect(page.getByRole('dialog')).toHaveCount(open);
    await gm.button(page, 'Done').last().click();
  }
  await expect(page.getByRole('dialog')).toBeHidden();

  await press(page, 'h');
  await expect(gm.queue(page)).toHaveCount(9);
  expect(await page.locator('body').innerHTML()).not.toContain('Lurker');
});

test('with secrets hidden, a foe attacks and is hit with none of its figures shown', async ({
  app,
  page,
}) => {
  await app.start();
  await gm.openDemo(page, GAME);
  await expect(waiting(page)).toContainText('over the cart');
  await press(page, 'h');
  await expect(waiting(page)).not.toContainText('over the cart');
  await pass(page, 'Scree hounds');
  await expect(panel(page).getByLabel('Weapon').locator('option:checked')).toHaveText('Usual weapon');
  await expect(panel(page)).not.toContainText('%');
  await expect(gm.queue(page).getByRole('img', { name: /^(Notch|Ash|Sock|Runt):/ })).toHaveCount(0);
  await expect(gm.button(panel(page), /^Watched by/)).toBeHidden();

  await gm.button(page, /^Who attacks/).click();
  await gm.button(page.getByRole('dialog'), 'Sock').click();
  await panel(page).getByLabel('Defence').selectOption('no defence');
  await rollReal(page, '18');
  await expect(gm.logLines(page)).toContainText('Sock · Bite at Maren');
  await expect(waiting(page).getByLabel('Damage', { exact: true })).toHaveAttribute(
    'placeholder',
    'suggested',
  );
  await press(page, 'd');
  await expect(waiting(page).getByLabel('Damage', { exact: true })).toBeHidden();
  await expect(meter(page, 'Maren: Blood')).not.toHaveAttribute('aria-valuenow', '18000');
});

test('the demo is accessible on every screen of the game', async ({ app, page }) => {
  test.slow();
  await app.start();
  await gm.openDemo(page, GAME);
  await expect(waiting(page)).toContainText('Maren holds');
  await expectRunToFit(page);
  for (const name of [
    /^Who attacks/,
    /^Target/,
    'More',
    /^Watched by/,
    /^Pools and conditions of Dov/,
    'Check K',
  ]) {
    await gm.button(page, name).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await expectAccessible(page, String(name));
    await press(page, 'Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  for (const tab of ['Injure I', 'Rest Z']) {
    await gm.button(panel(page), tab).click();
    await expectAccessible(page, tab);
  }
  await gm.button(gm.region(page, 'In the scene'), /^Scree hounds/).click();
  await gm.button(page.getByRole('group', { name: 'Whose sheet' }), 'Notch').click();
  await expectAccessible(page, 'A pack’s sheet');
  await gm.goTo(page, 'Actions');
  await expectAccessible(page, 'Actions');
});

test('the reference is one page on either paper, and each creature has one', async ({ app }) => {
  test.slow();
  await app.cli('new', 'demo.followspot', '--game', 'action-points', '--demo');
  const pagesOf = (what, paper) => gm.printedPages(app, 'demo.followspot', what, paper);
  for (const paper of ['a4', 'letter']) expect(await pagesOf('reference', paper)).toHaveLength(1);
  const sheets = await pagesOf('creatures', 'letter');
  expect(sheets).toHaveLength(3);
  expect(sheets[1]).toContain('Iron-shod staff Melee Melee 4 +3 / +0 / +2 / +3 +7 +7 +9');
});
