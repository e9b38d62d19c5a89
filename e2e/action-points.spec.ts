import * as gm from './console';
import { expect, test } from './fixtures';
import { expectAccessible, expectRunToFit } from './looks';

const GAME = 'Action Points';
const panel = (page) => gm.region(page, 'Action');
const waiting = (page) => page.getByRole('list', { name: 'Waiting' });
const pips = (page, name) => page.getByRole('img', { name, exact: true });
const meter = (page, name) => page.getByRole('meter', { name, exact: true }).first();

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

async function rollReal(page, ours, theirs?) {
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

/** A new campaign with these cards on stage. */
async function start({ app, page }, ...cast) {
  await app.startNew('action-points', 'The Pass', async () => {
    const { id: scene } = await app.call('scenes.get');
    for (const [name, kind, { sheet, hidden } = {}] of cast) {
      const { id } = await app.call('cast.add', { name, kind, scene, hidden });
      if (sheet) await app.call('cast.update', { id, sheet });
    }
  });
  await expect(gm.queue(page).last()).toContainText(cast.at(-1)[0].replace(/ x\d+$/, ''));
  await expect(panel(page)).toBeVisible();
}

test('a fight with a Held Action, a broken Focus, an Overwatch and a grapple', async ({ app, page }) => {
  test.slow();
  const sheet = { skills: [{ name: 'Mettle', modifier: 1 }], weapons: [{ name: 'Longbow', class: 'bow' }] };
  await start({ app, page }, ['Ada', 'pc', { sheet }], ['Wolf x2', 'group']);

  await test.step('a Held Action fires', async () => {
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
    await press(page, 'd');
    await expect(waiting(page)).toBeHidden();
  });

  await test.step('an action runs over, and damage breaks its Focus', async () => {
    await pass(page, 'Ada');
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
    await expect(page.getByLabel('Real dice for Mettle')).toBeVisible();
    await expectAccessible(page, 'A Mettle check');
    await enter(page.getByLabel('Real dice for Mettle'), '1 2 2');
    await expect(gm.logLines(page)).toContainText('Focus broken');
    await pass(page, 'Ada');
    await expect(gm.region(page, 'Spotlight')).toContainText('Round 3 · 8 s');
    await gm.button(waiting(page), /^Finish/).click();
    await expect(gm.logLines(page)).toContainText('broken Focus');
  });

  await test.step('an Overwatch names no target, and fires at whoever acts', async () => {
    await gm.button(panel(page), 'Attack T').click();
    await press(page, 'o', 'o', 'o');
    await expect(panel(page)).toContainText('in the Facing');
    await gm.button(panel(page), /^Set aside/).click();
    await expect(waiting(page)).toContainText('Ada is on Overwatch');
    await pass(page, 'Wolf');
    await press(page, 'x');
    await expect(gm.logLines(page)).toContainText('Ada · Longbow at Wolf 1');
  });

  await test.step('one wolf subdues her, and she escapes', async () => {
    await gm.button(panel(page), /^Who attacks/).click();
    await gm.button(page.getByRole('dialog'), 'Wolf 2').click();
    await panel(page).getByLabel('Weapon').selectOption('Subdue');
    await rollReal(page, '18');
    await expect(gm.logLines(page)).toContainText('Ada is Subdued');
    await expect(gm.button(panel(page), /^Who attacks/)).toContainText('Wolf 2');
    await pass(page, 'Ada');
    await expect(panel(page).getByLabel('Weapon')).toHaveValue('escape');
    await panel(page).getByLabel('Modifier', { exact: true }).fill('40');
    await rollReal(page, '16', '8');
    await expect(gm.logLines(page)).toContainText('Ada · Escape from Wolf 2');
    await expect(gm.logLines(page)).toContainText('Ada is free.');
  });
});

test('checks, injuries and hits, from a lone character on', async ({ app, page }) => {
  test.slow();
  await start({ app, page }, ['Ada', 'pc']);

  await test.step('a lone character is offered a foe, and several are picked by the arrow keys', async () => {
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
    for (const [name, left] of Object.entries({ Ada: '19500', 'Guard 2': '19500', 'Guard 1': '20000' }))
      await expect(meter(page, `Blood of ${name}`)).toHaveAttribute('aria-valuenow', left);
  });

  await test.step('the odds follow the measure and the pace, and an action is written on the spot', async () => {
    await pick(page, 'k', 'Force a door');
    await expect(panel(page).getByLabel('Thickness')).toBeFocused();
    await page.keyboard.type('0 cm');
    await expect(panel(page)).toContainText('a measure must be above zero');
    await panel(page).getByLabel('Thickness').fill('3 cm');
    await expect(panel(page)).toContainText('Difficulty 16');
    await panel(page).getByLabel('AP spent').fill('7');
    await expect(panel(page)).toContainText('+5 8 AP for 4');
    await expect(panel(page).getByLabel('Odds')).toContainText('Success 50%');

    await press(page, 'k');
    await gm.choose(page, 'Haul a boat', 'New action template');
    await enter(page.getByLabel('Skills', { exact: true }), 'Brawn');
    await enter(page.getByLabel('Add a measure'), 'Length 3 m');
    await expect(page.getByLabel('Baseline of Length')).toHaveValue('3');
    await expectAccessible(page, 'A new action', '[role=dialog]');
    await gm.button(page, 'Done').click();
    await gm.button(panel(page), /^Who acts/).click();
    await page.getByRole('checkbox', { name: 'Guard 1' }).check();
    await press(page, 'Escape');
    await panel(page).getByLabel('Kind of group check').selectOption('combined');
    await panel(page).getByLabel('Length').fill('6');
    await rollReal(page, '9');
    await expect(gm.logLines(page)).toContainText('+12 help');
  });

  await test.step('the damage of a hit is changed, R repeats the attack, and reserved AP are refused', async () => {
    await press(page, 'f');
    await expect(pips(page, 'Ada: 8 AP spendable')).toBeVisible();
    await gm.button(panel(page), /^Who attacks/).click();
    await gm.button(page.getByRole('dialog'), 'Ada').click();
    // So that no roll can miss.
    await enter(panel(page).getByLabel('Modifier', { exact: true }), '15');
    await expect(waiting(page)).toContainText('Ada hits Guard 1');
    await expectAccessible(page, 'A hit');
    const damage = waiting(page).getByLabel('Damage', { exact: true });
    await enter(damage, 'lots');
    await expect(page.getByRole('alert')).toContainText('Type the damage as a number');
    await damage.fill('1,200');
    await gm.goTo(page, 'Cast');
    await gm.goTo(page, 'Run');
    await damage.press('Enter');
    await expect(meter(page, 'Blood of Guard 1')).toHaveAttribute('aria-valuenow', '18800');
    await press(page, 'r');
    await expect(pips(page, 'Ada: no AP')).toBeVisible();
    await expect(meter(page, 'Blood of Guard 1')).not.toHaveAttribute('aria-valuenow', '18800');
    await press(page, 'ControlOrMeta+z');
    await expect(pips(page, 'Ada: 4 AP spendable')).toBeVisible();

    await press(page, '2', 'Enter');
    await expect(panel(page).getByRole('status')).toContainText('It is not the turn of Guard 1');
    await gm.button(page, 'Allow anyway').click();
    await expect(gm.logLines(page)).toContainText('Guard 1 · Unarmed at Ada');
  });
});

test('five characters, two packs and three NPCs fit, and the hidden one can be put out of sight', async ({
  app,
  page,
}) => {
  const cast = [
    ['Traveller x5', 'pc'],
    ['Wolf x4', 'group'],
    ['Bandit x6', 'group'],
    ['Guard x2', 'npc'],
  ];
  await start({ app, page }, ...cast, ['Lurker', 'npc', { hidden: true }]);
  await expect(gm.queue(page)).toHaveCount(10);
  await gm.button(panel(page), /^Who acts/).click();
  await gm.button(page, 'All the characters').click();
  await expect(gm.button(panel(page), /^Who acts/)).toContainText('Traveller 1 and 4 more');
  await press(page, 'b');
  await expectRunToFit(page);
  await press(page, 'f');
  await expect(pips(page, 'Lurker: 8 AP reserved')).toBeVisible();
  await pass(page, 'Traveller 2');
  await pick(page, 't', 'Lurker');
  await press(page, 'o', 'o', 'Enter');
  await expect(waiting(page)).toContainText('at Lurker');
  await expectRunToFit(page);

  await gm.button(page, 'Members of Bandit').click();
  await enter(page.getByLabel('Blood of Bandit 3, left'), '9,999');
  await expect(gm.region(page, 'In the scene')).toContainText(/up\s*5\s*unconscious\s*1/);
  await gm.button(page.getByRole('dialog'), 'Bandit 2').click();
  await enter(page.getByLabel('AP in hand'), '3');
  await expect(pips(page, 'Bandit 2: 3 AP reserved')).toBeVisible();
  await expectAccessible(page, 'A pack’s members', '[role=dialog]');
  await gm.button(page, 'Done').click();
  await expect(page.getByRole('dialog')).toBeHidden();

  await press(page, 'h');
  await expect(gm.queue(page)).toHaveCount(9);
  expect(await page.locator('body').innerHTML()).not.toContain('Lurker');
});

test('the demo fits and is accessible, and with secrets hidden a foe fights with no figure shown', async ({
  app,
  page,
}) => {
  await app.start();
  await gm.openDemo(page, GAME);
  await expect(waiting(page)).toContainText('over the cart');
  await expectRunToFit(page);
  for (const tab of ['Injure I', 'Rest Z']) {
    await gm.button(panel(page), tab).click();
    await expectAccessible(page, tab, '[aria-label=Action]');
  }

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
  const damage = waiting(page).getByLabel('Damage', { exact: true });
  await expect(damage).toHaveAttribute('placeholder', 'suggested');
  await press(page, 'd');
  await expect(damage).toBeHidden();
  await expect(meter(page, 'Blood of Maren')).not.toHaveAttribute('aria-valuenow', '18000');
});
