import { z } from 'zod';
import { backup } from '#shared/backups';
import { writesUpTo } from '../marks';

/** What is written beside a backup, once the backup is whole and has been checked. */
export const label = backup.omit({ source: true }).extend({
  /** Counts up. The clock may be wrong, so this gives the order. */
  number: z.number(),
  /** The state that an image holds. Null for a whole campaign file, in an earlier format. */
  mark: z.string().nullable(),
  pictures: z.array(z.string()),
});
export type Label = z.infer<typeof label>;

/** Two backups that were begun together have one number. */
export const latestFirst = (a: Label, b: Label) =>
  b.number - a.number || writesUpTo(b.mark) - writesUpTo(a.mark);

/** Says which campaign file a folder of backups belongs to. */
export const owner = z.object({
  campaign: z.string(),
  path: z.string(),
  /** What the file keeps when it is moved within a disk, and a copy does not get. */
  identity: z.string().nullable(),
  earlierPaths: z.array(z.string()),
  /** Another campaign has taken its path. */
  displaced: z.boolean(),
});
export type Owner = z.infer<typeof owner>;
