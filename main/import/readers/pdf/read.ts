import { hash } from 'node:crypto';
import { sum } from '#shared/arithmetic';
import { Refusal } from '../../../errors/refusal';
import { checkCount } from '../../drafts/limits';
import type { Block, DocumentTools } from '../document/blocks';
import { DAMAGED, openPdf } from './file';
import { blocksOfPages, type Page } from './layout';
import { checkLegible } from './legibility';
import type { PageContents } from './page';
import { pagesIn, pagesNamed } from './page-range';
import { jpegOf } from './pictures';
import { storedJpegOf } from './stored-jpeg';

const MAX_PAGES = 1000;
/** Pictures are slow to decode. Once this many pixels have been, the remaining pages are read without theirs. */
const MAX_PIXELS = 80_000_000;
/** A picture that is drawn this many times is a part of the pages' design. */
const REPEATS = 3;

/** Running heads are known by being repeated, so a few more pages are read beside a short range. */
function pagesBeside(chosen: number[], pageCount: number): number[] {
  const [start = 1] = chosen;
  const beside = chosen.length > 4 ? [] : [-2, -1, 1, 2, 3, 4].map((by) => start + by);
  return beside.filter((page) => page >= 1 && page <= pageCount && !chosen.includes(page));
}

/** Gives a function that keeps the pictures of a page, and each picture only once. */
function pictureKeeper(bytes: Buffer, keep: DocumentTools['keepPicture']) {
  const addresses = new Map<string, string>();
  return (pictures: PageContents['pictures']): Page['pictures'] =>
    pictures.flatMap(({ pixels, matrix, ...place }) => {
      if (!pixels) return [];
      const key = hash('sha1', pixels.data);
      const address =
        addresses.get(key) ?? keep(storedJpegOf(bytes, pixels, matrix) ?? jpegOf(pixels, matrix));
      addresses.set(key, address);
      return { ...place, address };
    });
}

function withoutRepeatedPictures(pages: Page[]): Page[] {
  const uses = Map.groupBy(
    pages.flatMap(({ pictures }) => pictures),
    ({ address }) => address,
  );
  return pages.map((page) => ({
    ...page,
    pictures: page.pictures.filter(({ address }) => (uses.get(address)?.length ?? 0) < REPEATS),
  }));
}

/** The pages that have a drawing in lines which is no part of the pages' design. */
function pagesWithLineDrawings(pages: Page[], others: Page[]): number[] {
  const uses = Map.groupBy(
    [...pages, ...others].flatMap(({ lineDrawings }) => lineDrawings),
    ({ key }) => key,
  );
  return pages.flatMap(({ number, lineDrawings }) =>
    lineDrawings.some(({ key }) => (uses.get(key)?.length ?? 0) < REPEATS) ? number : [],
  );
}

export async function readPdf(
  bytes: Buffer,
  { options, warn, keepPicture, reportPage }: DocumentTools,
): Promise<Block[]> {
  const wantsPictures = !['lists', 'cast', 'creatures'].includes(options.as);
  let file = await openPdf(bytes, wantsPictures);
  try {
    const chosen = pagesIn(options.pages ?? '', file.pageCount);
    checkCount(chosen.length, MAX_PAGES, 'pages');
    const [pages, others]: [Page[], Page[]] = [[], []];
    const [damaged, withoutPictures]: [number[], number[]] = [[], []];
    const decoded = new Map<string, number>();
    const keep = pictureKeeper(bytes, keepPicture);
    for (const [done, number] of [...chosen, ...pagesBeside(chosen, file.pageCount)].entries()) {
      const isChosen = done < chosen.length;
      if (isChosen) reportPage(done, chosen.length);
      if (file.withPictures && (!isChosen || sum([...decoded.values()]) > MAX_PIXELS)) {
        await file.close();
        file = await openPdf(bytes, false);
      }
      const contents = await file.page(number);
      if (contents)
        (isChosen ? pages : others).push({ ...contents.page, number, pictures: keep(contents.pictures) });
      else if (isChosen) damaged.push(number);
      for (const [id, count] of contents?.decoded ?? []) decoded.set(id, count);
      if (isChosen && contents?.pictures.some(({ pixels }) => !pixels)) withoutPictures.push(number);
    }

    if (pages.length === 0) throw new Refusal('invalid', DAMAGED);
    checkLegible(pages, warn);
    if (damaged.length > 0)
      warn(`The PDF is damaged on ${pagesNamed(damaged)}, which could not be read. Download it again.`);
    if (wantsPictures && withoutPictures.length > 0)
      warn(
        `Pictures on ${pagesNamed(withoutPictures)} were left out, as they are too large or too many to read at once. Import fewer pages, or paste the pictures into a note.`,
      );
    const withDrawings = wantsPictures ? pagesWithLineDrawings(pages, others) : [];
    if (withDrawings.length > 0)
      warn(
        `A map or a drawing on ${pagesNamed(withDrawings)} was left out, as it is drawn in lines and is not a picture. Take a screenshot of it, and paste that into a note.`,
      );
    const { blocks, withNotes, unclear } = blocksOfPages(withoutRepeatedPictures(pages), others);
    if (withNotes.length > 0)
      warn(
        `What is in the margin of ${pagesNamed(withNotes)} was put with the paragraph beside it. Check that each note is where it belongs.`,
      );
    if (unclear.length > 0)
      warn(
        `The order of the text on ${pagesNamed(unclear)} is a guess, as it is set in many pieces or round something else. All of it came in, but check which heading each paragraph is under.`,
      );
    return blocks;
  } finally {
    await file.close();
  }
}
