import { createReadStream } from 'node:fs';
import { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { Assembler } from 'stream-json/assembler.js';
import { parser, type Token } from 'stream-json/parser.js';
import { MAX_PACK_BYTES } from '#shared/limits';
import { free } from '../campaign/free';
import { hashOf } from '../campaign/pictures';
import { explainStorage } from '../campaign/storage-errors';
import { Refusal } from '../errors/refusal';
import type { BytesOnDisk, Scratch } from '../files/scratch';
import { damaged, MAX_TEXT_BYTES, notAPack, tooLarge, type Unpacked } from './file';

/** An allowance for the picture that is half read, as base64. */
const PICTURE_UNDER_WAY = 14 * 2 ** 20;

/** The stream of a pack's JSON, which is refused once its text is past the limit. */
function unzipped(file: string, bytes: BytesOnDisk, size: { all: number; pictures: number }) {
  async function* measure(pieces: AsyncIterable<Buffer>) {
    for await (const piece of pieces) {
      size.all += piece.length;
      if (size.all - size.pictures > MAX_TEXT_BYTES + PICTURE_UNDER_WAY || size.all > 2 * MAX_PACK_BYTES)
        throw tooLarge(`“${file}” is`);
      yield piece;
    }
  }
  return [createReadStream(bytes.path), createGunzip(), measure] as const;
}

/** Only gzip's checksum, at the very end of the file, can tell a damaged pack from another kind of file. */
async function whyUnread(file: string, bytes: BytesOnDisk, pictures: number): Promise<unknown> {
  const nowhere = new Writable({ write: (_piece, _encoding, next) => next() });
  try {
    const [start] = (await createReadStream(bytes.path, { end: 1 }).toArray()) as Buffer[];
    if (start?.toString('hex') === '1f8b')
      await pipeline(...unzipped(file, bytes, { all: 0, pictures }), nowhere);
    return notAPack(file);
  } catch (error) {
    const known = explainStorage(error, file);
    // The rest of a large pack may be pictures, so its size says nothing.
    const isLarge =
      known instanceof Refusal && known.code === 'too-large' && bytes.length > MAX_TEXT_BYTES / 2;
    return known instanceof Refusal && !isLarge
      ? known
      : damaged(file, 'It was cut short, or changed on the way.');
  }
}

/** Reads a pack as a stream. Each picture goes to `scratch` as it comes, and leaves an empty text in the JSON. */
export async function unpack(file: string, bytes: BytesOnDisk, scratch: Scratch): Promise<Unpacked> {
  if (bytes.length > MAX_PACK_BYTES) throw tooLarge(`“${file}” is`);
  const found: Unpacked = { file, json: undefined, pictures: new Map(), hasChangedPicture: false };
  const [json, size] = [new Assembler(), { all: 0, pictures: 0 }];

  async function assemble(tokens: AsyncIterable<Token>) {
    for await (const token of tokens) {
      if (token.name === 'stringValue' && json.depth === 2 && json.path[0] === 'pictures') {
        const picture = Buffer.from(token.value, 'base64');
        if (hashOf(picture) === json.key) found.pictures.set(json.key, scratch.store(picture));
        else found.hasChangedPicture = true;
        free(picture);
        size.pictures += token.value.length;
        json.stringValue('');
      } else json.consume(token);
    }
  }

  await pipeline(...unzipped(file, bytes, size), parser.asStream({ streamValues: false }), assemble).catch(
    async (error: unknown) => {
      throw error instanceof Refusal ? error : await whyUnread(file, bytes, size.pictures);
    },
  );
  if (size.all - size.pictures > MAX_TEXT_BYTES) throw tooLarge(`“${file}” is`);
  return { ...found, json: json.current };
}
