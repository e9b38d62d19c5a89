import { z } from 'zod';
import { read } from './command';

export const exportFormats = z.enum(['md', 'html', 'csv', 'json']);
export type ExportFormat = z.infer<typeof exportFormats>;

export interface TextFile {
  /** A name that is safe on every system, with its extension. */
  name: string;
  type: string;
  text: string;
}

export const exportCommands = {
  'export.log': read('Writes out the log: all of it, or one session.', {
    format: exportFormats.default('md'),
    session: z.int().min(0).optional().describe("A session's number, or 0 for the lines between sessions"),
    players: z.boolean().default(false).describe('Leave out all that the players may not know'),
  }).returns<TextFile>(),
};
