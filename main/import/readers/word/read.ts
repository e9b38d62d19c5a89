import type { Element } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import { clamp, commonest } from '#shared/arithmetic';
import { counted } from '#shared/words';
import { pictureType } from '../../../campaign/pictures';
import { MAX_COLUMNS } from '../../drafts/limits';
import { asCell, type Block, type DocumentTools, isBlank, type Run, textOf } from '../document/blocks';
import { tableBlocks } from '../document/tables';
import { numberingOf } from './numbering';
import { type Parts, partsOf } from './parts';
import { Styles } from './styles';
import { childrenOf, indexBy, valueOf } from './xml';

/** Formatting, tracked deletions, and the second copy of a drawing that is kept for older programs. */
const NOT_TEXT = /^(?:w:\w+Pr|w:del|w:moveFrom|w:instrText|mc:Fallback)$/;
const CHARACTERS: Partial<Record<string, string>> = {
  'w:tab': '\t',
  'w:br': '\n',
  'w:cr': '\n',
  'w:noBreakHyphen': '-',
};

/** The elements of some names under an element, wherever links, fields or tracked changes have wrapped them. */
const within = (parent: Element, names: RegExp): Element[] =>
  childrenOf(parent).flatMap((child) =>
    names.test(child.name) ? child : NOT_TEXT.test(child.name) ? [] : within(child, names),
  );

/** Turns the body of a Word file into blocks. Headers and footers are left out. */
class Walk {
  /** The text of each footnote and endnote that has been referred to. */
  readonly footnotes: Block[] = [];
  /** How many drawings could not be taken. */
  leftOut = 0;
  private readonly styles: Styles;
  private readonly count: ReturnType<typeof numberingOf>;
  private readonly asides: Record<string, Map<string | undefined, Element>>;
  private dropCap = '';

  constructor(
    private readonly parts: Parts,
    private readonly tools: DocumentTools,
  ) {
    this.styles = new Styles(parts.part('styles'));
    this.count = numberingOf(parts.part('numbering'));
    this.asides = Object.fromEntries(
      ['comment', 'footnote', 'endnote'].map((kind) => [
        `w:${kind}Reference`,
        indexBy(childrenOf(parts.part(`${kind}s`)), 'w:id'),
      ]),
    );
  }

  /** With `hidden`, all of them are, as is a text box that is anchored in hidden text. */
  blocksIn(parent: Element, hidden = false): Block[] {
    const blocks: Block[] = [];
    let box: Block[] | undefined;
    for (const element of within(parent, /^w:(?:p|tbl)$/)) {
      const { own, boxed, beside } =
        element.name === 'w:p'
          ? this.paragraph(element, hidden)
          : { own: this.table(element, hidden), boxed: false, beside: [] };
      if (!boxed) box = undefined;
      else if (!box) blocks.push({ kind: 'box', blocks: (box = []) });
      for (const block of own) (box ?? blocks).push(block);
      blocks.push(...beside);
    }
    return blocks;
  }

  private table(table: Element, hidden: boolean): Block[] {
    const rows = within(table, /^w:tr$/).map((row) =>
      within(row, /^w:tc$/).map((cell) => ({
        blocks: this.blocksIn(cell, hidden),
        span: clamp(Number(valueOf(cell, 'w:tcPr', 'w:gridSpan')) || 1, 1, MAX_COLUMNS),
      })),
    );
    return tableBlocks(rows);
  }

