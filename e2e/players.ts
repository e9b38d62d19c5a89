import { TABLE_HOST } from './table-host';
import { button } from './console';
import { expect, test as base, watchForFaults } from './fixtures';

export const test = base.extend({
  /** Opens an address on a new phone, 360 px wide. */
  newPhone: async ({ browser, faults }, use) => {
    const contexts = [];
    await use(async (address, before = (phone) => phone) => {
      const context = await browser.newContext({
        viewport: { width: 360, height: 700 },
        isMobile: true,
        hasTouch: true,
      });
      contexts.push(context);
      await watchForFaults(context, faults);
      const phone = await context.newPage();
      before(phone);
      await phone.goto(byName(address));
      return phone;
    });
    for (const context of contexts) await context.close();
  },

  ask: ({ app }, use) => use(app.ask),
});

export const byName = (address) => address.replace('//127.0.0.1:', `//${TABLE_HOST}:`);

export async function openTv(page) {
  const [tv] = await Promise.all([page.waitForEvent('popup'), page.keyboard.press('Shift+T')]);
  await tv.setViewportSize({ width: 1920, height: 1080 });
  await expect(button(page, 'Curtain')).toBeVisible();
  return tv;
}

/** Gives the address that the code holds. */
export async function turnPhonesOn(page) {
  await button(page, 'Players').click();
  await button(page, 'Turn phones on').click();
  await expect(page.getByRole('img', { name: /QR code/ })).toBeVisible();
  const address = await page.getByLabel('Address for phones').inputValue();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  return address;
}

export const tab = (phone, name) => phone.getByRole('navigation').getByRole('button', { name }).click();

/** Nothing lies outside the page, where nobody could scroll to it. A phone's main part may scroll down. */
export async function expectToFit(page, { down = true } = {}) {
  const outside = (down) =>
    [...document.querySelectorAll('#app :is(li, h1, h2, h3, p, dd, button)')]
      .filter((part) => {
        const { left, right, bottom } = part.getBoundingClientRect();
        return (
          left < 0 || right > document.documentElement.clientWidth + 1 || (down && bottom > innerHeight + 1)
        );
      })
      .map((part) => part.textContent);
  await expect.poll(() => page.evaluate(outside, down)).toEqual([]);
}
