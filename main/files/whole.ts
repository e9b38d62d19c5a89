import { randomBytes } from 'node:crypto';
import { accessSync, constants, realpathSync, rmSync, statSync } from 'node:fs';
import { mkdir, readdir, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { explainStorage, onDisk } from '../campaign/storage-errors';
import { Refusal } from '../errors/refusal';

/** What a file holds: all at once, or a piece at a time where it can be large. */
export type Content =
  | string
  | Uint8Array
  | Iterable<string | Uint8Array>
  | AsyncIterable<string | Uint8Array>;

/** A file of a folder or a zip, which is read only when its turn comes. */
export type NamedFile = [path: string, read: () => Uint8Array];

/**
 * Runs work that fills a hidden temporary file or folder. Anything left under that name is removed
 * afterwards, even if the work fails.
 */
async function withPartial(folder: string, work: (partial: string) => Promise<void>): Promise<void> {
  const partial = path.join(folder, `.followspot-${randomBytes(6).toString('hex')}.partial`);
  const remove = () => {
    try {
      rmSync(partial, { recursive: true, force: true });
    } catch {
      // A failure to clean up is ignored, so that it does not hide the fault that stopped the work.
    }
  };
  process.on('exit', remove);
  try {
    await work(partial);
  } finally {
    process.off('exit', remove);
    remove();
  }
}

/** Puts a failure of the disk into the GM's words. If the folder is missing, that is what is named. */
async function explained(place: string, work: () => Promise<void>): Promise<void> {
  onDisk(path.dirname(place), () => statSync(path.dirname(place)));
  await work().catch((error: unknown) => {
    throw explainStorage(error, place);
  });
}

/** Writes beside the file and then renames, so a failure leaves the file that was there whole. */
export const writeWhole = (file: string, content: Content) =>
  explained(file, async () => {
    const was = statSync(file, { throwIfNoEntry: false });
    // A pipe or a device, such as /dev/stdout, has no contents to lose and must not be replaced, so it is
    // written directly.
    if (was && !was.isFile()) return writeFile(file, content);
    if (was) accessSync(file, constants.W_OK);
    const target = was ? realpathSync(file) : file;
    await withPartial(path.dirname(target), async (partial) => {
      await writeFile(partial, content, { flag: 'wx', flush: true, mode: was?.mode });
      await rename(partial, target);
    });
  });

/**
 * Writes a whole folder or nothing. It never writes into a folder that has files, as they could be the GM's
 * own.
 */
export const writeFolder = (folder: string, files: NamedFile[]) =>
  explained(folder, async () => {
    const was = statSync(folder, { throwIfNoEntry: false });
    if (was && (!was.isDirectory() || (await readdir(folder)).length > 0)) {
      throw new Refusal(
        'refused',
        `“${path.basename(folder)}” is already in use, and was left as it is. Name a new or empty folder, or a .zip.`,
      );
    }
    // An empty folder is filled and not replaced, as it may be a drive, or open in another program.
    await withPartial(was ? folder : path.dirname(folder), async (partial) => {
      await mkdir(partial);
      for (const [name, read] of files) {
        await mkdir(path.dirname(path.join(partial, name)), { recursive: true });
        await writeFile(path.join(partial, name), read(), { flag: 'wx' });
      }
      if (!was) return rename(partial, folder);
      for (const name of await readdir(partial))
        await rename(path.join(partial, name), path.join(folder, name));
    });
  });
