import { personSheet, type Sheet } from '#shared/games/fayrewood/sheet';
import { TRACKS } from '#shared/games/fayrewood/terms';
import type { Aspect } from '#shared/games/fayrewood/views';
import type { PrintSheet, SheetField, SheetRole } from '../../core/game';
import { cardSheet } from '../../print/cards';
import { castSheet } from '../../print/cast';
import { aspect, pillarsOf } from './pools';
import { type Rulebook, rulebook } from './tables';

export const dieOf = ({ sides }: Aspect): string => (sides ? `d${sides}` : 'no die');

/** Every die on a sheet, as `Body d8`. */
export function diceOf(sheet: Sheet, rules: Rulebook): string[] {
  const skills = [
    ...(sheet.quick === null ? [] : [{ name: 'Any skill', level: sheet.quick }]),
    ...sheet.skills,
  ];
  const all = [...pillarsOf(sheet, rules), ...skills.map(({ name, level }) => aspect(name, level, rules))];
  return all.map((one) => `${one.name} ${dieOf(one)}`);
}

function harmOf(sheet: Sheet): string {
  const marks = TRACKS.filter((track) => sheet[track] > 0).map((track) => `${sheet[track]} ${track}`);
  return sheet.dead ? 'dead' : marks.join(', ') || 'none';
}

/** A character's line is public, and anyone else's is the Storyteller's. */
function summary(label: string, others: SheetRole[], read: (sheet: Sheet) => string): SheetField[] {
  const line = { label, read: (sheet: unknown) => read(personSheet.parse(sheet)), parse: () => ({}) };
  return [
    { ...line, roles: ['pc'], public: true },
    { ...line, roles: others, public: false },
  ];
}

/** A common page with two lines a sheet, and dice in place of levels. A line for each field fills it with zeros. */
const summed = (common: PrintSheet): PrintSheet => ({
  ...common,
  render(ctx, ids) {
    const rules = rulebook(ctx);
    const fields = [
      ...summary('Dice', ['npc', 'group'], (sheet) => diceOf(sheet, rules).join(', ')),
      ...summary('Harm', ['npc', 'member'], harmOf),
    ];
    return common.render(
      { ...ctx, game: { ...ctx.game, fields: fields.filter((one) => one.public || !ctx.forPlayers) } },
      ids,
    );
  },
});

export const rosters = [castSheet, cardSheet].map(summed);
