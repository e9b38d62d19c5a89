import * as gm from './console';
import { expect, test } from './fixtures';
import { expectAccessible, expectRunToFit } from './looks';

const now = (page) => page.getByRole('group', { name: 'Now' });
const lane = (page, name) => page.getByRole('list', { name, exact: true }).getByRole('button');
const row = (page, name) =>
  gm.region(page, 'In the scene').getByRole('listitem').filter({ hasText: name }).first();

/** Waits for the card that the keys are meant for. */
async function on(page, heading, ...keys) {
  await expect(now(page).getByRole('heading')).toHaveText(heading);
  for (const key of keys) await page.keyboard.press(key);
}

async function openStage(app, page, character) {
  await app.startNew('fayrewood', 'Thornwood');
  await gm.addToScene(page, character, 'New character');
}

async function quickNpc(page, typed, choice, queued) {
  await page.keyboard.press('q');
  await gm.choose(page, typed, choice);
  await expect(gm.queue(page)).toHaveCount(queued);
}

test('every card of a conflict is accessible, and a refusal loses nothing', async ({ app, page }) => {
  test.slow();
  await app.startNew('fayrewood', 'Thornwood');
  await test.step('with nobody in the scene, the key of a greyed button sends nothing', async () => {
    const asked = [];
    page.on('request', (request) => asked.push(request.postData()));
    await page.keyboard.press('k');
    await gm.addToScene(page, 'Ash', 'New character');
    expect(asked.join()).toContain('cast.add');
    expect(asked.join()).not.toContain('fayrewood.begin');
  });
  await page.keyboard.press('q');
  await page.getByRole('dialog').getByRole('combobox').fill('Ogre d8');
  await expectAccessible(page, 'Quick NPC');
  await gm.choose(page, 'Ogre d8', 'NPC, d8');
  await expect(gm.queue(page)).toHaveCount(2);

  await page.keyboard.press('k');
  await on(page, 'Declare for Ogre', '2');
  await on(page, 'Declare for Ash', 'd');
  await expect(page.getByRole('alert')).toContainText('Hear from Ogre before Ash');
  await page.keyboard.press('1');
  await on(page, 'Declare for Ogre', 'm', 'Enter');
  await on(page, 'Declare for Ash', '>', 'x');
  await expect(lane(page, 'Next turn')).toHaveCount(1);
  await expectAccessible(page, 'Declaring');
  await on(page, 'Declare for Ash', 'm', '1');

  await on(page, 'Ogre against Ash');
  await expect(lane(page, 'New close')).toHaveAccessibleName('Ogre: Melee against Ash: Melee');
  await page.getByLabel('Real dice of Ogre').fill('1 2');
  await page.getByLabel('Real dice of Ash').fill('13');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert').last()).toContainText('d6+d6, which cannot come to 13');
  await page.getByLabel('Real dice of Ash').fill('6 6');
  await gm.button(page, /^Toss/).click();
  await on(page, 'Ash wins by 9');
  await expectAccessible(page, 'Damage');

  await gm.button(page, 'Waive it').click();
  await on(page, 'Turn 1 is over');
  await expect(row(page, 'Ogre').getByRole('slider', { name: 'Major' })).toHaveAttribute(
    'aria-valuenow',
    '0',
  );
  await expectAccessible(page, 'The end of a turn');
});

