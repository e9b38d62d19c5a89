import { z } from 'zod';
import { onConsole, read, write } from './command';
import type { Download } from './export';
import { id, name, type Named } from './records';

export type PackKind =
  | 'scene'
  | 'cast'
  | 'creature'
  | 'list'
  | 'note'
  | 'map'
  | 'clue'
  | 'clock'
  | 'counter'
  | 'own'
  | 'rules';

export interface Choice extends Named {
  /** A few words that tell this item from the others in its list. */
  detail: string;
}

/** One thing in a pack. */
export interface PackItem extends Choice {
  /** A kind of record, or `rules`. */
  kind: string;
  /** What one of its kind is called. */
  noun: string;
}

export interface PackPlan {
  /** For an item that was not chosen, `with` names the item that brought it along. */
  items: (PackItem & { with: string | null })[];
  pictures: number;
  warnings: string[];
}

export interface Arrival extends PackItem {
  /** The campaign already has one of this kind and name. */
  namesake: boolean;
  /** Its name once added. Null if the campaign's own is used in its place. */
  as: string | null;
  /** For a rule table, each value that will change. */
  changes: string[];
}

export interface PackPreview {
  name: string;
  about: string;
  items: Arrival[];
  pictures: number;
  warnings: string[];
}

const choosing = {
  ids: z
    .array(id)
    .default([])
    .describe(
      "Scenes, cast, creatures, lists, notes, maps, clues, clocks, counters and the game's own things",
    ),
  rules: z.array(id).default([]).describe('Rule tables'),
  party: z.boolean().default(true).describe('Bring the player characters that the chosen things refer to'),
};
export type PackWish = z.infer<z.ZodObject<typeof choosing>>;

const namesakes = z.enum(['both', 'mine']);
export type Namesakes = z.infer<typeof namesakes>;

const job = id.describe('Any name of your choosing for one pack that is to be added');

const opening = {
  job,
  namesakes: namesakes
    .default('both')
    .describe("Where a name is taken: keep both, or use the campaign's own"),
};

export const packCommands = {
  'pack.choices': read('Lists what can be chosen for a pack.', {}).returns<Record<PackKind, Choice[]>>(),
  'pack.plan': read('Says what a pack would hold, with all that comes along.', choosing).returns<PackPlan>(),
  'pack.make': onConsole('Writes out a pack, for another campaign of the same game.', {
    ...choosing,
    name: name.optional().describe("The campaign's name, unless given"),
    about: z.string().trim().max(2000).default('').describe('A few words for whoever opens it'),
  }).returns<Download>(),
  'pack.hold': onConsole('Takes the next part of a pack that is to be added.', {
    job,
    base64: z.string(),
    from: z.int().min(0).default(0).describe('How many of its bytes came before this part'),
  }).returns<null>(),
  'pack.open': onConsole('Reads the pack that a job holds.', {
    job,
    file: z.string().max(4096).describe("The file's name, for messages"),
  }).returns<null>(),
  'pack.cancel': onConsole('Lets go of the pack that a job holds.', { job }).returns<null>(),
  'pack.preview': read('Checks a pack, and says what it would add.', opening).returns<PackPreview>(),
  'pack.add': write(
    'Adds a pack, as one action. Each `id` in the reply is one in this campaign.',
    opening,
  ).returns<PackPreview>(),
};
