import { personSheet, type Sheet } from '#shared/games/fayrewood/sheet';
import { TRACKS } from '#shared/games/fayrewood/terms';
import type { Aspect } from '#shared/games/fayrewood/views';
import { withPairedMarks } from '#shared/text/secrets';
import type { Reader } from '../../core/context';
import type { PrintSheet, SheetField } from '../../core/game';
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
  return all.map((one) => `${withPairedMarks(one.name)} ${dieOf(one)}`);
}

function harmOf(sheet: Sheet): string {
  const marks = TRACKS.filter((track) => sheet[track] > 0).map((track) => `${sheet[track]} ${track}`);
  return sheet.dead ? 'dead' : marks.join(', ') || 'none';
}

/** One line in place of several fields. It is printed for whoever has the field `like` in this copy. */
function summary(ctx: Reader, label: string, like: string, read: (sheet: Sheet) => string): SheetField[] {
  return ctx.game.fields
    .filter((field) => field.label === like)
    .map((field) => ({ ...field, label, read: (sheet) => read(personSheet.parse(sheet)) }));
}

/** A common page with two lines a sheet, and dice in place of levels. A line for each field fills it with zeros. */
const summed = (common: PrintSheet): PrintSheet => ({
  ...common,
  render(ctx, ids) {
    const rules = rulebook(ctx);
    // A member's dice are their group's, and are printed there.
    const dice = summary(ctx, 'Dice', 'Skills', (sheet) => diceOf(sheet, rules).join(', ')).map((field) => ({
      ...field,
      roles: field.roles.filter((role) => role !== 'member'),
    }));
    const fields = [...dice, ...summary(ctx, 'Harm', 'Stress', harmOf)];
    return common.render({ ...ctx, game: { ...ctx.game, fields } }, ids);
  },
});

export const rosters = [castSheet, cardSheet].map(summed);
