import type { Element } from 'domhandler';
import { childOf, childrenOf, indexBy, valueOf } from './xml';

const BOXED_STYLE = /quot|block ?text|read.?aloud|boxed|box.?text|text.?box|callout|descriptive/i;

const isOn = (property: Element | undefined) =>
  property !== undefined && !/^(?:0|false|off)$/.test(property.attribs['w:val'] ?? '');

function isShaded(shading: Element | undefined): boolean {
  const { 'w:fill': fill = 'auto', 'w:val': pattern = 'clear' } = shading?.attribs ?? {};
  return !/^(?:auto|ffffff)$/i.test(fill) || !/^(?:clear|nil)$/.test(pattern);
}

/** Tells how text looks, from its own formatting and then from its styles and those that they are based on. */
export class Styles {
  private readonly byId: Map<string | undefined, Element>;
  private readonly usual: string | undefined;

  constructor(private readonly sheet: Element | undefined) {
    const all = childrenOf(sheet, 'w:style');
    this.byId = indexBy(all, 'w:styleId');
    this.usual = all.find(
      ({ attribs }) => attribs['w:type'] === 'paragraph' && attribs['w:default'] === '1',
    )?.attribs['w:styleId'];
  }

  private chainOf(id: string | undefined): Element[] {
    const chain: Element[] = [];
    for (
      let style = this.byId.get(id);
      style && !chain.includes(style);
      style = this.byId.get(valueOf(style, 'w:basedOn'))
    )
      chain.push(style);
    return chain;
  }

  private stylesOf = (paragraph: Element) =>
    this.chainOf(valueOf(paragraph, 'w:pPr', 'w:pStyle') ?? this.usual);

  ofParagraph(paragraph: Element) {
    const styles = this.stylesOf(paragraph);
    const names = styles.map((style) => valueOf(style, 'w:name') ?? '');
    const property = (...path: string[]) =>
      [paragraph, ...styles].map((one) => childOf(one, 'w:pPr', ...path)).find(Boolean);
    const value = (...path: string[]) => property(...path)?.attribs['w:val'];
    // Google Docs gives every paragraph borders of no width.
    const has = (side: string) =>
      !/^(?:nil|none)$/.test(value('w:pBdr', side) ?? 'nil') &&
      property('w:pBdr', side)?.attribs['w:sz'] !== '0';
    const named = names.map((name) => /^heading (\d)$/i.exec(name)?.[1]).find(Boolean);
    const level = /^title$/i.test(names[0] ?? '')
      ? 0
      : Number(named ?? Number(value('w:outlineLvl') ?? 9) + 1);
    const isDropCap = property('w:framePr')?.attribs['w:dropCap'] !== undefined;
    return {
      /** 0 for the document's title. */
      level: level <= 9 && !/^subtitle$/i.test(names[0] ?? '') ? level : undefined,
      boxed:
        names.some((name) => BOXED_STYLE.test(name)) ||
        isShaded(property('w:shd')) ||
        has('w:left') ||
        has('w:start') ||
        (has('w:top') && has('w:bottom')),
      isDropCap,
      isContents: /^(?:toc|contents) \d/i.test(names[0] ?? ''),
      list: value('w:numPr', 'w:numId'),
      depth: Number(value('w:numPr', 'w:ilvl') ?? 0) || 0,
    };
  }

  ofRun(run: Element, paragraph: Element) {
    const holders = [
      run,
      ...this.chainOf(valueOf(run, 'w:rPr', 'w:rStyle')),
      ...this.stylesOf(paragraph),
      childOf(this.sheet, 'w:docDefaults', 'w:rPrDefault'),
    ];
    const property = (name: string) => holders.map((holder) => childOf(holder, 'w:rPr', name)).find(Boolean);
    return {
      bold: isOn(property('w:b')),
      italic: isOn(property('w:i')),
      hidden: isOn(property('w:vanish')),
      // Sizes are stored in half points.
      size: (Number(property('w:sz')?.attribs['w:val']) || 20) / 2,
    };
  }
}
