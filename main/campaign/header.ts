import { closeSync, openSync, readSync } from 'node:fs';
import path from 'node:path';
import { Refusal } from '../core/refusal';
import { APPLICATION_ID, FORMAT_VERSION } from './migrations';

const MAGIC = 'SQLite format 3\0';
const USER_VERSION_AT = 60;
const APPLICATION_ID_AT = 68;

/** Refuses a file that is not ours to open. SQLite is kept out of it, as it may write to a database that it only opens. */
export function checkHeader(file: string): void {
  const header = Buffer.alloc(100);
  const handle = openSync(file, 'r');
  try {
    readSync(handle, header);
  } finally {
    closeSync(handle);
  }
  const name = path.basename(file);
  if (
    header.toString('latin1', 0, MAGIC.length) !== MAGIC ||
    header.readUInt32BE(APPLICATION_ID_AT) !== APPLICATION_ID
  ) {
    throw new Refusal(
      'not-a-campaign',
      `“${name}” is not a Followspot campaign, and was left as it is. Choose a file that Followspot made, or make a new campaign.`,
    );
  }
  const version = header.readUInt32BE(USER_VERSION_AT);
  if (version > FORMAT_VERSION) {
    throw new Refusal(
      'newer-version',
      `“${name}” was saved by a newer version of Followspot (format ${version}; this one reads up to ${FORMAT_VERSION}), and was left as it is. Update Followspot to open it.`,
    );
  }
}
