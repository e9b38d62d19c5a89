import { characterSheet } from '#shared/games/carrington/sheets';
import { ASPECTS, CHAPTER_BOXES, keysOf } from '#shared/games/carrington/terms';
import type { Game } from '../../core/game';
import { disclose, pick } from '../../core/gate/disclosure';
import { getThreat } from './cast';
import { goalKind } from './goals';
import { pickKind } from './popcorn';
import { bookOf } from './tables';

/** What the players may know of this game's records and sheets. */

export const disclosures = [
  // They can tell a goal from a plain clock, and learn how hard it is by rolling.
  disclose(goalKind, { fields: (_, { clock }) => ({ clock, difficulty: 0 }) }),
  disclose(pickKind, { fields: (_, picked) => pick(picked, 'scene', 'who', 'spent') }),
];

export const publicSheet: Game['publicSheet'] = (gm, who) => {
  if (who.kind === 'pc') {
    const sheet = characterSheet.parse(who.sheet);
    return {
      ...pick(sheet, 'abilities', 'spent', 'stress', 'stressBoxes', 'conditions', 'takenOut', 'reeling'),
      ...pick(sheet, ...keysOf(ASPECTS), ...keysOf(CHAPTER_BOXES)),
    };
  }
  const { sheet, track } = getThreat(gm, who.id, bookOf(gm));
  const shown = { ...pick(sheet, 'stress', 'takenOut', 'defender'), stressBoxes: track.boxes };
  if (sheet.part !== 'monster') return { ...shown, part: sheet.part };
  // A Monster passes for a Threat until its shield has been struck.
  const known = sheet.shieldStress > 0 || sheet.shieldGone || sheet.fledAt !== null;
  return known ? { ...shown, ...pick(sheet, 'part', 'shieldStress', 'shieldGone', 'fledAt') } : shown;
};
