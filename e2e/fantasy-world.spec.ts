import * as gm from './console';
import { expect, test } from './fixtures';
import { expectAccessible, expectRunToFit } from './looks';

const GAME = 'Fantasy World';
const dialog = (page, name) => page.getByRole('dialog', { name });
const blow = (page, name) => gm.region(page, `Harm to ${name}`);
const row = (page, name) => gm.region(page, 'In the scene').getByRole('listitem').filter({ hasText: name });
const DIALOG = '[role=dialog]';
const lastLine = (page) => gm.logLines(page).getByRole('listitem').last();

async function rollWith(within, faces) {
  await within.getByLabel('Real dice').fill(faces);
  await within.getByLabel('Real dice').press('Enter');
}

async function makeProtagonist(page, name, klass) {
  await gm.fromMenu(page, 'Between fights', 'New Protagonist');
  await gm.button(dialog(page, 'Pick a Class'), new RegExp(`^${klass}`)).click();
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill(name);
  await gm.button(page, 'Make the Protagonist').click();
}

/** Opens a new campaign with these people on stage, each given as their name, their kind and their sheet. */
async function startWith(app, page, ...people) {
  await app.startNew('fantasy-world', 'Play', async () => {
    for (const [name, kind, sheet] of people) {
      const { id } = await app.call('cast.add', { name, kind });
      await app.call('cast.update', { id, sheet });
      await app.call('spotlight.join', { id });
    }
  });
  await expect(gm.queue(page)).toHaveCount(people.length);
}

async function openCard(page, name) {
  await gm.button(row(page, name), new RegExp(`^${name}`)).click();
  return page.getByRole('article', { name });
}

test('harm is picked, mended and marked by keys', async ({ app, page }) => {
  test.slow();
  await startWith(
    app,
    page,
    ['Hale', 'pc', { class: 'veteran', daring: 2 }],
    ['Ogre', 'npc'],
    ['Imp', 'npc'],
  );
  await expect(row(page, 'Hale')).toContainText('Veteran');
  const keys = async (...all) => {
    for (const key of all) await page.keyboard.press(key);
  };

  await test.step('the keys need not wait for the screen', async () => {
    await row(page, 'Hale').getByTitle('Deadly harm to Hale').click();
    await expect(blow(page, 'Hale')).toContainText('Deadly as established');
    await keys('p', '2', '3', 'Backspace', '4');
    await expect(blow(page, 'Hale').getByRole('status')).toHaveText(
      'Hale, serious: Drops something, Eye or ear ruined. Ready.',
    );
    await keys('a');
    await expect(page.getByRole('listbox').getByRole('option')).toHaveText(['Ogre', 'Imp']);
    await keys('ArrowDown');
    await expectAccessible(page, 'Add a target', DIALOG);
    await expect(blow(page, 'Ogre')).toBeHidden();
    await keys('Enter');
    await expect(blow(page, 'Imp')).toContainText('Deadly as established');
    await expect(gm.button(page, /^Mark the harm/)).toBeFocused();
    await keys('t', '5', 'ArrowLeft', 'Backspace', '1');
    await expect(gm.button(blow(page, 'Hale'), 'Gash')).toHaveAttribute('aria-pressed', 'true');
    await expectAccessible(page, 'Harm', DIALOG);
    await keys('Enter');
    await expect(row(page, 'Hale')).toContainText(/HP 0\/1.*Gash · Drops something/);
    await expect(row(page, 'Imp')).toContainText('Out cold');
    await gm.undoButton(page).click();
    await expect(row(page, 'Hale')).toContainText('HP 1/1');
  });

  await test.step('the first free boxes are taken only when asked for', async () => {
    await keys('f');
    await expect(gm.region(page, 'Move in hand')).toContainText('Hale: Brawl');
    await rollWith(page, '3 3');
    await expect(gm.region(page, 'Result')).toContainText('8 · Minor Boon');
    await keys('1');
    await expect(blow(page, 'Ogre')).toContainText('Serious as established → Deadly (Terrible)');
    // The blow goes with the choice that made it Terrible.
    await keys('ControlOrMeta+z');
    await expect(dialog(page, 'Harm')).toBeHidden();
    await keys('1');
    await expect(blow(page, 'Ogre')).toContainText('Deadly (Terrible)');
    await keys('d', 'Enter');
    await expect(page.getByText('Hale takes Deadly harm. Pick a Temp box')).toBeVisible();
    await keys('f', 'f', 'Enter');
    for (const name of ['Hale', 'Ogre'])
      await expect(row(page, name)).toContainText('Dies in days · Gash · A mess');
  });

  await makeProtagonist(page, 'Twin', 'Veteran');
  await expect(page.getByText('Hale is already the Veteran')).toBeVisible();
  await gm.button(page, 'Allow anyway').click();
  await expect(row(page, 'Twin')).toBeVisible();
});

