import AxeBuilder from '@axe-core/playwright';
import { expect } from './fixtures';

/** Holds what is on screen to WCAG 2.1 AA, in both themes. */
export async function expectAccessible(page, where) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const theme of ['light', 'dark']) {
    await page.evaluate((theme) => (document.documentElement.dataset.theme = theme), theme);
    // A preview runs no script, so axe cannot enter it.
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ iframes: false })
      .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'])
      .analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(found, `${where}, ${theme}`).toEqual([]);
  }
}

export async function expectRunToFit(page) {
  for (const part of [
    page.getByRole('region', { name: 'Stage' }),
    page.getByRole('list', { name: 'Queue' }),
  ]) {
    const over = (box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight];
    await expect.poll(() => part.evaluate(over)).toEqual([0, 0]);
  }
}
