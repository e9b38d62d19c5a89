import { z } from 'zod';
import { onConsole, write } from './command';
import { id, name, type Named } from './records';
import { castRoles } from './table/cast';
import { listDraft } from './table/lists';

export const importTargets = z.enum(['lists', 'cast', 'notes']);
export type ImportTarget = z.infer<typeof importTargets>;

const found = {
  lists: z.array(listDraft).default([]),
  cast: z.array(z.object({ name, kind: castRoles, description: z.string().default('') })).default([]),
  notes: z.array(z.object({ name, text: z.string() })).default([]),
};

/** What an import would add. */
export type Found = z.infer<z.ZodObject<typeof found>>;

export interface Findings {
  found: Found;
  warnings: string[];
}

export interface ImportPreview extends Findings {
  /** For each list found: its first rows as they will read, and whether it could be a conflict list. */
  outlines: { rows: { key: string; text: string }[]; fitsCards: boolean }[];
}

export const importCommands = {
  'import.read': onConsole('Reads pasted text or files, and says what an import would add.', {
    as: importTargets.default('lists'),
    sources: z
      .array(
        z.union([
          z.strictObject({ name: z.string().optional(), text: z.string() }),
          z.strictObject({ name: z.string(), base64: z.string() }),
        ]),
      )
      .min(1),
    encoding: z.string().max(40).default('utf-8'),
  }).returns<ImportPreview>(),
  'import.commit': write('Adds what import.read found, as one action.', {
    ...found,
    scene: id.optional().describe('A scene to put the lists and cast in'),
  }).returns<Record<ImportTarget, Named[]>>(),
};