test('every dialog and popover can be used by all, and at 200% zoom', async ({ app, page }) => {
  test.setTimeout(240_000);
  await app.startDemo('fantasy-world');
  const shown = page.getByRole('dialog');
  // The test of access opens every popover of the demo, so only the dialogs are checked for that here.
  async function check(name, isDialog = true) {
    await expect(shown).toBeVisible();
    if (isDialog) await expectAccessible(page, name, DIALOG);
    const tooWide = (box) =>
      [box, ...box.querySelectorAll('.scroll')].some((one) => one.scrollWidth > one.clientWidth);
    expect(await shown.evaluate(tooWide), `${name} scrolls sideways`).toBe(false);
    await page.keyboard.press('Escape');
    await expect(shown).toBeHidden();
  }
  await expect(gm.region(page, 'Move in hand')).toBeVisible();
  await page.setViewportSize({ width: 683, height: 384 });

  for (const [key, name] of Object.entries({
    x: 'Harm',
    w: 'React',
    z: 'Rest',
    j: 'Journey',
    'Shift+K': 'The World’s guide',
    m: 'Moves',
    u: 'Tags',
  })) {
    await page.keyboard.press(key);
    await check(name, !'mu'.includes(key));
  }
  for (const item of ['End of Session', 'New Protagonist']) {
    await gm.fromMenu(page, 'Between fights', item);
    await check(item);
  }
  await gm.fromMenu(page, 'Between fights', 'New Protagonist');
  await gm.button(shown, /^Captain/).click();
  await check('A new Captain');
  await gm.button(page, /slippery/).click();
  await check('The scene’s Tags', false);
  const card = await openCard(page, 'Ludo');
  for (const name of ['Mark', 'Move', 'Take one now', 'Make the Epilogue']) {
    await gm.button(card, name).click();
    await check(name, name === 'Make the Epilogue');
  }
});

test('a led Small group meets a Medium one, then rests and ends the session', async ({ app, page }) => {
  test.slow();
  await startWith(
    app,
    page,
    ['Jory', 'pc', { class: 'scoundrel', daring: 2 }],
    ['Rivals', 'group'],
    ['Gang', 'group'],
  );
  await gm.button(row(page, 'Rivals'), 'Small').click();
  await page.getByRole('menuitem', { name: 'Medium group' }).click();
  await expect(row(page, 'Rivals')).toContainText('Medium');

  const move = gm.region(page, 'Move in hand');
  await move.getByLabel('Against').selectOption({ label: 'against Rivals' });
  await expect(move).toContainText('Individual against Medium is hopeless');
  await (await openCard(page, 'Jory')).getByLabel('Leads or works with').selectOption({ label: 'Gang' });
  await expect(move).not.toContainText('hopeless');
  await expectAccessible(page, 'A sheet', 'article');
  await gm.button(page, 'Close').click();
  await rollWith(move, '1 2 6');
  await expect(gm.region(page, 'Result')).toContainText('5 · Snag');
  await expect(row(page, 'Jory')).toContainText('XP 1');

  await expectAccessible(page, 'A Snag', '[aria-label=Result]');
  await gm.button(page, 'Inflict harm').click();
  await gm.button(page, /^Add a target/).click();
  await page.getByRole('listbox').getByRole('option', { name: 'Gang' }).click();
  await gm.button(blow(page, 'Gang'), 'Will to fight fades').click();
  await gm.button(blow(page, 'Gang'), 'A lull').click();
  await gm.button(blow(page, 'Jory'), 'Footing lost').click();
  await gm.button(blow(page, 'Jory'), 'Hampered by pain').click();
  await gm.button(page, /^Mark the harm/).click();
  await expect(row(page, 'Jory')).toContainText('Hampered by pain · Footing lost');
  await expect(row(page, 'Gang')).toContainText('A lull · Will to fight fades');

  await page.keyboard.press('z');
  const rest = dialog(page, 'Long Rest');
  await rest.getByLabel('Utility 1').selectOption({ label: 'Heal Jory: Hampered by pain (0 of 3 HU)' });
  await gm.button(rest, 'Bond scene').click();
  await expect(rest).toContainText('Supplies: Few');

  await rollWith(rest, '8');
  await expect(gm.logLines(page)).toContainText('Hampered by pain: 1 of 3 HU');
  await expect(row(page, 'Jory')).not.toContainText('Footing lost');

  await gm.fromMenu(page, 'Between fights', 'End of Session');
  const review = dialog(page, 'End of Session');
  await review.getByLabel('Issue', { exact: true }).selectOption('resolved');
  await review.getByLabel('Doubt', { exact: true }).selectOption('both');
  await review.getByLabel('Growth option').selectOption({ label: 'Hardiness +1' });

  await gm.button(review, 'Make End of Session').click();
  await expect(row(page, 'Jory')).toContainText('HP 2/2 · XP 2');
  await expect(lastLine(page)).toContainText('Takes Hardiness +1');
});

