import { secretBlock, unescapeSecretMarks } from '#shared/text/secret-block';
import { blocks, labelKey } from './text';

/**
 * The body of a page: an opening, then sections under headings that its layout names. Those for the GM alone
 * come last, in one `%%comment%%`, which Obsidian hides when reading.
 */

export interface Section {
  /** Empty for the opening. */
  heading: string;
  text: string;
  /** Whether it is inside a comment. */
  secret: boolean;
}

const MARK = '%%';
const HEADING = /^## +(?<words>.+?)(?<closed>(?: ##)*)[ \t]*$/;

/** Gives the heading, among these, that a line has the words of. */
function headingFinder(
  headings: string[],
): (line: string) => { heading: string; closed: boolean } | undefined {
  const known = new Map(headings.map((heading) => [labelKey(heading), heading]));
  return (line) => {
    const { words = '', closed = '' } = HEADING.exec(line)?.groups ?? {};
    const heading = words && known.get(labelKey(words));
    return heading ? { heading, closed: closed !== '' } : undefined;
  };
}

export function writeSections(sections: Section[], headings: string[]): string {
  const headingOf = headingFinder(headings);
  // A heading of the GM's own that is the same as one of ours gets closing hashes, which do not show.
  const write = ({ heading, text }: Section) =>
    blocks(
      heading && `## ${heading}`,
      text.replace(/^## .*/gm, (line) => (headingOf(line) ? `${line.trimEnd()} ##` : line)),
    );
  const inOrder = sections.toSorted((a, b) => Number(a.heading !== '') - Number(b.heading !== ''));
  const those = (secret: boolean) => blocks(...inOrder.filter((one) => one.secret === secret).map(write));
  return blocks(those(false), secretBlock(those(true)));
}

/** `after` is what has been typed below the comment, under no heading of ours. */
export function readSections(body: string, headings: string[]): { sections: Section[]; after: string } {
  const [lines, headingOf] = [body.split('\n'), headingFinder(headings)];
  const opens = (line = '') => headingOf(line)?.closed === false;
  const nextWords = (at: number) => lines.slice(at + 1, at + 4).find((line) => line.trim());
  const after = { heading: '', secret: true, lines: [] as string[] };
  let current = { heading: '', secret: false, lines: [] as string[] };
  const found = [current];
  let [inOurs, inComment] = [false, false];
  for (const [at, line] of lines.entries()) {
    const heading = headingOf(line);
    if (line.trim() === MARK && (inOurs || (!inComment && opens(nextWords(at))))) {
      inOurs = !inOurs;
      current = after;
    } else if (heading && !heading.closed) {
      found.push((current = { heading: heading.heading, secret: inOurs || inComment, lines: [] }));
    } else {
      const own = heading ? line.trimEnd().slice(0, -' ##'.length) : line;
      current.lines.push(inOurs ? unescapeSecretMarks(own) : own);
      if (!inOurs && line.split(MARK).length % 2 === 0) inComment = !inComment;
    }
  }
  const textOf = (some: string[]) =>
    some
      .join('\n')
      .replace(/^\s*\n/, '')
      .trimEnd();
  return {
    sections: found.map(({ heading, secret, lines: own }) => ({ heading, secret, text: textOf(own) })),
    after: textOf(after.lines),
  };
}
