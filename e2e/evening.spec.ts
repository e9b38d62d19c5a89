import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { samples } from '../main/testing/samples';
import * as gm from './console';
import { button, goTo, logLines, whoIsOn } from './console';
import { entriesOf, INPUTS, letters } from './evening-inputs';
import { expect, test } from './fixtures';

const PARTY = ['Ash', 'Birch', 'Elm'];
const TWO_ROUNDS = ['Birch', 'Elm', 'Wolves', 'Ash', 'Birch', 'Elm', 'Wolves', 'Ash'];

function expectOnePageList(file, entries) {
  const pages = gm.pdfPages(file);
  expect(pages).toHaveLength(1);
  for (const [key, text] of Object.entries(entries)) expect(letters(pages[0]), key).toContain(letters(text));
}

function expectEvening(markdown, drawn) {
  expect(markdown).toMatch(/The crossing[^]*Dealt[^]*The marsh[^]*Round 2[^]*Round 3[^]*Wade/);
  expect(letters(markdown)).toContain(letters(drawn));
  expect(markdown).not.toContain('Mistake');
}

for (const input of INPUTS) {
  test(`a whole evening in the window, with ${input.title}`, async ({ app, page }) => {
    test.skip(input.absent, samples.why);
    const entries = entriesOf(input.conflicts());
    expect(Object.keys(entries)).toHaveLength(20);
    await app.start();
    await gm.newCampaign(page, 'Evening');

    await test.step('paste the conflict list, and import the table', async () => {
      await goTo(page, 'Lists');
      await button(page, 'Paste a list').click();
      await gm.paste(page.getByLabel('Text to import'), input.conflicts());
      await page.getByLabel('Name of the list').fill('The marsh');
      await button(page, 'Add 1 list').click();
      await expect(page.getByText('Conflict list · 20 entries')).toBeVisible();
      for (const [key, text] of Object.entries(entries)) {
        await expect(page.getByRole('textbox', { name: `Row ${key}`, exact: true })).toHaveValue(text);
      }

      await button(page, 'Paste or import').click();
      const [chooser] = await Promise.all([
        page.waitForEvent('filechooser'),
        button(page, 'Choose files').click(),
      ]);
      await chooser.setFiles(input.table(app.home));
      await button(page, 'Add 1 list').click();
      await expect(page.getByText(`${input.rows} rows, rolled on`)).toBeVisible();
      await button(page, 'Real dice').click();
      await gm.choose(page, '37', 'Draw');
      await expect(page.getByRole('status').filter({ hasText: input.at37 })).toBeVisible();
    });

    await test.step('make three characters and a group, and stage a scene', async () => {
      await goTo(page, 'Cast');
      const add = async (typed, name) => {
        await page.getByLabel('Name to add').fill(typed);
        await page.keyboard.press('Enter');
        await expect(page.getByRole('textbox', { name: 'Name', exact: true })).toHaveValue(name);
      };
      for (const name of PARTY) await add(name, name);
      await page.getByRole('radiogroup', { name: 'Kind to add' }).getByLabel('Group').check();
      await add('Wolves x6', 'Wolves');

      await goTo(page, 'Scenes');
      await button(page, 'New scene').click();
      await expect(page.getByRole('textbox', { name: 'Name', exact: true })).toBeFocused();
      await page.keyboard.type('The crossing\n');
      await button(page, 'Someone').click();
      await gm.choose(page, 'wol', 'Wolves Group');
      await button(page, 'List').click();
      await gm.choose(page, 'marsh', 'The marsh');
      await button(page, 'Put on stage').click();
      await expect(gm.queue(page)).toHaveText([/Ash/, /Birch/, /Elm/, /Wolves/]);
      await button(page, 'Start a session').click();
    });

    const cards = gm.region(page, 'Card tableau').getByRole('listitem');
    await page.keyboard.press('d');
    await expect(cards).toHaveCount(5);
    const key = await cards.first().locator('.entry b').innerText();
    await cards.first().getByRole('button').click();
    await button(page, 'Draw it').click();
    await expect(logLines(page)).toContainText(`The marsh, entry ${key}`);
    await expect(logLines(page)).toContainText(entries[key]);

    for (const name of TWO_ROUNDS) {
      await page.keyboard.press('n');
      await expect(whoIsOn(page)).toContainText(name);
    }
    await gm.say(page, '2d6+1 Wade = 4 5');
    await expect(logLines(page)).toContainText(/Ash · Wade.*= 10/);
    await gm.say(page, 'd20 Mistake');
    await expect(logLines(page)).toContainText('Mistake');
    await page.keyboard.press('ControlOrMeta+z');
    await expect(logLines(page)).not.toContainText('Mistake');

    await test.step('kill the process, and find the table as it was', async () => {
      const laid = await cards.allInnerTexts();
      await app.kill();
      await app.start();
      await page.getByRole('button', { name: /^Evening/ }).click();
      await expect(whoIsOn(page)).toContainText('Ash');
      await expect(gm.region(page, 'Spotlight')).toContainText('Round 3');
      await expect(cards).toHaveText(laid, { useInnerText: true });
      await expect(button(page, 'Redo roll')).toBeEnabled();
    });

    await goTo(page, 'Lists');
    await button(page, 'Print').click();
    expectOnePageList(await gm.download(page, 'Save PDF'), entries);
    expectEvening(await gm.exportedLog(page), entries[key]);
  });

  test(`a whole evening from the command line, with ${input.title}`, async ({ app }) => {
    test.skip(input.absent, samples.why);
    const entries = entriesOf(input.conflicts());
    const run = async (command, ...args) => {
      const { stdout, stderr, code } = await app.cli(command, 'Evening.followspot', ...args);
      expect({ stderr, code }).toEqual({ stderr: '', code: 0 });
      return stdout;
    };
    await run('new', '--game', 'any');
    writeFileSync(path.join(app.home, 'The marsh.txt'), input.conflicts());
    await run('import', 'The marsh.txt', input.table(app.home));

    const { call, kill } = app.script('Evening.followspot');
    const [marsh, table] = await call('lists.all');
    expect(Object.fromEntries(marsh.rows.map(({ key, text }) => [key, text]))).toEqual(entries);
    expect(table.rows).toHaveLength(input.rows);
    expect((await call('lists.draw', { id: table.id, total: 37 })).rows[0].text).toMatch(input.at37);

    const ids = {};
    for (const name of PARTY) ids[name] = (await call('cast.add', { name, kind: 'pc' })).id;
    const scene = await call('scenes.add', { name: 'The crossing', party: true, stage: true });
    ids.Wolves = (await call('cast.add', { name: 'Wolves', kind: 'group', count: 6, scene: scene.id })).id;
    await call('scenes.include', { id: scene.id, part: marsh.id });
    const { cards } = await call('cards.deal', { count: 5 });
    const [drawn] = (await call('lists.draw', { id: marsh.id, card: cards[0] })).rows;
    expect(drawn.text).toBe(entries[drawn.key]);
    for (const name of TWO_ROUNDS) expect((await call('spotlight.next')).current).toBe(ids[name]);
    expect(await call('dice.roll', { expression: '2d6+1', label: 'Wade', dice: [4, 5] })).toMatchObject({
      total: 10,
    });
    await call('dice.roll', { expression: 'd20', label: 'Mistake' });
    await call('history.undo');
    await kill();

    const reopened = async (name) => JSON.parse(await run('call', name)).value;
    expect(await reopened('spotlight.show')).toMatchObject({ round: 3, current: ids.Ash });
    expect((await reopened('cards.show')).cards.map(({ card }) => card)).toEqual(cards);
    await run('check');
    await run('print', 'lists', '--name', 'The marsh', '--out', 'marsh.pdf');
    expectOnePageList(path.join(app.home, 'marsh.pdf'), entries);
    expectEvening(await run('export'), drawn.text);
  });
}
