import { z } from 'zod';
import { type Created, read, write } from '../command';
import type { TextFile } from '../export';
import { id, recordKind, ref } from '../records';

/** One value on a sheet or a clock. `key` outlasts a change of label. */
const reading = z.object({ key: z.string(), label: z.string(), value: z.string() });
export type Reading = z.infer<typeof reading>;

const account = z.object({
  name: z.string(),
  /** On stage while something happened. */
  appeared: z.boolean(),
  first: z.array(reading),
  last: z.array(reading),
  /** Of what was last seen, so that an unchanged sheet is not read again. */
  digest: z.string().optional(),
});
export type Account = z.infer<typeof account>;

/** What one session saw of a cast member or a clock. It does not lean on history, which is capped. */
export const sightingKind = recordKind({
  kind: 'sighting',
  noun: 'entry of a recap',
  schema: z.object({
    id,
    session: ref('session'),
    /** No reference, since someone who is removed did still appear. */
    subject: id,
    what: z.enum(['pc', 'npc', 'group', 'member', 'clock']),
    gm: account,
    /** Only what was so while the players could see it. */
    players: account.nullable(),
  }),
});
export type Sighting = Omit<z.infer<typeof sightingKind.schema>, 'id' | 'session'>;

const recapFormats = z.enum(['md', 'html', 'chat']);
export type RecapFormat = z.infer<typeof recapFormats>;

const session = z.int().min(1).optional().describe("A session's number. The last that ended, unless given");

export const recapCommands = {
  'recap.write': write("Writes a session's recap afresh, over any edits, and gives its note.", {
    session,
  }).returns<Created>(),
  'recap.export': read("Writes out a session's recap.", {
    session,
    format: recapFormats.default('md').describe("chat is plain text, and always the players' copy"),
    players: z.boolean().default(false).describe('Leave out all that the players may not know'),
  }).returns<TextFile>(),
};
