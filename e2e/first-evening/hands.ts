import { expect, pauseSince } from '../fixtures';

/**
 * Two ways to work the console, with the same verbs. `key` is a control's own key, which the keyboard
 * takes; with none, it walks there by F6 and Tab. The mouse uses the keyboard only to type in a field.
 */

/** A control that takes more presses than this to reach is hidden. */
const FARTHEST = 20;

/** Runs in the page: the next key on the way to a control, or null on arrival. */
function wayTo(control) {
  const here = document.activeElement;
  if (here === control || (control.type === 'radio' && here.name === control.name)) return null;
  const panelOf = (element) =>
    [...document.querySelectorAll('main .panel')].find((one) => one.contains(element));
  const ahead =
    here === document.body || here.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING;
  const key = panelOf(control) && panelOf(control) !== panelOf(here) ? 'F6' : 'Tab';
  return ahead ? key : `Shift+${key}`;
}

/** Runs in the page. The ring may be drawn on a box around the control. */
function focusShows() {
  for (let box = document.activeElement; box; box = box.parentElement) {
    if (getComputedStyle(box).outlineStyle !== 'none' && box.checkVisibility({ opacityProperty: true }))
      return true;
  }
  return false;
}

function commonVerbs(page, hand) {
  return Object.assign(hand, {
    /** Types over what a field holds. */
    async fill(field, text, key?) {
      await hand.focus(field, key);
      await expect(field).toBeFocused();
      await page.keyboard.press('ControlOrMeta+a');
      await hand.type(text);
    },
    async enter(field, text, key?) {
      await hand.fill(field, text, key);
      await page.keyboard.press('Enter');
    },
    /** Opens a picker, types, and takes a choice. */
    async choose(opener, typed, choice, key?) {
      await hand.press(opener, key);
      await expect(page.getByRole('dialog').locator('input[role=combobox]')).toBeFocused();
      await hand.type(typed);
      await hand.take(page.getByRole('listbox').getByRole('option', { name: choice }).first());
      await expect(page.getByRole('listbox')).toBeHidden();
    },
    async fromMenu(opener, item) {
      await hand.press(opener);
      await hand.take(page.getByRole('menuitem', { name: item }).first());
      await expect(page.getByRole('menu')).toBeHidden();
    },
  });
}

export function mouse(page) {
  let last = { x: NaN, y: NaN, at: 0 };

  /** The window takes a quick second click on one spot for a slip. This hand means each one, so it leaves a pause. */
  async function press(control) {
    const { x, y, width, height } = (await control.boundingBox()) ?? {};
    const middle = { x: x + width / 2, y: y + height / 2 };
    if (Math.hypot(middle.x - last.x, middle.y - last.y) < 10) await pauseSince(page, last.at);
    await control.click();
    last = { ...middle, at: Date.now() };
  }

  return commonVerbs(page, {
    focus: (field) => field.click(),
    // The keyboard's evening types the same words key by key.
    type: (text) => page.keyboard.insertText(text),
    press,
    take: (option) => option.click(),
    async pick(select, label) {
      await select.dispatchEvent('pointerdown');
      await select.selectOption({ label });
    },
    async mark(boxes, count) {
      await boxes
        .locator('i')
        .nth(count - 1)
        .click();
    },
  });
}

export function keyboard(page) {
  const { keyboard } = page;

  async function walkTo(control) {
    await control.waitFor();
    await expect(control).toBeEnabled();
    let presses = 0;
    for (let key; presses <= FARTHEST && (key = await control.evaluate(wayTo)); presses++)
      await keyboard.press(key);
    expect(presses, `presses to reach ${control}`).toBeLessThanOrEqual(FARTHEST);
    expect(await page.evaluate(focusShows), `the focus shows on ${control}`).toBe(true);
  }

  async function ownKey(control, key) {
    await control.waitFor();
    if (
      await page.locator(':not([role=dialog] *):is(textarea, select, input, [contenteditable]):focus').count()
    )
      await keyboard.press('Escape');
    await keyboard.press(key);
  }

  async function stepUntil(key, arrived) {
    await expect(async () => {
      if (!(await arrived())) await keyboard.press(key);
      expect(await arrived()).toBe(true);
    }).toPass({ intervals: [30], timeout: 10_000 });
  }

  return commonVerbs(page, {
    focus: (field, key) => (key ? ownKey(field, key) : walkTo(field)),
    type: (text) => keyboard.type(text),
    async press(control, key?) {
      if (key) return ownKey(control, key);
      await walkTo(control);
      if ((await control.getAttribute('type')) === 'radio')
        await stepUntil('ArrowRight', () => control.isChecked());
      else await keyboard.press((await control.getAttribute('href')) ? 'Enter' : 'Space');
    },
    async take(option) {
      await option.waitFor();
      await stepUntil('ArrowDown', () =>
        option.evaluate((one) => one.matches('[aria-selected=true], :focus')),
      );
      await keyboard.press('Enter');
    },
    async pick(select, label) {
      await walkTo(select);
      const place = (await select.locator('option').allInnerTexts())
        .map((text) => text.trim())
        .indexOf(label);
      expect(place, `${label} is offered`).toBeGreaterThanOrEqual(0);
      for (const key of ['Space', 'Home', ...Array(place).fill('ArrowDown'), 'Enter'])
        await keyboard.press(key);
    },
    async mark(boxes, count) {
      await walkTo(boxes);
      const marked = async () => Number(await boxes.getAttribute('aria-valuenow'));
      for (let now = await marked(); now !== count; now = await marked()) {
        await keyboard.press(now < count ? 'ArrowRight' : 'ArrowLeft');
        await expect.poll(marked).not.toBe(now);
      }
    },
  });
}
