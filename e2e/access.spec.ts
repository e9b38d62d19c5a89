import { axeFindings } from './axe';
import * as gm from './console';
import { button } from './console';
import { expect, test } from './fixtures';
import { expectAccessible } from './looks';
import { settled } from './settled';

const OPENED = '[role=dialog], [role=menu]';

/** Menus and pickers that are the same in every game, and so are opened in Any game alone. */
const COMMON_OPENERS = [
  ...['Add someone in Spotlight', 'More for in Spotlight', 'Change scene in Stage', 'Session pack in Print'],
  ...['Rolling as in Log', 'More for in Log', 'Draw from in Lists', 'List in Lists'],
  ...['Clock in Clocks', 'Clock C in Clocks', 'Someone in Cast of the scene', 'Note in Pinned notes'],
  ...['More in the page', 'Duplicate in the page', 'Pin to in the page', 'Link row in the page'],
  'Folder in the page',
];

/** Runs in the page: the tab stops that look the same with the focus as without, or cannot be seen with it. */
function stopsWithNoRing() {
  const looks = (control) =>
    [control, control.parentElement, control.closest('.input')].map((box) => {
      const style = box && getComputedStyle(box);
      return `${style?.outlineStyle} ${style?.borderColor}`;
    });
  const stops = [...document.querySelectorAll('a[href], button, input, select, textarea, [tabindex]')].filter(
    (control) => control.tabIndex >= 0 && !control.disabled && control.checkVisibility(),
  );
  // Controls with the same classes and attributes, in the same kind of place, have the same styles.
  const kindOf = (box) =>
    box ? `${box.tagName} ${box.className} ${box.getAttributeNames()} ${kindOf(box.parentElement)}` : '';
  return [...new Map(stops.map((control) => [kindOf(control), control])).values()]
    .filter((control) => {
      document.activeElement.blur();
      const before = looks(control).join();
      control.focus({ focusVisible: true, preventScroll: true });
      return looks(control).join() === before || !control.checkVisibility({ opacityProperty: true });
    })
    .map((control) => control.cloneNode().outerHTML);
}

/** Runs in the page. Of buttons that open something, marks one of each kind that is not in `seen`. */
function markOpeners(seen) {
  return [...document.querySelectorAll('[aria-haspopup]:enabled')].flatMap((opener) => {
    const name = (opener.ariaLabel ?? opener.textContent).trim().split(/\s+/).slice(0, 2).join(' ');
    const kind = `${name} in ${opener.closest('[aria-label]:is(section, article)')?.ariaLabel ?? 'the page'}`;
    if (seen.includes(kind) || !opener.checkVisibility()) return [];
    seen.push(kind);
    opener.dataset.opener = kind;
    return kind;
  });
}

async function checkOpened(page, where) {
  await expect(page.locator(OPENED), where).toBeVisible();
  await settled(page);
  await expectAccessible(page, where, OPENED);
  await page.keyboard.press('Escape');
  await expect(page.locator(OPENED), where).toBeHidden();
}

for (const game of gm.GAMES) {
  test(`every screen of ${game}, and each menu and picker on it, passes axe and shows the focus`, async ({
    app,
    page,
  }) => {
    test.setTimeout(360_000);
    await app.startDemo(game);
    const seen = game === 'any' ? [] : [...COMMON_OPENERS];
    for (const screen of await gm.screensOf(page, game)) {
      await gm.goTo(page, screen);
      await expect(page.getByRole('main').getByRole('heading').first()).toBeVisible();
      await expectAccessible(page, screen);
      for (const kind of await page.evaluate(markOpeners, seen)) {
        seen.push(kind);
        await page.locator(`[data-opener=${JSON.stringify(kind)}]`).press('Space');
        await checkOpened(page, `${screen}: ${kind}`);
      }
      expect.soft(await page.evaluate(stopsWithNoRing), screen).toEqual([]);
    }
    expect(seen).toEqual(expect.arrayContaining(COMMON_OPENERS));
    expect(seen.length).toBeGreaterThan(COMMON_OPENERS.length + 2);
  });
}

