import { axeFindings } from './axe';
import { expect } from './fixtures';

/** Holds what is on screen, or the part that a selector names, to WCAG 2.1 AA and to no serious finding, in both themes. */
export async function expectAccessible(page, where, part = 'html') {
  expect.soft(await axeFindings(page, part), where).toEqual([]);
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