test('a toss against a hidden difficulty, and a group that declares and tosses at once', async ({
  app,
  page,
}) => {
  test.slow();
  await openStage(app, page, 'Ash');
  const difficulty = page.getByLabel('Difficulty', { exact: true });
  await difficulty.fill('7');
  await difficulty.fill('7o');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('A difficulty is a whole number');
  await gm.button(page, 'Hide the difficulty from the players').click();
  await expect(difficulty).toHaveValue('7');
  await expect(page.getByRole('list', { name: 'Odds' })).toContainText('Win 58%');
  await expect(gm.logLines(page)).not.toContainText('d6+d6');
  await page.keyboard.press('-');
  await expect(gm.button(page, 'Drop a bane')).toBeVisible();
  await page.getByLabel('Real dice').fill('6 4 -3');
  await page.keyboard.press('Enter');
  await expect(gm.logLines(page)).toContainText(/= 7\s*Won.+difficulty 7, hidden/);
  await expectAccessible(page, 'A toss');
  await page.keyboard.press('h');
  await expect(gm.logLines(page)).not.toContainText('difficulty 7');
  await expect(page.getByRole('list', { name: 'Odds' })).toBeHidden();
  await page.keyboard.press('h');

  await quickNpc(page, 'Wolves x3 d6', 'Group, d6', 2);
  await page.keyboard.press('k');
  await on(page, 'Declare for Wolves', 'm', 'Enter');
  await on(page, 'Declare for Ash', 'd');
  await expect(lane(page, 'New close')).toHaveCount(3);
  await on(page, 'Wolves #1 against Ash', 'g');
  await expect(gm.logLines(page).getByText(/Wolves #\d · Melee against Ash \(d6\+d6\)/)).toHaveCount(3);
});

test('a sheet sets the usual skill and deals damage by hand', async ({ app, page }) => {
  await openStage(app, page, 'Ash');
  await gm.button(row(page, 'Ash'), 'Ash').click();
  const skills = page.getByLabel('Skills to add');
  await skills.fill('Bow d7');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('No level is known to give a d7');
  await expect(skills).toHaveValue('Bow d7');
  await skills.fill('Spear 4, Wrestling d4');
  await page.keyboard.press('Enter');
  await expect(skills).toHaveValue('');
  await page.getByLabel('Usual skill for Melee').selectOption({ label: 'Wrestling' });
  await gm.button(page, 'Mental').click();
  await expect(page.getByRole('status').filter({ hasText: 'Ash takes 1 stress.' })).toBeVisible();
  await expect(row(page, 'Ash')).toContainText(/Stress\s*1\/10/);
  await expectAccessible(page, 'A character’s sheet');

  await quickNpc(page, 'Ogre d8', 'NPC, d8', 2);
  await page.keyboard.press('j');
  await on(page, 'Declare for Ash', 'm', 'Enter');
  await on(page, 'Declare for Ogre', 'd');
  await expect(page.getByRole('group', { name: 'Pool of Ash' })).toContainText(/Wrestling\s*d4/);
});

test('long names and thirty heads spill from no card of a small window', async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 640 });
  await openStage(app, page, 'ليلى بنت عبد الرحمن حارسة الغابة القديمة وصاحبة المفاتيح السبعة');
  await quickNpc(page, 'The Honourable Company of Hedge Wardens and Ditchers x30 d6', 'Group, d6', 2);
  const spilt = () => gm.region(page, 'Stage').evaluate((stage) => stage.scrollWidth - stage.clientWidth);
  for (const [keys, shown] of [
    [[], gm.button(page, /^Toss/)],
    [['j'], gm.button(page, /^Melee/)],
    [['m'], gm.button(now(page), /#30$/)],
    [['Enter'], now(page).getByRole('heading', { name: 'Declare for The Honourable' })],
    [['m', 'Enter'], page.getByRole('list', { name: 'Risks' })],
    [['g'], gm.button(page, /^Apply/)],
  ]) {
    for (const key of keys) await page.keyboard.press(key);
    await expect(shown).toBeVisible();
    expect(await spilt(), `beside ${shown}`).toBe(0);
  }
});

test('the demo fits Run, is accessible, and hides its secrets', async ({ app, page }) => {
  test.slow();
  await app.start();
  await gm.openDemo(page, 'Fayrewood');
  await expect(gm.queue(page)).toHaveCount(10);
  await expect(page.getByRole('list', { name: 'Risks' })).toBeVisible();
  await expectRunToFit(page);
  await expectAccessible(page, 'A clash');
  await expect(gm.region(page, 'Conflict')).toContainText('Nettlejack');
  await page.keyboard.press('h');
  await expect(page.getByRole('main')).not.toContainText('Nettlejack');
  await page.keyboard.press('h');

  await page.keyboard.press('ArrowRight');
  await expect(gm.button(page, /^Toss all 2/)).toBeVisible();
  await expect(page.getByRole('list', { name: 'Risks' })).toBeVisible();
  await expectRunToFit(page);
  await gm.fromMenu(page, 'Conflict', 'Declare something more');
  await on(page, 'Declare for Hazel', 'm');
  await expectRunToFit(page);
  await row(page, 'Hounds').getByRole('button').first().click();
  await expect(
    page.getByRole('table', { name: 'Members' }).getByRole('rowheader', { name: /Hounds #/ }),
  ).toHaveCount(3);
  await expectAccessible(page, 'Declaring, and a group’s sheet');
});

test('half-typed words outlast another screen, and a hidden difficulty is typed unseen', async ({
  app,
  page,
}) => {
  await openStage(app, page, 'Ash');
  await gm.button(page, 'Hide the difficulty from the players').click();
  const difficulty = page.getByRole('textbox', { name: 'Difficulty' });
  await page.keyboard.press('h');
  await page.keyboard.press('d');
  await page.keyboard.type('12');
  await expect(difficulty).toHaveCSS('-webkit-text-security', 'disc');
  await page.keyboard.press('Escape');
  await expect(difficulty).toHaveValue('');
  await page.keyboard.press('h');
  await expect(difficulty).toHaveValue('12');

  await page.keyboard.press('j');
  await page.getByLabel('What they do').fill('Cuts the rope');
  await gm.goTo(page, 'Cast');
  await gm.goTo(page, 'Run');
  await expect(page.getByLabel('What they do')).toHaveValue('Cuts the rope');
});

test('with secrets hidden a turn ends past a hidden clash, which comes up afterwards', async ({
  app,
  page,
}) => {
  test.slow();
  await openStage(app, page, 'Ash');
  await quickNpc(page, 'Ogre %%bites for d12 too%% d8', 'NPC, d8', 2);
  await quickNpc(page, 'Lurker d8', 'Hidden, d8', 3);
  await page.keyboard.press('k');
  await on(page, /Declare for Ogre/, 'f', 'Enter');
  await on(page, 'Declare for Lurker', 'f', 'Enter');
  await on(page, 'Declare for Ash');
  await page.getByLabel('What they do').fill('Ducks %%on purpose%%');
  await page.keyboard.press('Enter');
  await page.keyboard.press('h');
  await expect(page.getByLabel('What they do')).toHaveCSS('-webkit-text-security', 'disc');
  await on(page, 'Declare for Ash', 'd');

  await on(page, 'Ogre against Ash');
  await expect(now(page)).toContainText('The odds are not shown');
  await expect(page.getByRole('list', { name: 'Risks' })).toBeHidden();
  await page.getByLabel('Real dice of Ogre').fill('4');
  await page.getByLabel('Real dice of Ash').fill('4');
  await page.keyboard.press('Enter');
  await on(page, 'A tie', 'Enter');
  await on(page, 'Turn 1 is over', 'Enter');
  await on(page, 'Declare for Ogre');
  expect(await page.locator('body').innerHTML()).not.toMatch(/Lurker|bites|on purpose/);

  await page.keyboard.press('h');
  await expect(gm.region(page, 'Conflict')).toContainText('Hidden clashes left from turn 1');
  await on(page, 'Lurker against Ash');
  await expectAccessible(page, 'A turn that was left over');
  await page.getByLabel('Real dice of Lurker').fill('5');
  await page.getByLabel('Real dice of Ash').fill('4');
  await page.keyboard.press('Enter');
  await on(page, 'Lurker wins by 1', 'Enter');
  await on(page, 'Turn 1 is over', 'Enter');
  await expect(gm.region(page, 'Conflict')).toContainText('Turn 2 · foes declare first');
});
