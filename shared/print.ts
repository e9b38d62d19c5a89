import { z } from 'zod';
import { onConsole, read } from './command';
import type { TextFile } from './export';
import { id, type Named } from './records';

export const papers = z.enum(['a4', 'letter']);
export type Paper = z.infer<typeof papers>;

/** Something that can be printed: `lists`, `cast`, `handouts`, or a sheet of the game's. */
export interface Printable {
  what: string;
  title: string;
  items: Named[];
}

const players = z.boolean().default(false).describe('Leave out all that the players may not know');

export const printCommands = {
  'print.choices': read('Lists what can be printed.', { players }).returns<Printable[]>(),
  'print.document': read('Builds a self-contained HTML document to print.', {
    what: z.string().describe("lists, cast, handouts, reference, or one of the game's sheets"),
    ids: z.array(id).optional().describe('Which ones. All, unless this or a name is given'),
    name: z.string().optional(),
    paper: papers.default('a4'),
    players,
  }).returns<TextFile>(),
  'print.pdf': onConsole('Turns a document from print.document into a PDF.', { html: z.string() }).returns<{
    base64: string;
  }>(),
};