test('a Journey draws blood, a fall brings the Epilogue, and the dead take a Closure', async ({
  app,
  page,
}) => {
  test.slow();
  await startWith(app, page, ['Wren', 'pc']);
  const move = gm.region(page, 'Move in hand');
  await expect(gm.button(move, 'Pick a Class and Stats')).toBeVisible();
  await page.keyboard.press('j');
  await gm.button(dialog(page, 'Journey'), /^On vague directions/).click();
  await expect(move).toContainText('− Vague directions');
  await rollWith(move, '1 2 6');
  await gm.button(page, 'Suffer a Serious effect').click();
  await expectAccessible(page, 'A Journey', '[aria-label=Stage]');
  await page.keyboard.press('3');
  await expect(row(page, 'Wren')).toContainText('Limb useless');
  await gm.button(page, 'All go').click();
  await expect(dialog(page, 'Long Rest')).toContainText('They have arrived');
  await page.keyboard.press('Escape');
  await expect(dialog(page, 'Long Rest')).toBeHidden();

  await page.keyboard.press('x');
  await expect(gm.button(page, /^Mark the harm/)).toBeFocused();
  await blow(page, 'Wren').getByRole('radio', { name: 'Deadly' }).click();
  for (const box of ['Out cold', 'Gash', 'Dies in seconds']) await gm.button(blow(page, 'Wren'), box).click();
  await page.keyboard.press('Enter');
  await expectAccessible(page, 'At the brink', '[aria-label="In the scene"]');
  await gm.button(row(page, 'Wren'), 'Epilogue').click();
  await rollWith(dialog(page, 'Epilogue of Wren'), '2 3');
  await expect(lastLine(page)).toContainText('Dies.');
  await gm.button(await openCard(page, 'Wren'), 'Take a Closure').click();
  await page.getByText('Pass On The Torch').click();
  await expect(row(page, 'Heir of Wren')).toBeVisible();
});

