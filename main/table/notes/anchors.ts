import MarkdownIt, { type StateBlock, type StateCore, type Token } from 'markdown-it';
import { BLOCK_ID, LINK } from '#shared/table/note-syntax';
import type { Span } from '#shared/text/secrets';
import { fold } from '../../text/fold';

/** The places in a note that a link can lead to: its headings, and blocks that end in an id such as `^key`. */

const ATTRIBUTE = 'data-anchor';

/** Obsidian leaves punctuation out when it links to a heading, so that is not compared. */
const headingKey = (heading: string) =>
  fold(heading.replace(LINK, (_, target: string, __, label?: string) => label ?? target))
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/** The anchor that the end of a link names: `#Heading`, `#Heading#Subheading` or `#^key`. */
export function anchorOf(ending: string): string {
  const last = ending.split('#').at(-1)?.trim() ?? '';
  return last.startsWith('^') ? last.toLowerCase() : headingKey(last);
}

const opensBlock = (level: number) => (token: Token) => token.level === level && token.nesting !== -1;

/** An id on a line of its own belongs to the block above, such as a table. */
function readIdLine(state: StateBlock, line: number, _: number, silent: boolean): boolean {
  const from = (state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0);
  if (state.src[from] !== '^') return false;
  const text = state.src.slice(from, state.eMarks[line]).trim();
  if (BLOCK_ID.exec(text)?.[0] !== text) return false;
  if (silent) return true;
  state.tokens.findLast(opensBlock(state.level))?.attrSet(ATTRIBUTE, anchorOf(text));
  state.line = line + 1;
  return true;
}

function markAnchors({ tokens }: StateCore): void {
  let outermost: Token | undefined;
  for (const [at, token] of tokens.entries()) {
    if (opensBlock(0)(token)) outermost = token;
    if (token.type !== 'inline') continue;
    const [item, holder] = [tokens[at - 2], tokens[at - 1]];
    const id = BLOCK_ID.exec(token.content);
    if (id) token.content = token.content.slice(0, id.index).trimEnd();
    if (holder?.type === 'heading_open') holder.attrSet(ATTRIBUTE, headingKey(token.content));
    else if (id) (item?.type === 'list_item_open' ? item : outermost)?.attrSet(ATTRIBUTE, anchorOf(id[0]));
  }
}

type Markdown = InstanceType<typeof MarkdownIt>;

/** Hides the ids of blocks, and gives each heading and each such block its anchor. */
export function anchors(markdown: Markdown): void {
  markdown.block.ruler.before('table', 'block_id', readIdLine, { alt: ['paragraph', 'blockquote'] });
  markdown.core.ruler.after('block', 'anchors', markAnchors);
}

const outliner = new MarkdownIt().use(anchors).disable('inline');

/** The lines of a block, or of a heading and all that is under it. */
function linesAt(text: string, anchor: string): [from: number, to: number] | undefined {
  const tokens = outliner.parse(text, {});
  const at = tokens.findIndex((token) => token.attrGet(ATTRIBUTE) === anchor);
  const found = tokens[at];
  if (!found?.map || found.type !== 'heading_open') return found?.map ?? undefined;
  const next = tokens.slice(at + 1).find(({ type, tag }) => type === 'heading_open' && tag <= found.tag);
  return [found.map[0], next?.map?.[0] ?? Infinity];
}

/** The part of a text at an anchor. What was secret in the whole is secret in the part. */
export function partAt(spans: Span[], anchor: string): Span[] | undefined {
  const text = spans.map(({ words }) => words).join('');
  const lines = linesAt(text, anchor);
  if (!lines) return undefined;
  // An item of an inner list would be read as code if it kept the spaces before it.
  const starts = Array.from(text.matchAll(/(?:^|\r\n?|\n)[ \t]*/g), (found) => found.index + found[0].length);
  const [from = 0, to = text.length] = lines.map((line) => starts[line]);
  let done = 0;
  return spans.flatMap((span) => {
    const words = span.words.slice(Math.max(0, from - done), Math.max(0, to - done));
    done += span.words.length;
    return words ? { ...span, words } : [];
  });
}