  private paragraph(paragraph: Element, allHidden: boolean) {
    const { level, boxed, isDropCap, isContents, list, depth } = this.styles.ofParagraph(paragraph);
    const runs: (Run & { size?: number })[] = [];
    /** The pictures and text boxes that are anchored in it. */
    const beside: Block[] = [];
    for (const run of within(paragraph, /^[wm]:r$/)) {
      const look = this.styles.ofRun(run, paragraph);
      look.hidden ||= allHidden;
      for (const part of childrenOf(run)) {
        const text = /^[wm]:t$/.test(part.name) ? DomUtils.textContent(part) : CHARACTERS[part.name];
        if (text) runs.push({ ...look, text });
        else if (part.name in this.asides) runs.push(...this.aside(part, look.hidden));
        else if (part.name !== 'w:rPr') beside.push(...this.drawing(part, look.hidden));
      }
    }
    if (runs[0] && this.dropCap) runs[0].text = this.dropCap + runs[0].text;
    this.dropCap = isDropCap && !runs[0]?.hidden ? textOf(runs) : '';
    const sign = this.count(list, depth);
    const labelled = sign?.label ? [{ ...runs[0], text: `${sign.label} ` }, ...runs] : runs;
    const size =
      commonest(
        runs,
        (run) => run.size ?? 0,
        ({ text }) => text.length,
      ) || undefined;
    const blockOf = (): Block => {
      if (level !== undefined) return { kind: 'heading', level, runs: labelled };
      if (sign)
        return {
          kind: 'item',
          depth,
          number: sign.number,
          runs: sign.number === undefined ? labelled : runs,
          size,
        };
      // A tab in a table of contents only leads to a page number.
      return {
        kind: 'paragraph',
        runs: isContents
          ? runs.map(({ text, hidden }) => ({ text: text.replaceAll('\t', ' … '), hidden }))
          : runs,
        size,
      };
    };
    // A cell may hold nothing but its automatic number.
    const isEmpty =
      this.dropCap !== '' ||
      isBlank(
        paragraph.parent && 'name' in paragraph.parent && paragraph.parent.name === 'w:tc' ? labelled : runs,
      );
    return { own: isEmpty ? [] : [blockOf()], boxed, beside };
  }

  /** A comment stays where it was made, as a secret. A footnote goes to the end, and leaves its number. */
  private aside({ name, attribs }: Element, hidden: boolean): Run[] {
    const note = this.asides[name]?.get(attribs['w:id']);
    // It is read once, so that one which refers to itself comes to an end.
    this.asides[name]?.delete(attribs['w:id']);
    if (!note) return [];
    const isComment = name === 'w:commentReference';
    const runs = asCell(this.blocksIn(note, hidden || isComment));
    if (isComment) return [{ text: ` ${textOf(runs).replaceAll('\n', ' ')} `, hidden: true }];
    const mark = { text: `[${this.footnotes.length + 1}]`, hidden };
    this.footnotes.push({ kind: 'paragraph', runs: [mark, { text: ' ' }, ...runs] });
    return [mark];
  }

  private drawing(drawing: Element, hidden: boolean): Block[] {
    const alt = within(drawing, /^wp:docPr$/)[0]?.attribs.descr ?? '';
    return within(drawing, /^(?:w:txbxContent|a:blip|v:imagedata|c:chart|dgm:relIds)$/).flatMap(
      (found): Block[] => {
        if (found.name === 'w:txbxContent') return [{ kind: 'box', blocks: this.blocksIn(found, hidden) }];
        const bytes = hidden
          ? undefined
          : this.parts.picture(found.attribs['r:embed'] ?? found.attribs['r:id']);
        if (bytes && pictureType(Buffer.from(bytes)))
          return [{ kind: 'picture', address: this.tools.keepPicture(bytes), alt }];
        this.leftOut++;
        return [];
      },
    );
  }
}

/** No macro or field in the file is run, and nothing that it links to is opened. */
export function readWord(bytes: Buffer, tools: DocumentTools): Block[] {
  const parts = partsOf(bytes);
  const walk = new Walk(parts, tools);
  const blocks = [...walk.blocksIn(parts.body), ...walk.footnotes];
  if (walk.leftOut > 0)
    tools.warn(
      `This leaves out ${counted(walk.leftOut, 'picture')}, as only those that are shown, stored in the file, and PNG, JPEG, GIF or WebP of up to 10 MB come in.`,
    );
  return blocks;
}
