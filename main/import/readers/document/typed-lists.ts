import { type Block, isBlank, type Paragraph, type Run, splitRuns, textOf, withoutStart } from './blocks';
import { groupsOf } from './groups';
import { follows, isKeyHeading, LIST_SIGN } from './keys';

/** A roll or a range that opens a line, with what parts it from the line's text. */
const KEYED = /^\s*(\d{1,3}(?: ?[-–—] ?\d{1,3}|\+)?)[.:)]?\s+(?:[-–—]\s+)?(?=\S)/;

const LONGEST_ROW = 100;

/** One line of a paragraph, or another kind of block. */
type Line = { runs: Run[]; from: Paragraph } | { runs?: undefined; from: Block };

const keyOf = ({ runs }: Line) => KEYED.exec(textOf(runs ?? []));
const cellsOf = ({ runs = [] }: Line) => splitRuns(runs, '\t').filter((cell) => !isBlank(cell));
const isTabbed = (line: Line) =>
  cellsOf(line).length > 1 && !LIST_SIGN.test(textOf(line.runs ?? []).trimStart());

function sameTable(line: Line, last: Line): boolean {
  if (isTabbed(line) && isTabbed(last))
    return cellsOf(line).length === cellsOf(last).length && !isKeyHeading(textOf(cellsOf(line)[0] ?? []));
  return follows(keyOf(line)?.[1] ?? '', keyOf(last)?.[1] ?? '');
}

/** Lines that are laid out with tabs, or keyed by rolls with no full stop after them, as a table. */
function tableOf(lines: Line[], above: string): Block | undefined {
  if (lines.length > 1 && lines.every(isTabbed)) return { kind: 'table', rows: lines.map(cellsOf) };
  if (lines.length < 3 || lines.every(({ runs = [] }) => LIST_SIGN.test(textOf(runs).trimStart())))
    return undefined;
  // Long paragraphs with numbers are the rooms of a dungeon, unless dice are named above them.
  if (lines.some(({ runs = [] }) => textOf(runs).length > LONGEST_ROW) && !/\b\d?d\d/i.test(above))
    return undefined;
  const rows = lines.map((line) => {
    const [whole = '', key = ''] = keyOf(line) ?? [];
    return [[{ text: key, hidden: line.runs?.[0]?.hidden }], withoutStart(line.runs ?? [], whole.length)];
  });
  return { kind: 'table', rows };
}

/** Makes lists and tables of those that the writer typed by hand, with signs, numbers or tabs. */
export function withTypedLists(given: Block[]): Block[] {
  const lines = given.flatMap((from): Line[] =>
    from.kind === 'paragraph' ? splitRuns(from.runs, '\n').map((runs) => ({ runs, from })) : [{ from }],
  );
  const blocks: Block[] = [];
  let open: { from: Block; runs: Run[] } | undefined;
  for (const group of groupsOf(lines, sameTable)) {
    const last = blocks.at(-1);
    const table = tableOf(group, last && 'runs' in last ? textOf(last.runs).slice(-100) : '');
    for (const { runs, from } of table ? [{ from: table, runs: undefined }] : group) {
      const text = textOf(runs ?? []);
      const sign = LIST_SIGN.exec(text.trimStart());
      if (runs && !sign && open?.from === from) {
        open.runs.push({ text: '\n' }, ...runs);
        continue;
      }
      open = undefined;
      if (!runs) blocks.push(from.kind === 'box' ? { ...from, blocks: withTypedLists(from.blocks) } : from);
      else if (sign) {
        const number = sign.groups?.number ? Number(sign.groups.number) : undefined;
        blocks.push({
          kind: 'item',
          depth: 0,
          number,
          runs: withoutStart(runs, text.search(/\S/) + sign[0].length),
        });
      } else {
        open = { from, runs };
        blocks.push({ kind: 'paragraph', runs });
      }
    }
  }
  return blocks;
}
