import MarkdownIt from 'markdown-it';
import { parse } from 'yaml';
import { withLinksWhole } from '#shared/table/note-syntax';
import { frontMatterOf } from '#shared/text/secret-marks';
import { hasSecrets, publicText } from '#shared/text/secrets';
import { checkMatches, MAX_LINES, type Warn } from '../../drafts/limits';
import { secretsOf } from '../../drafts/secrets';
import { callable } from '../../drafts/source';

const inlines = new MarkdownIt({ html: true });
const blocks = new MarkdownIt().disable(['inline']);

// The parser is stopped from making tokens for table cells, as three for each cell would fill the memory. A
// table's rows are read from its lines instead.
blocks.block.State = class extends blocks.block.State {
  override push(type: string, tag: string, nesting: -1 | 0 | 1) {
    const inTable = this.tokens.at(-1)?.type === 'table_open' && type !== 'table_close';
    const token = super.push(type, tag, nesting);
    if (inTable) this.tokens.pop();
    return token;
  }
};

type Token = ReturnType<typeof blocks.parse>[number];

export interface Page {
  /** With plain line ends. */
  text: string;
  front: string;
  body: string;
  /**
   * The tokens of blocks, with no inline ones. Front matter counts as blank lines, so that line numbers are
   * those of the file.
   */
  tokens: Token[];
}

export function pageOf(source: string): Page {
  const text = source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  checkMatches(text, /\n/g, MAX_LINES, 'lines');
  const { length = 0, yaml: front = '' } = frontMatterOf(text) ?? {};
  const body = text.slice(0, length).replace(/[^\n]/g, '') + text.slice(length);
  let tokens: Token[] | undefined;
  return {
    text,
    front,
    body,
    get tokens() {
      // A heading that was copied from the web may have a no-break space after its marks.
      return (tokens ??= blocks.parse(withLinksWhole(body.replaceAll('#\u00A0', '# ')), {}));
    },
  };
}

/**
 * Gives a function that says whether some lines of a page lie in a secret that is not wholly theirs, or are
 * nothing but a secret. It is asked about lines in their order.
 */
export function secretLinesOf({ text }: Page): (lines: [from: number, to: number] | null) => boolean {
  if (!hasSecrets(text)) return () => false;
  const starts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  const withOwnMarks = secretsOf(text);
  return (lines) => {
    const [from = 0, next = text.length + 1] = lines?.map((line) => starts[line]) ?? [];
    return withOwnMarks(from, next - 1) !== undefined || !publicText(text.slice(from, next - 1)).trim();
  };
}

/** The keys of the front matter, in lower case. Every value is text, or a list or map of text. */
export function frontMatter({ front }: Page, warn: Warn): Partial<Record<string, unknown>> {
  try {
    const value: unknown = parse(front, { schema: 'failsafe', uniqueKeys: false, logLevel: 'error' });
    if (typeof value !== 'object' || value === null) return {};
    return Object.fromEntries(Object.entries(value).map(([key, one]) => [key.toLowerCase(), one]));
  } catch (error) {
    const cause = error instanceof Error ? error.message.replace(/:?\n[^]*/, '') : '';
    warn(
      `The front matter is not valid YAML (${cause}), so it is kept only as text. Mend it, and import again.`,
    );
    return {};
  }
}

/** A link to an oracle, as Datasworn writes one. */
export const isOracleLink = (address: string) =>
  /^(?:datasworn:)?(?:oracle_rollable:|id:[^/]+\/oracles\/)/.test(address);

const WIKI_LINK = /(!?)\[\[([^[\]|#^]{0,200})([^[\]|]{0,200})[^[\]]{0,200}\]\]/g;

const callIfOracle = (label: string, address: string) =>
  isOracleLink(address) ? `[[${callable(label)}]]` : label;

/**
 * A line of Markdown as it reads. A wiki link becomes a call to the list of that name, and loses the heading
 * or block that it leads to unless `places` are asked for.
 */
export function plainText(markdown: string, link = callIfOracle, places?: 'with places'): string {
  if (!/[*_`[<&\\~]/.test(markdown)) return markdown.trim();
  const source = markdown
    .replace(/`dice(?:-mod|\+)?: *([^`]*)`/g, '$1')
    .replace(WIKI_LINK, (whole, embed: string, target: string, place: string) =>
      embed || !target.trim()
        ? whole
        : `[[${target.replace(/\\$/, '').split('/').at(-1)?.trim()}${places ? place : ''}]]`,
    );
  let text = '';
  let open: { at: number; address: string } | undefined;
  for (const token of inlines.parseInline(source, {})[0]?.children ?? []) {
    if (token.type === 'link_open') open = { at: text.length, address: String(token.attrGet('href')) };
    else if (token.type === 'link_close' && open)
      text = text.slice(0, open.at) + link(text.slice(open.at), open.address);
    else if (token.type.endsWith('break')) text += ' ';
    else if (token.type === 'html_inline' && /^<br\b/i.test(token.content)) text += '\n';
    // Other angle brackets, as in "<name> is here", are the writer's own.
    else if (
      token.type !== 'html_inline' ||
      !/^<\/?(?:[abipsu]|em|strong|span|su[bp]|small|mark|font)[\s>]/i.test(token.content)
    )
      text += token.content;
  }
  return text.replace(/ {2,}/g, ' ').trim();
}
