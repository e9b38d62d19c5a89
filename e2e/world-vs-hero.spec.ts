import { readFileSync } from 'node:fs';
import * as gm from './console';
import { button, goTo, logLines, region } from './console';
import { INPUTS } from './evening-inputs';
import { expect } from './fixtures';
import { expectAccessible, expectRunToFit } from './looks';
import { test } from './players';

const HEROES = {
  Ash: 'Climber S[3] - never slips\nCharmer H[2]',
  Birch: 'Scholar D[3]\nBrawler C[2]',
  Elm: 'Runner S[2]\nHealer H[3]',
};
const box = (within, name) => within.getByRole('textbox', { name, exact: true });
const cards = (page) => region(page, 'Tableau').getByRole('button');
const scene = (page) => region(page, 'Action Scene');

/** Two keys: a card that this side has not used, and Enter. */
async function playScene(page, place, side) {
  await page.keyboard.press(String(place + 1));
  await page.keyboard.press('Enter');
  await expect(cards(page).nth(place)).toContainText(`${side}’s marker`);
}

test('three Hero Players and two World Players prepare and play, with an undo across a round’s end', async ({
  app,
  page,
  ask,
}) => {
  test.slow();
  await app.startNew('world-vs-hero', 'Salt');

  await test.step('prepare', async () => {
    await goTo(page, 'Lists');
    await button(page, 'Paste a list').click();
    await page
      .getByLabel('Text to import')
      .fill(INPUTS[0].conflicts().replaceAll('Open slot', 'Adventure Conflict Element'));
    await page.getByLabel('Name of the list').fill('Salt pans');
    await button(page, 'Add 1 list').click();
    await expect(page.getByRole('row').last()).toContainText(/Extreme\s*40.5%/);

    await goTo(page, 'Run');
    await button(page, /^New adventure/).click();
    await expect(box(page, 'Name')).toBeFocused();
    await page.keyboard.type('The Pickled King\n');
    await page.getByRole('radio', { name: '4 rounds' }).check();
    for (const [name, choice, owner] of [
      ['Salt pans', 'Salt pans conflict', 'North'],
      ['Keep', 'New location', 'South'],
    ]) {
      await button(page, /^Add a location/).click();
      await gm.choose(page, name, choice);
      await expect(
        box(page.getByRole('article', { name }), 'Row 10').or(
          box(page.getByRole('article', { name }), 'Row 10R'),
        ),
      ).toBeVisible();
      await box(page.getByRole('article', { name }), 'World Player').fill(owner);
    }
    for (const [name, abilities] of Object.entries(HEROES)) {
      await button(page, /^Add a hero/).click();
      await gm.choose(page, name, 'New hero');
      const sheet = page.getByRole('article', { name });
      await gm.paste(sheet.getByLabel('Suit Abilities to add'), abilities);
      await expect(sheet.getByLabel('Suit Abilities to add')).toHaveValue(abilities);
      await page.keyboard.press('Enter');
      await expect(sheet.getByRole('combobox', { name: /^Suit of/ })).toHaveCount(2);
      await expect(sheet.getByLabel('Suit Abilities to add')).toBeFocused();
    }
    const check = page.getByRole('list', { name: 'Warnings' });
    await expect(check).toContainText('Salt pans has nothing in slots 4B and 4R.');
    await box(page, 'Slot 4B').fill('A buried bell');
    await expect(check).toContainText('Salt pans has nothing in slot 4R.');
    await button(page, 'Play it').click();
  });

  const sides = region(page, 'Sides');
  const call = async (verb, input = {}) => (await ask(`world-vs-hero.${verb}`, input)).value;
  async function deal(round, typed) {
    await box(page.getByRole('form', { name: `Round ${round}` }), 'Real cards').fill(typed);
    await page.keyboard.press('Enter');
    await expect(sides).toContainText(`Round ${round} of 4`);
    await expect(sides.getByRole('img', { name: '1 marker' })).toHaveCount(3);
  }
  /** Plays on by command, a card at a time, until this many scenes are made. */
  async function playUpTo(count) {
    const { tableau, scenes } = (await call('table')).adventure;
    for (let made = scenes.length; made < count; made++) {
      const { card } = tableau[Math.floor(made / 2)];
      await call('play', { card, pool: (await call('preview', { card })).pool, anyway: true });
    }
  }

  await deal(1, '4H 2S 3D 5C 7C');
  await cards(page).first().click();
  await box(scene(page), 'Slot 4R').fill('Brine geyser');
  await box(scene(page), 'Real dice').fill('6');
  await page.keyboard.press('Enter');
  await expect(logLines(page)).toContainText(/World \(North\) · 4R: Brine geyser.*= 6\s*High/);
  await playUpTo(9);
  await expect(cards(page).nth(4)).toContainText('World’s marker');
  await playScene(page, 4, 'Hero');
  await deal(2, 'AS 6H 8D 9C KS');
  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(sides).toContainText('Round 1 of 4');
  await expect(cards(page).nth(4)).not.toContainText('Hero’s marker');
  await playScene(page, 4, 'Hero');
  await deal(2, 'AS 6H 8D 9C KS');
  await expect(sides).toContainText('World +2');

  await call('openRound', { location: (await call('table')).adventure.location, anyway: true });
  await expect(sides).toContainText('Round 3 of 4');
  await playUpTo(10);
  const opening = page.getByRole('form', { name: 'Round 4' });
  await expect(opening.getByRole('radio', { name: 'Keep (South)' })).toBeChecked();
  await opening.getByRole('radio', { name: 'Salt pans' }).check();
  await expect(opening).toContainText('too few rounds');
  await opening.getByRole('radio', { name: 'Keep' }).check();
  await deal(4, '');
  await playUpTo(10);

  await expect(region(page, 'The end')).toBeVisible();
  await expectAccessible(page, 'The end');
  await button(page, 'Export the story').click();
  const story = readFileSync(await gm.download(page, 'Save'), 'utf8');
  expect(story).toMatch(
    /round 1 of 4[^]*4♥ 2♠ 3♦ 5♣ 7♣[^]*Brine geyser[^]*Round 4 of 4[^]*World \(South\)[^]*The end of/,
  );
});

