import { commonest } from '#shared/arithmetic';
import { flattened, type Paragraph, textOf } from '../document/blocks';
import { bodySizeOf } from '../document/body-size';
import { isKeyHeading, isKey } from '../document/keys';
import { withRoomForPictures } from './beside-pictures';
import { mendBrokenWords } from './broken-words';
import { columnsOf } from './columns';
import { bandsOf, heightOf, type Line, near, overlapAcross, type Rect } from './geometry';
import { withIndentsBoxed } from './indents';
import { sideBySide } from './joined-tables';
import { labelsOf } from './labels';
import type { LineDrawing } from './line-drawings';
import { marginNotesOf, placeNote } from './margins';
import { type Body, endsSentence, passagesOf, startsSmall } from './paragraphs';
import { addColumn, blocksOf, type Piece } from './pieces';
import { type PageOfLines, runningHeadsOf } from './running-heads';
import { stretchesOf } from './tables';

export interface Page extends PageOfLines {
  /** Its horizontal rules. */
  levels: Rect[];
  pictures: (Rect & { address: string })[];
  /** Whether it draws any picture, even as a background. */
  hasPictures: boolean;
  /** What it draws in lines, which cannot be brought in. */
  lineDrawings: LineDrawing[];
  /** Text that is set at an angle to the rest. */
  turned: string[];
  /** Its form's answers and its comments. */
  typed: Paragraph[];
}

function bodyOf(lines: Line[]): Body {
  const drops = lines.flatMap((line, at) => {
    const drop = (line.baseline - (lines[at - 1]?.baseline ?? 0)) / line.size;
    return startsSmall(line) && drop > 0.9 && drop < 2.5 ? Math.round(drop * 20) / 20 : [];
  });
  const inOneFace = lines.filter(({ face }) => face);
  return {
    size: bodySizeOf(lines.map(({ size, text }) => ({ size, length: text.length }))),
    face: commonest(
      inOneFace,
      ({ face }) => face,
      ({ text }) => text.length,
    ),
    leading: commonest(drops, (drop) => drop) ?? 1.25,
  };
}

/** The two headings of a table, such as `d6` and `Weather`, may stand so close that they were read as one line. */
function withCloseHeadings(pieces: Piece[], body: Body): Piece[] {
  return pieces.filter((piece, at) => {
    const table = pieces[at + 1];
    if (piece.kind !== 'passage' || table?.kind !== 'table' || piece.first !== piece.last) return true;
    const [, dice = '', words = ''] = /^(\S*\d) ([^.:]+)$/.exec(piece.first.text) ?? [];
    const [[key = [], ...others] = []] = table.rows;
    const lacksHeadings = others.length === 1 && isKey(textOf(key));
    if (!lacksHeadings || !isKeyHeading(dice) || !near(piece.first.size, body.size, 0.3)) return true;
    table.rows.unshift([[{ text: dice }], [{ text: words }]]);
    return false;
  });
}

function piecesOf(lines: Line[], { levels, pictures, lineDrawings }: Page, body: Body): Piece[] {
  const column = withRoomForPictures(withIndentsBoxed(lines, body), [...pictures, ...lineDrawings]);
  const pieces = stretchesOf(bandsOf(column), levels).flatMap((stretch): Piece[] =>
    'rows' in stretch
      ? sideBySide({ kind: 'table', rows: stretch.rows })
      : passagesOf(stretch.bands, column, body).map((passage) => ({ kind: 'passage', ...passage })),
  );
  return withCloseHeadings(pieces, body);
}

/** Puts each picture before the first paragraph under it, or else at the end of its page. */
function withPictures(columns: Piece[][], { pictures }: Page): Piece[][] {
  const last: Piece[] = [];
  for (const picture of pictures) {
    const block: Piece = { kind: 'picture', address: picture.address, alt: '' };
    const isUnder = (piece: Piece) =>
      piece.kind === 'passage' &&
      piece.first.top > picture.bottom - 5 &&
      overlapAcross(piece.first, picture) > 0;
    const column = columns.find((pieces) => pieces.some(isUnder));
    // The first piece of a column stays first, as it may carry on the column before.
    if (column) column.splice(Math.max(1, column.findIndex(isUnder)), 0, block);
    else last.push(block);
  }
  return [...columns, last];
}

/** A plain page has no more stretches of one column than this, even with a title and a table across it. */
const MOST_COLUMNS = 6;

/** A frame round several lines shows what belongs together, in whatever order the frames are read. */
const isUnframed = (column: Piece[]) =>
  !column.some(
    (piece) =>
      piece.kind === 'passage' && piece.first.box && heightOf(piece.first.box) > 5 * piece.first.size,
  );

/** Whether a passage is the end of a sentence, which was not found to go on from any other. */
const isCutOff = (piece: Piece) =>
  piece.kind === 'passage' &&
  !piece.runs[0]?.bold &&
  /^\p{Ll}+ \p{Ll}/u.test(piece.first.text) &&
  endsSentence(piece.last);

/** The columns of a page, with its margin notes among them. */
function laidOut(lines: Line[], page: Page, body: Body) {
  const all = columnsOf(lines);
  const notes = marginNotesOf(all);
  const inMargin = new Set(notes.flat().map(({ order }) => order));
  const own = notes.length > 0 ? columnsOf(lines.filter(({ order }) => !inMargin.has(order))) : all;
  const columns = own.map((column) => piecesOf(column, page, body));
  for (const note of notes)
    placeNote(columns, note, {
      kind: 'margin',
      blocks: flattened(blocksOf(piecesOf(note, page, body), body)),
    });
  return { columns, hasNotes: notes.length > 0 };
}

/**
 * The blocks of some pages, in reading order, and the numbers of the pages where that is in doubt. `others` are more
 * pages of the file, to know its running heads by.
 */
export function blocksOfPages(pages: Page[], others: Page[] = []) {
  const [withNotes, unclear]: [number[], number[]] = [[], []];
  const all = [...pages, ...others];
  const body = bodyOf(all.flatMap(({ lines }) => lines));
  const heads = runningHeadsOf(all, body.size);
  // Text at an angle that comes again on other pages is a watermark, or a tab at the page's edge.
  const turned = Map.groupBy(
    all.flatMap((page) => page.turned),
    (text) => text,
  );
  const pieces: Piece[] = [];
  for (const page of pages) {
    const lines = page.lines.filter((line) => !heads.has(line));
    const labels = labelsOf(lines, page.pictures, page.lineDrawings, body.size);
    const { columns, hasNotes } = laidOut(
      lines.filter((line) => !labels.includes(line)),
      page,
      body,
    );
    const start = pieces.length;
    for (const column of withPictures(columns, page)) addColumn(pieces, column);
    if (hasNotes) withNotes.push(page.number);
    if (columns.filter(isUnframed).length > MOST_COLUMNS || pieces.slice(Math.max(1, start)).some(isCutOff))
      unclear.push(page.number);
    const remarks = [
      labels.flatMap(({ runs }, at) => (at > 0 ? [{ text: ', ' }, ...runs] : runs)),
      ...page.turned.filter((text) => turned.get(text)?.length === 1).map((text) => [{ text }]),
    ];
    for (const runs of remarks) if (runs.length > 0) pieces.push({ kind: 'paragraph', runs });
    pieces.push(...page.typed);
  }
  const blocks = blocksOf(pieces, body);
  mendBrokenWords(
    flattened(blocks).flatMap((block) =>
      block.kind === 'table' ? block.rows.flat() : 'runs' in block ? [block.runs] : [],
    ),
  );
  return { blocks, withNotes, unclear };
}
