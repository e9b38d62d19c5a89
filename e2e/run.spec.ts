import * as gm from './console';
import { button, logBox, logLines, queue, region, whoIsOn } from './console';
import { expect, test } from './fixtures';

test.describe('in a new campaign', () => {
  test.beforeEach(({ app }) => app.startNew('any', 'Salt'));

  test('the queue is skipped, jumped and reordered, and nobody loses a turn by a move', async ({ page }) => {
    for (const name of ['Ash', 'Birch', 'Elm']) await gm.addToScene(page, name, 'New character');
    await gm.addToScene(page, 'Guard x2', 'New NPC');
    await expect(queue(page)).toHaveText([/Ash/, /Birch/, /Elm/, /Guard 1/, /Guard 2/]);

    await page.keyboard.press('s');
    await expect(queue(page).nth(1)).toContainText('skipped');
    await page.keyboard.press('n');
    await expect(whoIsOn(page)).toContainText('Elm');

    const top = await queue(page).first().boundingBox();
    await queue(page).nth(4).hover();
    await page.mouse.down();
    // A browser reports a drag only now and then, so the pointer has to linger as a hand would.
    await expect(async () => {
      for (const y of [8, 2]) await page.mouse.move(top.x + 60, top.y + y, { steps: 4 });
      await expect(queue(page).first()).toContainText('Guard 2', { timeout: 300 });
    }).toPass();
    await page.mouse.up();
    await expect(gm.undoButton(page)).toContainText('move Guard 2');
    await expect(queue(page)).toHaveText([/Guard 2/, /Ash/, /Birch/, /Elm/, /Guard 1/]);
    await queue(page).first().getByRole('button').first().press('Alt+ArrowDown');
    await expect(queue(page)).toHaveText([/Ash/, /Guard 2/, /Birch/, /Elm/, /Guard 1/]);
    await expect(whoIsOn(page)).toContainText('Elm');

    await queue(page).nth(1).getByRole('button').first().click();
    await expect(whoIsOn(page)).toContainText('Guard 2');
    await expect(region(page, 'Spotlight')).toContainText('Round 1');
  });

  test('odds show while dice are typed, a mistake is pointed out, and real dice are taken', async ({
    page,
  }) => {
    await page.keyboard.press('/');
    await page.keyboard.type('2d6+1');
    await expect(page.getByRole('img', { name: 'Odds of 2d6+1' })).toBeVisible();
    await expect(region(page, 'Log')).toContainText('average 8');

    const real = page.getByLabel('Real dice: their faces');
    await real.fill('7 1');
    await real.press('Enter');
    await expect(page.getByRole('alert')).toContainText('7');
    await expect(logBox(page)).toHaveValue('2d6+1');
    await real.fill('9');
    await real.press('Enter');
    await expect(logLines(page)).toContainText('= 10');

    await page.keyboard.press('r');
    await expect(logLines(page).getByText('2d6+1')).toHaveCount(2);

    await logBox(page).fill('2d6+*3');
    await expect(region(page, 'Log').locator('mark')).toHaveText('*');
    await logBox(page).fill('1001d6');
    await expect(region(page, 'Log').getByRole('status')).toContainText('1,000');
  });

  test('cards from a real deck are laid, turned, marked and discarded', async ({ page }) => {
    const felt = region(page, 'Card tableau');
    const perform = async (card, action) => {
      await felt.getByRole('button', { name: card }).click();
      await button(page.getByRole('dialog'), action).click();
    };
    await page.keyboard.press('t');
    await gm.choose(page, '5h 10S Q♦', 'Lay these');
    await perform('5 of hearts', 'Turn');
    await perform('10 of spades', 'Mark');
    await perform('Queen of diamonds', 'Discard');
    await expect(felt).toContainText('49 in the deck, 1 discarded');
    await expect(button(felt, '5 of hearts, face down.')).toBeVisible();
    await expect(button(felt, '10 of spades, marked.')).toBeVisible();

    await page.keyboard.press('t');
    await gm.choose(page, '10S', 'Lay these');
    await expect(page.getByRole('alert')).toContainText('10♠ is already on the table');
  });

  test('a scene that is left is as it was on return', async ({ page }) => {
    for (const name of ['Ash', 'Birch']) await gm.addToScene(page, name, 'New character');
    await page.keyboard.press('n');
    await page.keyboard.press('c');
    await gm.choose(page, 'Dawn', '4 segments players');
    await button(page, 'Tick Dawn').click();
    await page.keyboard.press('o');
    await expect(region(page, 'Card tableau')).toContainText('51 in the deck');

    await page.keyboard.press('e');
    await gm.choose(page, 'The cellar', 'New scene');
    await expect(whoIsOn(page)).toContainText('Ash');
    await expect(region(page, 'Clocks')).not.toContainText('of 4');

    await page.keyboard.press('e');
    await gm.choose(page, 'open', 'Opening scene');
    await expect(whoIsOn(page)).toContainText('Birch');
    await expect(region(page, 'Clocks')).toContainText('1 of 4');
    await expect(region(page, 'Card tableau').getByRole('listitem')).toHaveCount(1);
  });
});

test.describe('in the demo', () => {
  test.beforeEach(({ app, page }) => gm.startAtTheQuay(app, page));

  test('one key hides every secret, on every screen', async ({ page }) => {
    const secrets = /grey passenger|buyer bolts|Crake stalls|Morale|net of eels/;
    const shown = () =>
      page.evaluate(
        () => document.body.innerText + [...document.querySelectorAll('textarea')].map((box) => box.value),
      );
    await expect.poll(shown).toMatch(secrets);
    await page.keyboard.press('h');
    await expect.poll(shown).not.toMatch(secrets);
    await gm.goTo(page, 'Cast');
    await expect(page.getByText('Secrets are hidden')).toBeVisible();
    await page.keyboard.press('h');
    await expect.poll(shown).toMatch(secrets);
  });

  test('a number key picks who rolls, until the spotlight moves', async ({ page }) => {
    await page.keyboard.press('2');
    await gm.say(page, 'd6 Listen');
    await expect(logLines(page)).toContainText('Osric · Listen');
    await page.keyboard.press('n');
    await expect(button(page, /^Rolling as/)).toContainText('Tobit');
  });

  test('the palette finds a record, a log line and an action, and rolls', async ({ page }) => {
    const find = async (typed, choice) => {
      await page.keyboard.press('ControlOrMeta+k');
      await gm.choose(page, typed, choice);
    };
    await find('3d6 Ferry', 'Roll 3d6');
    await expect(logLines(page)).toContainText('Ferry (3d6)');
    await find('dabch', 'Nan Dabchick');
    await expect(page.getByRole('article', { name: 'Nan Dabchick' })).toContainText('Deaf when it suits her');
    await find('church silver', /church silver.*Eel and Lantern/);
    await expect(page.getByRole('article').locator('.sought')).toContainText('church silver');
    await page.getByRole('button', { name: 'Edit this page' }).click();
    await expect(logLines(page).locator('.marked')).toContainText('church silver');
    await find('light th', 'Light theme');
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
    await page.keyboard.press('?');
    await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Pass the spotlight');
  });
});
