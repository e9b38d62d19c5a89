import type { Picture } from '../campaign/pictures';
import type { CampaignSource } from '../core/context';
import { Refusal } from '../errors/refusal';

export type PictureSource = (hash: string) => Picture;

/** Reads one picture at a time while a file is written, so the table can go on playing meanwhile. */
export const picturesOf =
  (library: CampaignSource): PictureSource =>
  (hash) => {
    const picture = library.require().read((ctx) => ctx.pictures.find(hash)).value;
    if (picture) return picture;
    throw new Refusal('not-found', 'A picture left the campaign before it could be written. Try again.');
  };

/** A whole number of base64's groups of three bytes. */
const PIECE_BYTES = 3 * 2 ** 14;

/** Base64 in short pieces, which take far less memory than one long string. */
export function* base64Pieces(bytes: Buffer): Generator<string> {
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) yield bytes.toString('base64', at, at + PIECE_BYTES);
}