test('the welcome screen and the console’s dialogs pass axe', async ({ app, page }) => {
  test.slow();
  await app.start();
  await expect(button(page, 'New campaign')).toBeVisible();
  await expectAccessible(page, 'Welcome');
  await test.step('the guide opens, follows a link and shows its picture', async () => {
    await page.keyboard.press('F1');
    const guide = page.getByRole('article', { name: 'Page of the guide' });
    await guide.getByRole('link', { name: 'Bring in an adventure' }).click();
    await expect(guide.getByRole('heading', { name: 'Bringing in an adventure' })).toBeInViewport();
    await expect(guide.getByRole('img')).toHaveJSProperty('naturalWidth', 1366);
    await checkOpened(page, 'The guide');
  });
  await gm.openDemo(page);
  await page.keyboard.press('ControlOrMeta+k');
  await checkOpened(page, 'The palette');
  for (const action of [
    'New campaign',
    'Open a campaign',
    'Rename the campaign',
    'Save a copy',
    'Paste or import',
    'Add a pack',
    'Export the log',
    'Export the cast as CSV',
    'List the keys',
    'About Followspot',
  ]) {
    await page.keyboard.press('ControlOrMeta+k');
    await page.getByRole('dialog').getByRole('combobox').fill(action);
    await page.getByRole('option', { name: action }).first().click();
    await expect(page.getByRole('dialog', { name: 'Find or do anything' })).toBeHidden();
    await checkOpened(page, action);
  }
});

test('text like one that has passed is still found faint when it fades, or lies over a patch', async ({
  page,
}) => {
  async function faintIn(html) {
    await page.setContent(`<main style="background: white; color: black">${html}</main>`);
    return (await axeFindings(page, 'main')).map((finding) => finding.replace(/:.*/, ''));
  }
  const inBoth = ['faint in light', 'faint in dark'];
  const patch = '<div style="height: 80px; margin-bottom: -60px; background: #222"></div>';
  expect(await faintIn('<p>Some words</p>')).toEqual([]);
  expect(await faintIn('<p style="opacity: 0.2">Some words</p>')).toEqual(inBoth);
  expect(await faintIn(`${patch}<p style="position: relative">Some words</p>`)).toEqual(inBoth);
});

test('a result and a change of screen are announced, also from behind a dialog', async ({ app, page }) => {
  await app.startDemo('any');
  const spoken = page.locator('[aria-live=polite]:not([aria-hidden=true] *)');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toBeVisible();
  await expect(spoken.and(page.locator('[role=log]'))).toBeAttached();
  await page.keyboard.press('Escape');
  await gm.say(page, '3d6 = 4 5 6');
  await expect(spoken.filter({ hasText: '= 15' })).toHaveCount(1);

  await page.keyboard.press('Shift+C');
  await expect(spoken.filter({ hasText: 'Cast screen' })).toHaveCount(1);
  await page.keyboard.press('ControlOrMeta+k');
  await gm.choose(page, '2d6 = 1 2', /^Roll 2d6/);
  await expect(spoken.filter({ hasText: '2d6 = 3' })).toHaveCount(1);
});

test('nothing moves for someone who asks for less motion', async ({ app, page }) => {
  await gm.startAtTheQuay(app, page);
  const motionsOfADeal = async (reducedMotion) => {
    await page.emulateMedia({ reducedMotion });
    await page.evaluate(() => {
      window.motions = 0;
      document.ontransitionrun = document.onanimationstart = () => window.motions++;
    });
    const lines = await gm.logLines(page).textContent();
    await page.keyboard.press('d');
    await expect(gm.logLines(page)).not.toHaveText(lines);
    await page.waitForTimeout(600);
    return page.evaluate(() => window.motions);
  };
  expect(await motionsOfADeal('no-preference')).toBeGreaterThan(0);
  expect(await motionsOfADeal('reduce')).toBe(0);
});

test('the keyboard carries the focus into a card and back, and from a new name to its text', async ({
  app,
  page,
}) => {
  await gm.startAtTheQuay(app, page);
  const row = button(gm.region(page, 'In the scene'), /^Wren/);
  await row.press('Space');
  await expect(page.getByRole('article', { name: 'Wren' })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('article')).toBeHidden();
  await expect(row).toBeFocused();

  for (const [action, field] of [
    ['New random table', /^Row 1/],
    ['New note', /Markdown/],
  ]) {
    await page.keyboard.press('ControlOrMeta+k');
    await gm.choose(page, action, action);
    await expect(page.getByRole('textbox', { name: 'Name', exact: true })).toBeFocused();
    await page.keyboard.type('Omens\n');
    await expect(page.getByRole('textbox', { name: field })).toBeFocused();
  }
  await page.getByRole('link', { name: 'Omens' }).press('ArrowUp');
  await expect(page.locator('nav a.option:focus:not([aria-current])')).toBeVisible();
});
