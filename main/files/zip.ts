import { PassThrough, Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import type { NamedFile } from './whole';

/** Pictures are compressed already. */
const PICTURE = /\.(?:png|jpg|gif|webp)$/;

export function zipStream(files: NamedFile[]): Readable {
  const [zip, out] = [new ZipFile(), new PassThrough()];
  zip.on('error', (error: Error) => out.destroy(error));
  for (const [name, read] of files) {
    zip.addReadStreamLazy(name, { compress: !PICTURE.test(name) }, (give) => {
      try {
        give(null, Readable.from([read()]));
      } catch (error) {
        out.destroy(error as Error);
      }
    });
  }
  zip.end();
  return zip.outputStream.pipe(out);
}