test('the demo fits, rolls in one key and keeps its secrets', async ({ app, page }) => {
  test.slow();
  await app.start();
  await gm.openDemo(page, GAME);
  await expect(gm.queue(page)).toHaveCount(10);
  await expect(gm.region(page, 'Move in hand')).toContainText('Sefa: Brawl');
  await expectRunToFit(page);
  await expectAccessible(page, 'A move', '[aria-label="Move in hand"]');
  await privateTypingIsHidden(page);
  await page.keyboard.press('Enter');
  await expect(lastLine(page)).toContainText('Sefa · Brawl against Ivory cutters');
  // A Brawl's Snag is the tallest result.
  await gm.undoButton(page).click();
  await rollWith(gm.region(page, 'Move in hand'), '1 1 2');
  await expect(gm.region(page, 'Result')).toContainText('3 · Snag');
  await expectRunToFit(page);

  await page.keyboard.press('h');
  await expect(gm.queue(page)).toHaveCount(9);
  await page.keyboard.press('x');
  await expect(dialog(page, 'Harm')).toContainText('Sefa');
  expect(await page.content()).not.toMatch(/Thole|Ivory Exchange|toward the lip/);
  await page.keyboard.press('Escape');
  await expect(dialog(page, 'Harm')).toBeHidden();
  await page.keyboard.press('h');

  for (const mode of ['Apart', 'Hectic', 'Together']) {
    await page.getByRole('radio', { name: mode }).click();
    await expect(page.getByRole('radio', { name: mode })).toBeChecked();
    await expect(
      gm.button(
        page,
        { Apart: /^(Cut away|Move resolved)/, Hectic: /^Next to declare/, Together: /^Pass the/ }[mode],
      ),
    ).toBeVisible();
    await expectRunToFit(page);
    if (mode === 'Hectic') await expectAccessible(page, 'Declaring', '[aria-label=Spotlight]');
  }

  await gm.goTo(page, 'Rules');
  await expect(page.getByText('Licensed under CC BY 4.0')).toBeVisible();
});

test('a new move and a new Agent are named by typing at once, and the move can be rolled', async ({
  app,
  page,
}) => {
  await startWith(app, page, ['Wren', 'pc', { moves: ['swashbuckler'] }]);
  for (const [screen, make, name] of [
    ['Agents', 'New Agent', 'The Tide'],
    ['Moves', 'New move', 'Scry'],
  ]) {
    await gm.goTo(page, screen);
    await gm.button(page, make).click();
    await expect(page.getByRole('textbox', { name: 'Name', exact: true })).toBeFocused();
    await page.keyboard.type(`${name}\n`);
    await expect(page.getByRole('link', { name })).toBeVisible();
  }
  await page.getByLabel('Roll', { exact: true }).selectOption('knowing');
  await page.getByRole('textbox', { name: 'Major Boon' }).fill('The water shows it all.');
  await gm.goTo(page, 'Run');
  await gm.button(page, /^More M/).click();
  await gm.choose(page, 'scry', 'Scry');
  await expect(gm.region(page, 'Move in hand')).toContainText('2d6, +0 Knowing');
  await rollWith(page, '5 6');
  await expect(gm.region(page, 'Result')).toContainText('The water shows it all.');

  await test.step('a move that comes once a scene can be allowed anyway', async () => {
    for (let times = 0; times < 2; times++) {
      await gm.button(page, /^More M/).click();
      await gm.choose(page, 'swash', 'Swashbuckler');
      await gm.button(page, /^Make the move/).click();
    }
    await gm.button(page, 'Allow anyway').click();
    await gm.button(gm.region(page, 'Result'), 'Wit').click();
    await expect(row(page, 'Wren')).toContainText('XP 1');
  });
});

/** What was picked or typed in private is off the screen while secrets are hidden. */
async function privateTypingIsHidden(page) {
  const [inHand, reaction] = [gm.region(page, 'Move in hand'), dialog(page, 'World Reaction')];
  await gm.button(inHand, /Use a Tag/).click();
  await page.getByPlaceholder('A Tag that helps').fill('%%cursed%%');
  await page.getByRole('option', { name: /cursed/ }).click();
  await expect(inHand).toContainText('[cursed]');
  await gm.button(page, /^React/).click();
  await reaction.getByLabel('What happens').fill('The seventh keg');
  await page.keyboard.press('Escape');
  await expect(reaction).toBeHidden();

  await page.keyboard.press('h');
  await expect(gm.queue(page)).toHaveCount(9);
  await expect(inHand).toContainText('Sefa: Brawl');
  await expect(inHand).not.toContainText('cursed');
  await gm.button(page, /^React/).click();
  await expect(reaction.getByLabel('What happens')).toHaveValue('');
  await page.keyboard.press('Escape');
  await expect(reaction).toBeHidden();

  await page.keyboard.press('h');
  await expect(gm.queue(page)).toHaveCount(10);
  await gm.button(page, /^React/).click();
  await expect(reaction.getByLabel('What happens')).toHaveValue('The seventh keg');
  await page.keyboard.press('Escape');
  await expect(reaction).toBeHidden();
  await gm.button(page, /^React/).blur();
}
