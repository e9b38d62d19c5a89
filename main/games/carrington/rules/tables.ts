import { z } from 'zod';
import { LEGENDARY, POOR, rankName, SPECTACULAR, TERRIBLE } from '#shared/games/carrington/terms';
import { itemsIn } from '#shared/words';
import type { ValuesOf } from '#shared/table/rules';
import { repeatIn, sameName } from '../../../text/names';
import { derived, type Entry, house, houseChoice, published, ruleTable } from '../../../rules/define';
import { rulebookOf, type RuleEdits } from '../../../rules/tables';

const amount = z.int().min(0).max(20);
const flag = z.boolean();

const rolls = ruleTable(
  { id: 'rolls', name: 'Rolls', about: 'The game lets the GM pick either kind of dice.' },
  {
    dice: published('Dice', z.enum(['4dF', '1d6-1d6']), '4dF', {
      options: [
        ['4dF', '4dF'],
        ['1d6-1d6', '1d6−1d6'],
      ],
    }),
    untrained: published('Untrained Ability (Poor is −1)', z.int().min(TERRIBLE).max(LEGENDARY), POOR),
    perRank: house('Taken off for each rank of difficulty', z.int().min(0).max(3), 1),
    extremesAlways: house('Legendary and Terrible dice ignore the difficulty', flag, true),
    aspectBonus: house('Ranks that an aspect adds', z.int().min(1).max(5), 1),
    aspectUses: house('Uses of each aspect in a session', z.int().min(1).max(10), 1),
  },
);
export type RollRules = ValuesOf<typeof rolls>;

const abilities = ruleTable(
  {
    id: 'abilities',
    name: 'Abilities',
    about: 'The game has twelve, and we know nine. Add the rest, with commas between them.',
  },
  {
    names: published(
      'Names',
      z.string().max(1200),
      'Charm, Courage, Daring, Deduction, Education, Ferocity, Shenanigans, Tinkering, Worldly',
      { long: true },
    ),
  },
  (values) => {
    const names = itemsIn(values.names);
    const twice = repeatIn(names);
    return [
      twice && `“${twice}” is there twice. Take one out`,
      !names.some((name) => sameName(name, 'Courage')) &&
        'Courage sets a character’s Stress. Keep it in the list',
      (names.length > 24 || names.some(({ length }) => length > 40)) &&
        'List up to 24 names of up to 40 characters, with commas between them',
    ];
  },
);

const COLUMNS = { threat: 'A Threat has', dealt: 'A success deals', taken: 'A defeat costs' };

export const cellOf = (column: keyof typeof COLUMNS, rank: number) => `${column}${rankName(rank)}`;

function stressCells(): Record<string, Entry<number>> {
  const cells: Record<string, Entry<number>> = {};
  const put = (column: keyof typeof COLUMNS, rank: number, value: number, source = house) =>
    (cells[cellOf(column, rank)] = source(rankName(rank), amount, value, { column: COLUMNS[column] }));
  for (let rank = LEGENDARY; rank >= POOR; rank--) {
    const scale = Math.min(3, 1 + Math.floor(rank / 2));
    put('threat', rank, rank + 1, rank === 0 || rank === 1 ? published : derived);
    if (rank >= 0) put('dealt', rank, scale);
    if (rank >= 1 && rank <= SPECTACULAR) put('taken', rank, scale);
  }
  put('taken', TERRIBLE, 3);
  return cells;
}

const stress = ruleTable(
  {
    id: 'stress',
    name: 'Stress by rank',
    about: 'The game says that a failed defence costs 1 to 3. A Terrible roll counts as the worst defeat.',
  },
  stressCells(),
);

const characters = ruleTable(
  { id: 'characters', name: 'Characters' },
  {
    base: house('Stress, before the rank of Courage', amount, 3),
    least: published('Least Stress', amount, 2),
    most: published('Most Stress', amount, 5),
    slots: house('Condition slots', z.int().min(1).max(10), 3),
    clears: house('A Condition clears the Stress boxes', flag, true),
    outWhenFull: house('With no slot left, a Condition always takes out', flag, true),
  },
  ({ least, most }) => least > most && 'The least Stress cannot be above the most',
);

const conflicts = ruleTable(
  { id: 'conflicts', name: 'Conflicts' },
  {
    goalMost: published('Most Stress for a goal', amount, 5),
    mayPickSelf: house('The last to act may open the next turn', flag, true),
    helpersTake: houseChoice(
      'When a Helped defence fails, each takes',
      { full: 'All the Stress', half: 'Half, rounded up' },
      'full',
    ),
    helpingIsTurn: house('Helping with an action uses up a turn', flag, true),
  },
);

const monsters = ruleTable(
  { id: 'monsters', name: 'Monsters' },
  {
    spills: house('Stress spills from shield to creature', flag, false),
    recoveries: house('Times that it can have its shield back', amount, 2),
    heals: house('Its own Stress clears with the new shield', flag, false),
  },
);

const growth = ruleTable(
  { id: 'growth', name: 'Advancement' },
  {
    advanceCost: published('XP for an Advance', amount, 5),
    risingCost: published('Optional: 1 XP more for each rank above Poor', flag, false),
    mostDread: published('Most Dread, less 1 for each Eldritch Rank above Poor', amount.min(6), 10),
    sessionDread: published('Dread at the end of a session', amount, 1),
    needsFullDread: house('A Manifestation needs full Dread', flag, true),
    dreadLeft: house('Dread left after a Manifestation', amount, 0),
    powerUses: house('Uses of each Power in a session', z.int().min(1).max(10), 1),
    powerBonus: house('Ranks that a Power adds for a scene', z.int().min(1).max(5), 2),
  },
);

const TABLES = { rolls, abilities, stress, characters, conflicts, monsters, growth };
export const ruleTables = Object.values(TABLES);

export function rulebook(edits: RuleEdits = {}) {
  const rules = rulebookOf(TABLES, edits);
  return { ...rules, abilities: itemsIn(rules.abilities.names) };
}
export type Rulebook = ReturnType<typeof rulebook>;
