import { z } from 'zod';
import { type Impact, IMPACT_NAMES } from '#shared/games/world-vs-hero/terms';
import { house, houseChoice, published, ruleTable } from '../../../rules/define';
import { rulebookOf, type RuleEdits } from '../../../rules/tables';

const flag = z.boolean();
const sides = z.int().min(2, 'A die needs at least 2 faces').max(100);
const bonus = z.int().min(0).max(20);
const [roll, entry] = [z.int().min(2).max(120), z.int().min(2).max(10)];

const at = (level: Impact) => ({ column: IMPACT_NAMES[level] });
const guideline = (label: string) => house(label, z.string().trim().max(2000), '', { long: true });

/** Each band is named by where it starts, so none can leave a gap. */
const overlap = ({ moderate, high, extreme }: Record<Exclude<Impact, 'low'>, number>) =>
  (moderate >= high || high >= extreme) &&
  'These bands overlap. High must start above Moderate, and Extreme above High';

const TABLES = {
  rolling: ruleTable(
    { id: 'rolling', name: 'Rolling for impact' },
    {
      dice: published('Roll for Actual Impact', flag, true),
      worldBonus: published('World’s bonus, rounds 3 and 4', bonus, 2),
      heroBonus: published('Hero’s bonus, rounds 5 and 6', bonus, 2),
    },
  ),
  dice: ruleTable(
    { id: 'dice', name: 'Impact dice', about: 'The die that each Potential Impact rolls.' },
    {
      low: house('Faces', sides, 4, at('low')),
      moderate: house('Faces', sides, 6, at('moderate')),
      high: house('Faces', sides, 8, at('high')),
      extreme: house('Faces', sides, 12, at('extreme')),
    },
  ),
  results: ruleTable(
    {
      id: 'results',
      name: 'Actual Impact',
      about: 'The lowest roll that gives each level. Anything less is Low.',
    },
    {
      moderate: house('From a roll of', roll, 3, at('moderate')),
      high: house('From a roll of', roll, 5, at('high')),
      extreme: house('From a roll of', roll, 8, at('extreme')),
    },
    overlap,
  ),
  entries: ruleTable(
    {
      id: 'entries',
      name: 'Entry impact',
      about:
        'The first entry of a Conflict List at each level. Earlier ones are Low. The game itself makes 5 Moderate and 9 High.',
    },
    {
      moderate: house('From entry', entry, 4, at('moderate')),
      high: house('From entry', entry, 7, at('high')),
      extreme: published('From entry', entry, 10, at('extreme')),
    },
    overlap,
  ),
  raising: ruleTable(
    { id: 'raising', name: 'Abilities and raising' },
    {
      total: published('A hero’s ranks add up to', z.int().min(1).max(40), 5),
      reading: houseChoice(
        'An ability’s level',
        { rank: 'Its rank, plus one for each other card', count: 'The number of cards, up to its rank' },
        'rank',
      ),
      bare: houseChoice('With no card of their suits, a hero plays at', IMPACT_NAMES, 'low'),
      further: house('The World may raise with several cards', flag, true),
    },
  ),
  countering: ruleTable(
    { id: 'countering', name: 'Countering' },
    {
      withBonus: house('Rolls are compared with their bonuses', flag, true),
      tie: house('Without dice, an equal level counters', flag, true),
    },
  ),
  round: ruleTable(
    {
      id: 'round',
      name: 'The round',
      about:
        'A four-round game always deals five cards a round from its deck of 20. Eight rounds that need more than 40 cards use all 52.',
    },
    {
      deck: houseChoice(
        'Eight rounds are dealt from',
        { blind: '36 number cards and 4 face cards', whole: 'All 52 cards' },
        'blind',
      ),
      cards: house('Cards in a Tableau', z.int().min(5).max(7), 5),
      reshuffle: house('Used cards are shuffled back in', flag, false),
      first: houseChoice(
        'The first Action Scene is made by',
        { world: 'The World', hero: 'The Hero' },
        'world',
      ),
      once: house('A side accesses each card only once', flag, true),
    },
    ({ cards, reshuffle }) =>
      !reshuffle &&
      cards * 8 > 52 &&
      'Eight such rounds need more than 52 cards. Deal fewer, or shuffle used cards back in',
  ),
  guidelines: ruleTable(
    {
      id: 'guidelines',
      name: 'Round Guidelines',
      about:
        'These are in the book, and not in Followspot. Type them here, and Run shows the one in force. A four-round game spends one round on each.',
    },
    {
      first: guideline('Rounds 1 and 2'),
      second: guideline('Rounds 3 and 4'),
      third: guideline('Rounds 5 and 6'),
      fourth: guideline('Rounds 7 and 8'),
    },
  ),
};

export const ruleTables = Object.values(TABLES);
export const rulebook = (edits: RuleEdits = {}) => rulebookOf(TABLES, edits);
export type Rulebook = ReturnType<typeof rulebook>;