/** Each of the table's keys opens its box, and Esc closes it. */
async function expectKeysToOpen(page, boxes) {
  for (const [key, name] of Object.entries(boxes)) {
    await page.keyboard.press(key);
    await expect(page.getByRole('dialog').getByRole('combobox', { name })).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  }
}
const COMMON = { e: /A scene/, c: /clock/, l: /any list/ };

test('the table’s keys work with no adventure, before its first round and in play', async ({ app, page }) => {
  await app.startNew('world-vs-hero', 'Salt');
  await expectKeysToOpen(page, { ...COMMON, a: /A name/ });
  await expectRunToFit(page);
  await expectAccessible(page, 'First steps');

  await button(page, /^New adventure/).click();
  await expect(region(page, 'Play')).toBeVisible();
  await expectAccessible(page, 'An empty adventure');
  await button(page, 'Play it').click();
  const opening = page.getByRole('form', { name: 'Round 1' });
  await expect(button(opening, /^Deal/)).toBeDisabled();
  await expectKeysToOpen(page, { ...COMMON, a: /hero/ });
  await page.keyboard.press('a');
  await gm.choose(page, 'Ash', 'New hero');
  await button(opening, 'Location').click();
  await gm.choose(page, 'Keep', 'New location');
  await expect(opening.getByRole('radio', { name: 'Keep' })).toBeChecked();
  await expect(opening).toContainText('Keep has an empty Conflict List.');
  await box(opening, 'The opening scene').fill('By the postern');
  await opening.getByRole('link', { name: 'Prepare it' }).click();
  await button(page, 'Play it').click();
  await expect(box(opening, 'The opening scene')).toHaveValue('By the postern');
  await expectAccessible(page, 'The opening of a round');
  await button(opening, /^Deal/).click();

  await expect(cards(page)).toHaveCount(5);
  await expectKeysToOpen(page, { ...COMMON, a: /hero/ });
  for (const [key, said] of [
    ['s', 'No Action Scene has been made'],
    ['r', 'no roll to repeat'],
  ]) {
    await page.keyboard.press(key);
    await expect(page.getByText(said)).toBeVisible();
  }
  await page.keyboard.press('e');
  await gm.choose(page, 'The cellar', 'New scene');
  await expect(box(page, 'Name of the scene')).toHaveValue('The cellar');
});

