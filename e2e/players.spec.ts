import { pixel } from '../main/hosts/testing/pictures';
import * as gm from './console';
import { button, region } from './console';
import { expect } from './fixtures';
import { expectAccessible } from './looks';
import { byName, expectToFit, openTv, tab, test, turnPhonesOn } from './players';

const picture = (grey) => ({ name: 'picture.png', mimeType: 'image/png', buffer: pixel(grey) });
const raisedHand = (page, name) => button(gm.queue(page), `${name} has a hand up. Lower it`);

async function choosePicture(page, name, grey) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, name).click()]);
  await chooser.setFiles(picture(grey));
}

test.beforeEach(({ app, page }) => gm.startAtTheQuay(app, page));

test('the GM, a TV and two phones play together', async ({ page, newPhone }) => {
  test.slow();
  const tv = await openTv(page);
  const address = await turnPhonesOn(page);
  const [tobit, ilse] = [await newPhone(address), await newPhone(address)];
  expect(await tobit.evaluate(() => isSecureContext)).toBe(false);
  await button(tobit, /^Tobit/).click();
  await button(ilse, /^Ilse/).click();
  await expect(tobit.getByRole('status')).toHaveText('You are next · Now: Mab');
  await expect(tv.getByRole('heading', { level: 1 })).toHaveText('Midnight on Tallow Quay');
  await expect(region(tv, 'Spotlight')).toHaveText(/Now\s*Mab\s*Next\s*Tobit/);
  await expect(tv.getByRole('list', { name: 'Cards' }).getByRole('listitem')).toHaveCount(5);
  await expect(tv.getByRole('list', { name: 'Clocks' })).toHaveText(/^The tide turns\s*3 of 6$/);

  await test.step('hands show in the queue, and go down with the spotlight or a click', async () => {
    await button(ilse, 'Raise your hand').click();
    await expect(raisedHand(page, 'Ilse')).toBeVisible();
    await button(tobit, 'Raise your hand').click();
    await expect(raisedHand(page, 'Tobit')).toHaveText('2');
    await page.keyboard.press('n');
    await expect(tobit.getByRole('status')).toHaveText('You are on');
    await expect(button(tobit, 'Raise your hand')).toBeVisible();
    await raisedHand(page, 'Ilse').click();
    await expect(button(ilse, 'Raise your hand')).toBeVisible();
  });

  await test.step('a roll reaches everyone, and undo takes it back', async () => {
    await tab(ilse, 'Log');
    await gm.say(page, '2d6+40');
    await expect(region(tv, 'Latest roll')).toContainText(/Tobit.*\+40/);
    await expect(ilse.getByRole('listitem').first()).toContainText('+40');
    await gm.undoButton(page).click();
    await expect(region(tv, 'Latest roll')).toContainText('Hold the steps');
  });

  await test.step('a handout is shown to all, withdrawn, and given to one', async () => {
    await page.keyboard.press('p');
    const pane = region(page, 'Reader');
    await button(pane, 'What really happened').click();
    await button(pane, 'Notice of reward').click();
    await button(pane, 'Show').click();
    await expect(region(tv, 'Shown')).toContainText('Twenty crowns');
    await expect(region(tv, 'Shown')).not.toContainText('Crake');
    await expect(button(ilse, 'Table new')).toBeVisible();
    await button(pane, 'Withdraw').click();
    await expect(region(tv, 'Shown')).toBeHidden();
    await button(pane, 'Give').click();
    await page.getByRole('checkbox', { name: 'Ilse' }).click();
    await page.keyboard.press('Escape');
    await tab(ilse, 'Handouts new');
    await expect(ilse.getByText('Twenty crowns')).toBeVisible();
    await tab(tobit, 'Handouts');
    await expect(tobit.getByText('Nothing yet')).toBeVisible();
  });

  await test.step('the curtain hides a change of scene', async () => {
    await page.keyboard.press('.');
    await expect(region(tv, 'Curtain')).toBeVisible();
    await page.keyboard.press('e');
    await gm.choose(page, 'belfry', 'The sunken belfry');
    await tab(tobit, 'Table');
    await expect(tobit.getByRole('main')).toHaveText('The curtain is down.');
    await page.keyboard.press('.');
    for (const seen of [tv, tobit])
      await expect(seen.getByRole('heading', { name: 'The sunken belfry' })).toBeVisible();
  });

  await test.step('a new key shuts the phones out until they scan it', async () => {
    await page.keyboard.press('Shift+V');
    await expect(region(page, 'What the players see')).toContainText('The sunken belfry');
    await expect(region(page, 'Phones')).toContainText(/Ilse.*Phone \d.*Tobit.*Phone \d/);
    await expectAccessible(page, 'The players’ dialog');
    await button(page, 'Replace the key').click();
    for (const phone of [tobit, ilse])
      await expect(phone.getByRole('heading', { name: 'Scan the GM’s code' })).toBeVisible();
    await button(page, 'Show the code on the screen').click();
    await expect(tv.getByRole('img', { name: /QR code/ })).toBeVisible();
    await ilse.goto(byName(await page.getByLabel('Address for phones').inputValue()));
    await expect(ilse.getByRole('heading', { level: 1 })).toHaveText('Ilse');
  });

  await Promise.all([tv.waitForEvent('close'), button(page, /^Close the player screen/).click()]);
  await expect(button(page, /^Open the player screen/)).toBeVisible();
});

