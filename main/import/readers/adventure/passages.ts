import { BLOCK_ID } from '#shared/table/note-syntax';
import { hasSecrets } from '#shared/text/secrets';
import type { Passage } from '../../drafts/adventure';
import { KEY_WORD } from '../../drafts/adventure-words';
import { unwrapped } from '../../drafts/lines';
import { MAY_HOLD_STATS } from '../creatures/read';
import { FENCE } from './layout';
import { openLines } from './titles';

const QUOTE = /^\s*> ?/;
const CALLOUT = /^\[!(?<kind>[^\]]+)\][-+]? */;
const READ_ALOUD = String.raw`(?:read[- ]?(?:this )?(?:aloud|out)(?: text)?|box(?:ed)?[- ]text|flavou?r text|narration)`;
const READ_ALOUD_LABEL = new RegExp(
  String.raw`^[#*_ [(]*${READ_ALOUD}(?:[*_\])]*:|[*_\])]+\.?|\.[*_]+| *(?=\n|$))[*_]*\s*`,
  'i',
);
const SAYS_READ_ALOUD = /read[-_ ]?aloud|boxed|descri|narrat|flavou?r|^read$/i;
const ASKS_TO_READ =
  /\b(?:read|paraphrase)\b[^.]{0,40}\b(?:aloud|following|this|players)\b[^.]{0,40}[:.][*_]*$|\bread:[*_]*$/i;

