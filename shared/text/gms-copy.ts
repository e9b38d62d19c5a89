import { frontMatterOf } from './secret-marks';
import { hasSecrets, withoutFrontMatter } from './secrets';

/** What heads a printed or exported page that holds a secret. */
export const GMS_COPY = 'GM’s copy';

const PROPERTY = `audience: ${GMS_COPY}\n`;

/** Heads a page of a vault, if its body or a property has a secret marked in it. All else stays as it was typed. */
export function headed(page: string): string {
  if (![withoutFrontMatter(page), frontMatterOf(page)?.yaml ?? ''].some(hasSecrets)) return page;
  return frontMatterOf(page) ? page.replace(/---.*\r?\n/, `$&${PROPERTY}`) : `---\n${PROPERTY}---\n${page}`;
}

/** Takes off what `headed()` put on. */
export const unheaded = (page: string) =>
  page.replace(new RegExp(`^---\n${PROPERTY}---\n|(?<=^\\s*---.*\r?\n)${PROPERTY}`), '');
