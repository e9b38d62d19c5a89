import { z } from 'zod';
import type { GameInfo } from '../../campaign';
import { type Created, type InputOf, read, write } from '../../command';
import { id, label, name, prose } from '../../records';
import { type Card, typedCard } from '../../table/cards';
import { tableDice } from '../../table/dice';
import { overrule } from '../../table/rules';
import { type ActionScene, impact, length, passage, side } from './records';
import { type Impact, WITHDRAWN } from './terms';
import type { AdventureSummary, AdventureView, Entry, ScenePreview } from './views';

export const info: GameInfo = {
  id: 'world-vs-hero',
  name: 'World vs. Hero',
  blurb: 'A story told in rounds, from a Tableau of cards and a Conflict List.',
  credit:
    'World vs. Hero is by John Fiore, published by Word Mill. The four-round game is Marcelo Paschoalin’s idea.',
};

const cards = z.array(typedCard).max(52);
const which = z
  .int()
  .min(0)
  .optional()
  .describe('Which Action Scene of this round, from 0. The last, unless given');

const declared = {
  card: typedCard,
  using: cards.default([]).describe('The other cards that raise it'),
  side: side.optional().describe('Whose turn it is, unless given'),
  hero: id.optional(),
  ability: z.int().min(0).nullable().optional().describe('Its place on the sheet, from 0. Null for none'),
  pool: z.boolean().optional().describe('All agree to spend a marker from the pool'),
  by: label.optional().describe("The World Player. The location's owner, unless given"),
};

export const prepCommands = {
  'world-vs-hero.entries': read("Shows a Conflict List's entries, with each impact and chance.", {
    list: id,
    rounds: length.default(8),
  }).returns<{ entries: Entry[]; house: string[] }>(),
  'world-vs-hero.adventures': read('Lists the adventures.', {}).returns<AdventureSummary[]>(),
  'world-vs-hero.adventure': read('Shows an adventure, and what it lacks.', { id }).returns<AdventureView>(),
  'world-vs-hero.addAdventure': write('Makes an adventure, with every player character as a hero.', {
    name,
    rounds: length.optional(),
    premise: prose.optional(),
  }).returns<Created>(),
  'world-vs-hero.updateAdventure': write('Changes the given fields of an adventure.', {
    id,
    name: name.optional(),
    premise: prose.optional(),
    rounds: length.optional(),
    oneHeroPlayer: z.boolean().optional(),
  }).returns<null>(),
  'world-vs-hero.removeAdventure': write('Removes an adventure. Its heroes and lists stay.', {
    id,
  }).returns<null>(),
  'world-vs-hero.addHero': write('Puts a hero in an adventure: a player character, or a new one by name.', {
    id,
    hero: id.optional(),
    name: name.optional(),
  }).returns<Created>(),
  'world-vs-hero.addLocation': write(
    'Puts a location in an adventure: a conflict list, or a new one by name.',
    {
      id,
      list: id.optional(),
      name: name.optional(),
      owner: label.optional(),
    },
  ).returns<Created>(),
  'world-vs-hero.setOwner': write('Gives a location to a World Player.', {
    id,
    list: id,
    owner: label,
  }).returns<null>(),
  'world-vs-hero.fillSlot': write('Fills a slot of a Recurring Location, for this adventure alone.', {
    id,
    list: id,
    entry: z.string().max(4).describe('3, or 3B'),
    text: passage.optional(),
    cast: id.nullable().optional(),
  }).returns<null>(),
  'world-vs-hero.exclude': write('Takes a hero or a location out of an adventure.', {
    id,
    part: id,
  }).returns<null>(),
};

export const playCommands = {
  'world-vs-hero.impact': read('Gives the entry that a card picks, and its impact once raised.', {
    tableau: cards.min(1),
    card: typedCard,
    using: cards.default([]),
    split: z
      .array(z.int().min(1).max(10))
      .default([])
      .describe('The entries that are split into black and red'),
  }).returns<{ entry: string; impact: Impact; canRaise: Card[] }>(),
  'world-vs-hero.table': read('Shows the adventure on the table, if there is one.', {}).returns<{
    adventure: AdventureView | null;
  }>(),
  'world-vs-hero.bringToTable': write('Puts an adventure on the Run screen, as it was left or afresh.', {
    id,
    afresh: z.boolean().optional(),
  }).returns<null>(),
  'world-vs-hero.openRound': write('Opens the next round at a location, and deals its Tableau.', {
    location: id.optional().describe('The first that has not been visited, unless given'),
    hero: id.optional().describe('Who sets the scene'),
    text: passage.optional(),
    cards: cards.optional().describe('The cards from a real deck'),
    ...overrule,
  }).returns<{ round: number; tableau: Card[] }>(),
  'world-vs-hero.preview': read(
    'Shows what a card opens, what can raise it, and the odds.',
    declared,
  ).returns<ScenePreview>(),
  'world-vs-hero.play': write('Makes an Action Scene: spends a marker on a card, and rolls for its impact.', {
    ...declared,
    justification: z.string().trim().max(500).optional().describe('Why a Wildsuit applies'),
    text: passage.optional(),
    ...tableDice,
    ...overrule,
  }).returns<ActionScene>(),
  'world-vs-hero.write': write('Writes the text of an Action Scene into its log line.', {
    line: z.int().optional().describe("The scene's line in the log. It is the last scene, unless given"),
    text: passage,
  }).returns<null>(),
  'world-vs-hero.dispute': write('Records who disputed an Action Scene, and how the table settled it.', {
    scene: which,
    hero: id.optional().describe('For a World scene: whose player disputes it'),
    by: label.optional().describe("For a Hero scene: the World Player. The location's owner, unless given"),
    about: passage.optional(),
    outcome: name.describe(`“${WITHDRAWN}” takes the scene back`),
    ...overrule,
  }).returns<null>(),
  'world-vs-hero.setActive': write('Takes a hero out of the story, or brings them back.', {
    hero: id,
    active: z.boolean(),
  }).returns<null>(),
  'world-vs-hero.setResult': write("Sets an Action Scene's result by hand.", {
    scene: which,
    actual: impact.optional(),
    counters: z.boolean().optional(),
  }).returns<null>(),
  'world-vs-hero.moveMarker': write(
    "Moves a marker from the pool to a hero's player by hand, or with -1 back.",
    {
      hero: id,
      by: z.union([z.literal(1), z.literal(-1)]),
    },
  ).returns<null>(),
  'world-vs-hero.setLocation': write("Changes this round's location by hand.", {
    location: id,
  }).returns<null>(),
};

export const commands = { ...prepCommands, ...playCommands };
export type Given<Verb extends string> = InputOf<typeof commands, `world-vs-hero.${Verb}`>;