const RULES = new RegExp(
  String.raw`${MAY_HOLD_STATS.source}|\b(?:[AD]C|CR) ?\d|\d ?XP\b|\b\d*d\d+\b|\b(?:saving throws?|armou?r class|initiative)\b`,
  'i',
);
const SPEAKS_TO_THE_GM = new RegExp(
  [
    String.raw`\b(?:[GD]Ms?|N?PCs?|(?:game|dungeon) ?masters?|referee|players?|(?:the|a|any|each) characters?|the party)\b`,
    String.raw`\b(?:${KEY_WORD}|page|appendix|chapter) #?[A-Z]?\d|\bthis (?:adventure|module|encounter|scene)\b|\broll (?:again|twice|on the|for)\b`,
    String.raw`\b(?:secret|concealed) (?:door|passage|compartment)|\b(?:successful|failed) (?:\S+ ){0,3}(?:check|save|roll|test)\b`,
    String.raw`\b(?:str|dex|con|int|wis|wil|cha|perception|investigation)\w*\)? (?:check|save|roll|test)\b`,
    String.raw`^[*_]*(?:\w+['’]?s? )?(?:notes?|tips?|hints?|sidebar|variant|optional|warning|important|secrets?|traps?|treasure|tactics|developments?|examples?|todo)[*_]*[:.]`,
  ].join('|'),
  'im',
);
/** A heading, a table, a list or a label in bold, as a sidebar has them. */
const LAID_OUT =
  /^(?:#|\||[-*+] |\d+\. )|^(?:\*\*|__)[^*_\n]{2,40}(?:[.:](?:\*\*|__)|(?:\*\*|__)[.:]|(?:\*\*|__)\s*$)/m;

const withoutItalics = (text: string) => text.replace(/^([*_])(?!\1| )((?:(?!\1).|\1\1)+)\1$/gm, '$2');
const STARTS_BLOCK = /^\s*(?:[#>|]|[-*+] |\w{1,3}[.)] |[-=_*]{3}|```|~~~|\*\*[^*]+(?:[.:]\*\*|\*\*[.:])|!\[)/;

/** Joins the lines of a paragraph that was wrapped by hand, since a note shows each break. */
function joined(lines: string[]): string {
  const runs: string[][] = [];
  lines.forEach((line, at) => {
    const before = lines[at - 1] ?? '';
    const isFull =
      before.length >= 55 && !/(?: {2}|\\|[*_:])$/.test(before) && !/^\s*\S+(?: \S+)?:/.test(line);
    const goesOn = before !== '' && (/^\s*\p{Ll}/u.test(line) || isFull);
    if (goesOn && !STARTS_BLOCK.test(line) && !/^\s*[#|]/.test(before)) runs.at(-1)?.push(line);
    else runs.push([line]);
  });
  return runs
    .map(([first = '', ...rest]) => {
      if (rest.length === 0) return first;
      return first.replace(/\S.*/, '') + unwrapped([first, ...rest].join('\n').replaceAll('\\\n', '\n'));
    })
    .join('\n');
}

/** Paragraphs, lists, tables and quotations. Code and secrets stay whole, though they have blank lines. */
function blocksOf(lines: string[]): string[][] {
  const open = openLines(lines.map((line) => line || ' '));
  const blocks: string[][] = [[]];
  lines.forEach((line, at) => {
    const block = blocks.at(-1) ?? [];
    const isOpen = open[at] !== '';
    if (isOpen && !line.trim()) return void blocks.push([]);
    const [isQuote, inQuote] = [QUOTE.test(line), QUOTE.test(block[0] ?? '')];
    // Markdown carries a quotation on through a line with no mark, but a new sentence there may be the GM's.
    if (isOpen && isQuote !== inQuote && !(inQuote && /^\p{Ll}/u.test(line))) blocks.push([line]);
    else block.push(line);
  });
  return blocks.filter((block) => block.length > 0);
}

/** The words of a block if it is to be read aloud. Whatever might be for the GM alone is not. */
function readAloudOf(block: string[], lead: string | undefined): string | undefined {
  const isQuote = QUOTE.test(block[0] ?? '');
  const inside = block.map((line) => line.replace(QUOTE, '').replace(BLOCK_ID, '').trim());
  const typed = inside
    .join('\n')
    .split(/\n{2,}/)
    .map((one) => joined(one.split('\n')))
    .join('\n\n');
  const kind = CALLOUT.exec(typed)?.groups?.kind;
  if (
    kind !== undefined &&
    !SAYS_READ_ALOUD.test(kind) &&
    !/^(?:quote|cite)/i.test(kind) &&
    !READ_ALOUD_LABEL.test(typed.replace(CALLOUT, ''))
  )
    return undefined;
  const boxed = typed.replace(CALLOUT, '').trim();
  const words = withoutItalics(boxed.replace(READ_ALOUD_LABEL, '').trim());
  if (!/\p{L}/u.test(words) || RULES.test(words) || hasSecrets(typed) || /!\[|```|^[>|]/m.test(words))
    return undefined;

  const isLabelled =
    READ_ALOUD_LABEL.test(boxed) ||
    (lead !== undefined && READ_ALOUD_LABEL.test(lead) && !lead.replace(READ_ALOUD_LABEL, ''));
  if (SPEAKS_TO_THE_GM.test(words)) return undefined;
  if (isLabelled || SAYS_READ_ALOUD.test(kind ?? '')) return words;
  if (LAID_OUT.test(words)) return undefined;
  if (isQuote) return words;
  const isSetApart = words !== boxed || /^["“][^"“”]*["”]$/.test(words);
  const isExpected =
    lead === undefined ? words.length > 60 && /[.!?…]["”]?$/.test(words) : ASKS_TO_READ.test(lead);
  return isSetApart && isExpected ? words : undefined;
}

/** Text that was indented for the look of it would be shown as code. */
function withoutIndent(block: string[]): string[] {
  const indent = /^\s*/.exec(block[0] ?? '')?.[0].length ?? 0;
  return block.map((line) => line.replace(new RegExp(String.raw`^\s{0,${indent}}`), ''));
}

/** Parts the lines under a title into what is read aloud and what is for the GM. */
export function passagesOf(lines: string[]): Passage[] {
  const passages: Passage[] = [];
  let lead: string | undefined;
  for (const block of blocksOf(lines)) {
    const isVerbatim = block.some((line) => FENCE.test(line) || !line.trim()) || QUOTE.test(block[0] ?? '');
    const isItem = /^\s+(?:[-*+]|\d+[.)]) /.test(block[0] ?? '') && /^\s*(?:[-*+]|\d+[.)]) /.test(lead ?? '');
    const text = isVerbatim ? block.join('\n') : joined(isItem ? block : withoutIndent(block));
    const readAloud = readAloudOf(block, lead);
    const last = passages.at(-1);
    if (!last || (last.readAloud === undefined) !== (readAloud === undefined))
      passages.push({ text, readAloud });
    else {
      last.text += `\n\n${text}`;
      last.readAloud &&= `${last.readAloud}\n\n${readAloud}`;
    }
    // A second paragraph in italics is as likely to be read aloud as the first.
    if (readAloud === undefined || READ_ALOUD_LABEL.test(lead ?? '')) lead = text;
  }
  return passages;
}
