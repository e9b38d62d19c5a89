import { type Block, isAllBold, withoutStart } from '../document/blocks';
import { groupsOf } from '../document/groups';
import { LARGE } from '../document/headings';
import { LIST_SIGN } from '../document/keys';
import { runOn } from './broken-words';
import { type Line, near, type Rect } from './geometry';
import { carriedOn } from './joined-tables';
import { type Body, endsSentence, type Passage, startsSmall } from './paragraphs';

/** A part of a column. A passage becomes a block only once it is known where it ends. */
export type Piece =
  | (Passage & { kind: 'passage' })
  | { kind: 'margin'; blocks: Block[] }
  | Extract<Block, { kind: 'table' | 'picture' | 'paragraph' }>;

/** Whether the paragraph that ends one column goes on with the first line of the next. */
function goesOn({ first, last, full }: Passage, next: Line): boolean {
  if (endsSentence(last) || LIST_SIGN.test(next.text) || last.verbatim || next.verbatim) return false;
  if (!near(last.size, next.size, 0.3) || !last.box !== !next.box) return false;
  const isProse = full && last.text.length > 25 && !LIST_SIGN.test(first.text) && !isAllBold(last.runs);
  return startsSmall(next) || (isProse && !next.runs[0]?.bold);
}

/** Adds a column's pieces. The first may carry on a paragraph, a box or a table from the column before. */
export function addColumn(pieces: Piece[], column: Piece[]): void {
  for (const [at, piece] of column.entries()) {
    // Pictures, margin notes, and the labels and remarks at the end of a page do not end what is under way.
    const open =
      at > 0 ? pieces.at(-1) : pieces.findLast(({ kind }) => kind === 'passage' || kind === 'table');
    if (open?.kind === 'table' && piece.kind === 'table') {
      const rows = carriedOn(open, piece, at === 0);
      if (rows) open.rows = rows;
      else pieces.push(piece);
    } else if (at === 0 && open?.kind === 'passage' && piece.kind === 'passage') {
      if (goesOn(open, piece.first))
        Object.assign(open, { runs: runOn(open.runs, piece.runs), last: piece.last, full: piece.full });
      else {
        if (
          open.last.box &&
          piece.first.box &&
          !isAllBold(piece.runs) &&
          near(open.last.size, piece.first.size, 0.3)
        )
          open.last = { ...open.last, box: piece.first.box };
        pieces.push(piece);
      }
    } else pieces.push(piece);
  }
}

/** `above` holds the first lines of the items that an item may be indented under, and is kept up to date. */
function blockOf({ runs, first, last }: Passage, above: Line[], body: Body): Block {
  const { size, face, text } = first;
  if (first.verbatim) return { kind: 'verbatim', text };
  const sign = LIST_SIGN.exec(text);
  const number = sign?.groups?.number;
  // "3. The Cellar" in bold or large type is a heading, not an item.
  if (!sign || (number && (isAllBold(runs) || size > LARGE * body.size))) {
    above.length = 0;
    return {
      kind: 'paragraph',
      runs,
      size,
      setApart: face !== '' && face === last.face && face !== body.face && !first.box,
    };
  }
  const isUnder = (outer?: Line) => !outer || near(first.left - outer.left, 3.4 * size, 2.6 * size);
  while (!isUnder(above.at(-1))) above.pop();
  const depth = above.push(first) - 1;
  return {
    kind: 'item',
    depth,
    number: number ? Number(number) : undefined,
    runs: withoutStart(runs, sign[0].length),
    size,
  };
}

/** The pieces as blocks, with those that share a box gathered in it. */
export function blocksOf(pieces: Piece[], body: Body): Block[] {
  let before: Rect | undefined;
  const boxed = pieces.map((piece, at) => {
    const from = before;
    if (piece.kind === 'passage') before = piece.last.box;
    // A table or a picture is in a box if the text on both sides of it is.
    const next =
      piece.kind === 'passage' ? piece : pieces.slice(at, at + 9).find((one) => one.kind === 'passage');
    const box = next?.first.box;
    return piece.kind === 'passage'
      ? { piece, from: box, to: before }
      : box === from
        ? { piece, from, to: from }
        : { piece };
  });
  const above: Line[] = [];
  return groupsOf(boxed, ({ from }, { to }) => from === to).flatMap((group): Block[] => {
    const blocksIn = (piece: Piece) =>
      piece.kind === 'passage' ? blockOf(piece, above, body) : piece.kind === 'margin' ? piece.blocks : piece;
    const own = group.map(({ piece }) => piece);
    if (!group[0]?.from) return own.flatMap(blocksIn);
    // A box may be read aloud, so the notes beside it stay out of it.
    const { inside = [], beside = [] } = Object.groupBy(own, ({ kind }) =>
      kind === 'margin' ? 'beside' : 'inside',
    );
    return [{ kind: 'box', blocks: inside.flatMap(blocksIn) }, ...beside.flatMap(blocksIn)];
  });
}
