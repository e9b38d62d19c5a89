import { randomUUID } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import type { BinaryFile, Download } from '#shared/export';
import { takeDownload } from '../files/downloads';
import type { newTable } from './table';

/** The file that a command offered, as a host would save it. */
export async function downloaded(offer: Download | Promise<Download>): Promise<BinaryFile> {
  const { name, type, content } = takeDownload((await offer).download);
  return { name, type, base64: (await buffer(content())).toString('base64') };
}

/** Sends a pack as the window does, and gives the input that `pack.preview` and `pack.add` take. */
export async function sendPack(table: ReturnType<typeof newTable>, base64: string, file = 'a.followpack') {
  const job = randomUUID();
  await table.call('pack.hold', { job, base64 });
  await table.call('pack.open', { job, file });
  return { job };
}
