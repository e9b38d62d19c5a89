import { readFileSync } from 'node:fs';

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');
/** A preview runs no script, so axe cannot enter it. */
const OPTIONS = { iframes: false, selectors: false };

/** Runs in the page: what axe finds by every rule but contrast, which alone differs between the themes. */
async function brokenRules({ part, options }) {
  const rules = { 'color-contrast': { enabled: false } };
  const { violations } = await window.axe.run(part, { ...options, rules, resultTypes: ['violations'] });
  return violations
    .filter(
      ({ impact, tags }) => /serious|critical/.test(impact) || tags.some((tag) => tag.startsWith('wcag')),
    )
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/**
 * Runs in the page: the text that axe finds too faint in a theme, and the looks that it passed. A text's look is
 * its colour, its size if it is large, and all that lies behind it. Axe measures the whole page before it judges
 * any text, which is most of its work, so it is asked only about looks that it has not passed before.
 */
async function faintText({ part, options, theme, passedBefore }) {
  document.documentElement.dataset.theme = theme;
  const holdsText = (box) =>
    box.matches('input:not([type=radio], [type=checkbox]), select, textarea') ||
    [...box.childNodes].some((node) => node instanceof Text && node.data.trim());
  const isToBeRead = (box) =>
    !box.closest(':disabled') && box.checkVisibility() && box.getBoundingClientRect().width > 1;
  const ancestry = (box) => (box ? [box, ...ancestry(box.parentElement)] : []);
  function lookOf(box) {
    const { color, fontSize, fontWeight } = getComputedStyle(box);
    const { x, y, width, height } = box.getBoundingClientRect();
    const layers = [
      ...new Set([...ancestry(box), ...document.elementsFromPoint(x + width / 2, y + height / 2)]),
    ]
      .map((layer) => getComputedStyle(layer))
      .map(({ backgroundColor, opacity }) => `${backgroundColor} ${opacity}`)
      .filter((layer) => layer !== 'rgba(0, 0, 0, 0) 1');
    return [color, parseFloat(fontSize) > 18 && `${fontSize} ${fontWeight}`, ...layers].join();
  }

  const texts = [...document.querySelectorAll(`:is(${part}), :is(${part}) *`)].filter(
    (box) => holdsText(box) && isToBeRead(box) && !passedBefore.includes(lookOf(box)),
  );
  if (texts.length === 0) return { faint: [], passed: [] };
  const found = await window.axe.run(texts, { ...options, runOnly: 'color-contrast', elementRef: true });
  return {
    faint: found.violations.flatMap(({ nodes }) => nodes.map(({ html }) => `faint in ${theme}: ${html}`)),
    passed: found.passes.flatMap(({ nodes }) => nodes.map(({ element }) => lookOf(element))),
  };
}

const passedLooks = new Set();

/** What breaks WCAG 2.1 AA or is serious, in the part that a selector names. It leaves the dark theme on. */
export async function axeFindings(page, part) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  // Loading axe takes longer than running it, so a page loads it once.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE};undefined`);
  const findings = [];
  for (const theme of ['light', 'dark']) {
    const asked = { part, options: OPTIONS, theme, passedBefore: [...passedLooks] };
    const { faint, passed } = await page.evaluate(faintText, asked);
    findings.push(...faint);
    for (const look of passed) passedLooks.add(look);
  }
  return [...findings, ...(await page.evaluate(brokenRules, { part, options: OPTIONS }))];
}