test.describe('in the demo', () => {
  test.beforeEach(async ({ app, page }) => {
    await app.startDemo('world-vs-hero');
    await expect(cards(page)).toHaveCount(5);
  });

  test('a raised scene takes three clicks, and shows its odds first', async ({ page }) => {
    await cards(page).nth(2).click();
    await expect(cards(page).nth(3)).toContainText('can raise');
    await cards(page).nth(3).click();
    await expect(scene(page)).toContainText(
      /potential Extreme.*d12\+2.*Moderate 17%\s*High 25%\s*Extreme 58%/,
    );
    await expectRunToFit(page);
    await expect(region(page, 'Tableau').getByRole('status')).toHaveText(
      '8♣ raised by 8♠: potential Extreme',
    );
    await expectAccessible(page, 'An Action Scene');
    await button(scene(page), /^Roll/).click();
    await expect(logLines(page)).toContainText('The Inspector · On stage');

    await expect(button(region(page, 'Turn'), /Crowbar/).first()).toBeVisible();
    await expectRunToFit(page);
    await expectAccessible(page, 'The heroes’ turn');
    await cards(page).nth(1).click();
    await button(scene(page).getByRole('group', { name: 'Crowbar' }), /^High/).click();
    await button(scene(page), /^Roll/).click();
    await expect(logLines(page)).toContainText(/Old Tansy · Crowbar.*Potential High/);
  });

  test('cards are played and disputed by keys', async ({ page }) => {
    await test.step('an illegal play names its rule, and can be allowed anyway', async () => {
      await page.keyboard.press('1');
      await page.keyboard.press('Enter');
      await expect(page.getByRole('alert')).toContainText('a side accesses each card once');
      await expect(region(page, 'Sides').getByRole('img', { name: '4 markers' })).toBeVisible();
      await button(page, 'Allow anyway').click();
      await expect(logLines(page)).toContainText('Allowed anyway');
      await expect(region(page, 'Sides').getByRole('img', { name: '3 markers' })).toBeVisible();
    });

    await test.step('a card that Tab has reached is picked by Enter, and rolled by the next', async () => {
      await cards(page).first().focus();
      await page.keyboard.press('Tab');
      await page.keyboard.press('Enter');
      await expect(scene(page)).toBeVisible();
      await page.keyboard.press('Enter');
      await expect(cards(page).nth(1)).toContainText('Hero’s marker');
    });

    await test.step('D puts a picked card back to dispute the last scene, in the table’s own words', async () => {
      await expect(scene(page)).toBeHidden();
      await page.keyboard.press('2');
      await expect(scene(page)).toBeVisible();
      await page.keyboard.press('d');
      await box(page, 'Another outcome').fill('Tansy owes a favour');
      await expectAccessible(page, 'A dispute', '[role=dialog]');
      await button(page, 'Record it').click();
      await expect(logLines(page)).toContainText('Tansy owes a favour');
      for (const name of ['Whole list', 'This round', 'Scene and clocks']) {
        await page.getByRole('radio', { name }).check();
        await expectAccessible(page, name, '[aria-label=Location]');
      }
    });
  });

  test('a scene is withdrawn, and what is typed for one card is not used for another', async ({ page }) => {
    await page.keyboard.press('2');
    await page.keyboard.press('Enter');
    await expect(region(page, 'Turn')).toContainText('The heroes’ turn');
    const why = box(scene(page), 'Why the Wildsuit applies');
    const takeLantern = () =>
      button(scene(page).getByRole('group', { name: 'Green lantern' }), /^Low/).click();
    await cards(page).nth(3).click();
    await takeLantern();
    await why.fill('A signal is a signal');
    await box(scene(page), 'Real dice').fill('4');
    await cards(page).nth(4).click();
    await expect(scene(page).getByRole('heading')).toContainText('Q♥');
    await takeLantern();
    await expect(why).toHaveValue('');
    await expect(box(scene(page), 'Real dice')).toHaveValue('');
    await button(scene(page), /^Roll/).click();
    await expect(page.getByRole('alert')).toContainText('each use must be justified');
    await cards(page).nth(3).click();
    await expect(scene(page).getByRole('heading')).toContainText('8♠');
    await takeLantern();
    await expect(why).toHaveValue('A signal is a signal');

    await page.keyboard.press('d');
    await button(page, 'The scene is withdrawn').dblclick();
    await expect(region(page, 'Turn')).toContainText('The World’s turn');
    await expect(cards(page).nth(1)).not.toContainText('World’s marker');
    await expect(cards(page).first()).toContainText('Hero’s marker');
    await expect(logLines(page)).not.toContainText('The wind tears loose');
  });

  test('a rule table is edited, held back while it cannot work, and reset', async ({ page }) => {
    await goTo(page, 'Rules');
    const bands = region(page, 'Actual Impact');
    const set = async (name, value) => {
      await box(bands, `From a roll of: ${name}`).fill(value);
      await page.keyboard.press('Tab');
    };
    await set('High', '9');
    await expect(bands).toContainText('These bands overlap');
    await set('Extreme', '14');
    await expect(bands.getByText('edited')).toHaveCount(2);
    await expect(box(page, 'Rounds 3 and 4')).toHaveValue('');
    await box(page, 'Rounds 3 and 4').fill('Things get worse');
    await page.getByLabel('Search the reference').fill('wildsuit');
    await expect(region(page, 'Topics').getByRole('article')).toHaveCount(1);
    await expectAccessible(page, 'Rules');

    await goTo(page, 'Run');
    await expect(region(page, 'Sides')).toContainText('Things get worse');
    await page.keyboard.press('5');
    await expect(scene(page)).toContainText('Extreme 8%');
    await goTo(page, 'Rules');
    await button(bands, 'Reset').click();
    await expect(bands.getByText('house default')).toHaveCount(3);

    await page.getByLabel('Roll for Actual Impact').uncheck();
    await goTo(page, 'Run');
    await button(scene(page), /^Play/).click();
    await expect(region(page, 'Last scene')).toContainText('Extreme');
  });

  test('an entry is written from its parts, and a hero’s ability is picked', async ({ page }) => {
    await goTo(page, 'Lists');
    await button(page, 'Parts of entry 1').click();
    await box(page.getByRole('dialog'), 'Name').fill('Signalman');
    await box(page, 'Physical Abilities').fill('Lever Puller');
    await expectAccessible(page, 'A creature’s parts', '[role=dialog]');
    await button(page, 'Write the creature').click();
    await expect(box(page, 'Row 1')).toHaveValue(
      /^Signalman, A signal drops.*Physical Abilities – Lever Puller$/,
    );

    await goTo(page, 'Adventure');
    const sheet = page.getByRole('article', { name: 'Petra Vane' });
    const adder = sheet.getByLabel('Suit Abilities to add');
    await adder.fill('Juggler');
    await page.keyboard.press('Enter');
    await sheet.getByLabel('Suit of Juggler').selectOption('X');
    await expect(sheet).toContainText('add up to 6');
    await button(page, /^Conflict List/)
      .first()
      .click();
    await expect(box(page, 'Row 1')).toBeVisible();
    await expectAccessible(page, 'An adventure');

    await gm.paste(adder, 'Diver S[1]\nSinger [2]');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toContainText('is not a Suit Ability');
    await expect(adder).toHaveValue('Diver S[1]\nSinger [2]');
  });
});
