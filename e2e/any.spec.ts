import * as gm from './console';
import { expect, test } from './fixtures';
import { expectAccessible } from './looks';
import { settled } from './settled';

const group = (page, name) => page.getByRole('group', { name, exact: true });
const figureOf = (page, name) => page.getByLabel(`Damage or healing for ${name}`);

/** Opens a picker by its key, and takes the first choice for what is typed. */
async function pick(page, key, typed) {
  await page.keyboard.press(key);
  await expect(page.getByRole('dialog').getByRole('combobox')).toBeFocused();
  await page.keyboard.type(typed);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
}

async function enter(page, text) {
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
}

test('five against twelve fit on Run, and are fought to the end by keyboard', async ({ app, page }) => {
  await app.startDemo('any');
  const roster = gm.region(page, 'In the scene');
  await expect(roster.getByRole('listitem')).toHaveCount(17);
  for (const whole of [roster, gm.region(page, 'Whoever is on'), gm.queue(page).last()])
    await expect(whole).toBeInViewport({ ratio: 1 });
  await expect(gm.region(page, 'Card tableau')).toBeHidden();

  await test.step('an attack is the target, the roll and applying it', async () => {
    await pick(page, 't', 'cantor');
    await expect(group(page, 'Next roll')).toContainText(/The Cantor[^]*Miss 35%/);
    await enter(page, '=12 4');
    await expect(group(page, 'Damage to apply')).toContainText('HP 26 → 19');
    await expectAccessible(page, 'damage waiting');
    await page.keyboard.press('Enter');
    await expect(figureOf(page, 'The Cantor')).toHaveAttribute('placeholder', '19/26');
  });

  await test.step('a condition changes the odds', async () => {
    await pick(page, 'q', 'prone');
    await expect(group(page, 'Next roll')).toContainText(/Miss 12%[^]*Prone: advantage/);
  });

  await test.step('damage is typed on one, and on several', async () => {
    await enter(page, '-19');
    await expect(figureOf(page, 'The Cantor')).toHaveAttribute('placeholder', '0/26');
    await page.keyboard.type('m]'.repeat(11));
    await expect(roster).toContainText('11 marked');
    await enter(page, '-7');
    await expect(gm.logLines(page)).toContainText('Great gull 4 is down');
    await page.keyboard.press('n');
    await expect(gm.whoIsOn(page)).toContainText('Mab');
  });

  await page.keyboard.press('Shift+F');
  await expect(gm.logLines(page)).toContainText('The party wins');
  await pick(page, 'z', 'long');
  await expect(figureOf(page, 'Tobit')).toHaveAttribute('placeholder', '24/24');
  await page.keyboard.press('i');
  await expect(page.getByRole('dialog').getByLabel('Ilse')).toBeFocused();
  await enter(page, '30');
  await expect(gm.queue(page).first()).toContainText(/Ilse[^]*now\s*30/);
});

test('a starter becomes a hack with a new stat, roll and condition', async ({ app, page }) => {
  await app.startNew('any', 'Hack');
  await gm.button(gm.region(page, 'Starters'), '2d6').click();
  await gm.addToScene(page, 'Ash', /character/i);
  await gm.goTo(page, 'Rules');
  const add = async (tab, noun, name) => {
    await page.getByRole('radio', { name: tab, exact: true }).check();
    await page.getByLabel(`Name of a new ${noun}`).focus();
    await enter(page, name);
    return group(page, name);
  };
  const type = async (box, text) => {
    await box.fill(text);
    await box.press('Enter');
    await settled(page);
  };

  await add('Sheets', 'field', 'Luck');
  await expect(gm.region(page, 'The sheet').getByRole('textbox', { name: 'Luck' })).toBeVisible();

  const roll = await add('Rolls', 'roll', 'fortune');
  await type(roll.getByRole('textbox', { name: 'Dice', exact: true }), '2d6 + Lukc');
  await expect(roll.getByRole('alert')).toContainText('nothing has this name');
  await type(roll.getByRole('textbox', { name: 'Dice', exact: true }), '2d6 + Luck + Stat');
  await type(group(page, 'Outcomes 1').getByRole('textbox', { name: 'To' }), '4');
  await expect(roll.getByRole('alert')).toContainText('5 to 6 has no outcome');
  await expectAccessible(page, 'a refused edit');
  await type(group(page, 'Outcomes 2').getByRole('textbox', { name: 'From' }), '5');
  await expect(roll.getByRole('alert')).toBeHidden();
  await expect(gm.region(page, 'Odds of fortune')).toContainText('Miss 17%');

  await type(
    (await add('Conditions', 'condition', 'Jinxed')).getByRole('textbox', { name: 'It adds' }),
    '-2',
  );

  await gm.goTo(page, 'Run');
  await settled(page);
  await pick(page, 'Shift+Q', 'jinx');
  await gm.button(gm.region(page, 'Whoever is on'), /^Luck \+0/).click();
  await expect(gm.logLines(page).getByRole('listitem').last()).toContainText(/Luck check[^]*−2\s*Jinxed/);
  await gm.say(page, 'd20+Luck');
  await expect(gm.logLines(page).getByRole('listitem').last()).toContainText(/Ash[^]*d20\+Luck[^]*=/);
});