test('a phone catches up by itself after a sleep or a lost link, and phones are off at the next start', async ({
  app,
  page,
  newPhone,
  ask,
}) => {
  const phone = await newPhone(await turnPhonesOn(page));
  await button(phone, /^Wren/).click();
  await tab(phone, 'Log');
  const latest = phone.getByRole('listitem').first();

  // In a sleep, a request is neither answered nor failed.
  const asleep = Promise.withResolvers();
  await phone.route(/api\/view/, () => asleep.resolve(), { times: 1 });
  await gm.say(page, 'Before the sleep');
  await asleep.promise;
  await gm.say(page, 'During the sleep');
  await expect(gm.logLines(page)).toContainText('During the sleep');
  await expect(latest).not.toContainText('During the sleep');
  await phone.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(latest).toContainText('During the sleep');

  await ask('phones.off');
  await expect(phone.getByRole('alert')).toContainText('Out of touch');
  await gm.say(page, 'Out of range');
  await ask('phones.on');
  await expect(latest).toContainText('Out of range');
  await expect(phone.getByRole('alert')).toBeHidden();

  await app.start((await ask('campaign.status')).value.path);
  await button(page, 'Players').click();
  await expect(button(page, 'Turn phones on')).toBeVisible();
});

test('a scene’s picture and a portrait reach the TV', async ({ page }) => {
  const tv = await openTv(page);
  await button(page, 'Prepare this scene').click();
  await choosePicture(page, 'Choose a picture', 10);
  await expect(tv.locator('.backdrop')).toHaveJSProperty('naturalWidth', 1);
  await button(page, 'Take it off').click();
  await expect(tv.locator('.backdrop')).toHaveCount(0);

  await gm.goTo(page, 'Cast');
  await page.getByRole('link', { name: /Nan Dabchick/ }).click();
  await choosePicture(page, 'Choose a portrait', 200);
  await button(page, 'Show the portrait').click();
  await expect(region(tv, 'Shown').getByRole('img', { name: 'Nan Dabchick' })).toHaveJSProperty(
    'naturalWidth',
    1,
  );
  await button(page, 'Withdraw what is shown').click();
  await expect(region(tv, 'Shown')).toBeHidden();
});

test('a long note is paged at a size that can be read, and a crowd still fits the TV', async ({
  page,
  ask,
}) => {
  const tv = await openTv(page);
  const text = Array.from({ length: 45 }, (_, index) => `Line ${index + 1}, <b>as typed</b>.`).join('\n\n');
  await ask('notes.add', { name: 'The charter', text, handout: true });
  await page.keyboard.press('Shift+V');
  await button(page, 'The charter').click();
  const line = (number) => tv.getByText(`Line ${number}, <b>as typed</b>.`);
  await expect(tv.getByText('Page 1 of 2')).toBeVisible();
  await expect(line(45)).not.toBeInViewport();
  expect(parseFloat(await line(1).evaluate((p) => getComputedStyle(p).fontSize))).toBeGreaterThan(32);
  await page.keyboard.press('>');
  await expect(line(45)).toBeInViewport({ ratio: 1 });
  await expect(region(page, 'What the players see')).toContainText('Page 2 of 2');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('<');
  await expect(line(1)).toBeInViewport();
  await page.keyboard.press('Shift+W');

  await ask('cast.add', { name: 'Guard x30', kind: 'npc', scene: (await ask('scenes.get')).value.id });
  await expect(tv.getByText('Guard 30')).toBeVisible();
  await expectToFit(tv);
});

test('two quick presses drop the curtain and raise it, however slow the first reply', async ({ page }) => {
  const { promise: pressed, resolve } = Promise.withResolvers();
  const asked = [];
  await page.route('**/api/call', async (route) => {
    const { name, input } = route.request().postDataJSON();
    if (name === 'players.curtain') {
      asked.push(input.down);
      await pressed;
    }
    await route.continue();
  });
  await openTv(page);
  await page.keyboard.type('..');
  resolve(null);
  await expect.poll(() => asked).toEqual([true, false]);
  await expect(button(page, 'Curtain')).toHaveAttribute('aria-pressed', 'false');
});

test('when no phone arrives, the next network is offered', async ({ page }) => {
  await page.clock.install();
  // The machine is given a second network, on which nothing is ever served.
  const moves = [];
  await page.route('**/api/call', async (route) => {
    const { name, input } = route.request().postDataJSON();
    const answer = (value) => route.fulfill({ json: { reply: { ok: true, value }, reads: [] } });
    if (name === 'phones.networks')
      return answer([
        { name: 'Office VPN', ip: '127.0.0.1' },
        { name: 'Wi-Fi', ip: '192.168.1.20' },
      ]);
    if (name !== 'phones.on' || !input.ip) return route.continue();
    moves.push(input.ip);
    return answer(null);
  });
  await button(page, 'Players').click();
  await button(page, 'Turn phones on').click();
  const status = region(page, 'Phones').getByRole('status');
  await expect(status).toContainText('Nobody has joined yet');
  await page.clock.fastForward(30_000);
  await expect(status).toContainText('may be for the wrong network');
  await button(page, 'Try Wi-Fi').click();
  await expect.poll(() => moves).toEqual(['192.168.1.20']);
});
