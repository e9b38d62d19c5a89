import { clamp } from '#shared/arithmetic';
import { fighterSchema } from '#shared/games/action-points/schemas';
import { type Build, creatureFields, packFields } from '#shared/games/action-points/sheet';
import { MOST_POINTS } from '#shared/games/action-points/terms';
import type { Creature } from '#shared/games/action-points/views';
import { sheetOf } from '#shared/sheets/fields';
import type { CastMember } from '#shared/table/cast';
import { publicText, withPairedMarks } from '#shared/text/secrets';
import { sameName } from '../../../text/names';
import { nearest } from './formulas';
import type { Rulebook } from './rulebook';

type Someone = Pick<CastMember, 'id' | 'name' | 'kind' | 'hidden' | 'sheet'>;

const BLANK_FIGHTER = fighterSchema.parse({ ap: 0 });

/** Size sets Blood, and Fitness sets Wind and Stamina. A Medium creature with no Fitness has the published averages. */
function usualMaxima(rules: Rulebook, size: Build['size'], fitness: number) {
  const { maxWind, maxStamina, maxBlood } = rules.peek('body');
  const scaled = (average: number, pool: 'wind' | 'stamina') =>
    fitness === 0
      ? average
      : clamp(nearest((average * 2 ** (fitness / rules.use('maxima', pool))) / 10) * 10, 1, MOST_POINTS);
  return {
    maxWind: scaled(maxWind, 'wind'),
    maxStamina: scaled(maxStamina, 'stamina'),
    maxBlood: size === 'medium' ? maxBlood : rules.use('maxima', size),
  };
}

/** Someone as a creature that is off stage and has yet to fight. */
export function creatureFrom(rules: Rulebook, who: Someone, pack?: Someone): Creature {
  const [sheet, shared] = [sheetOf(creatureFields, who), pack && sheetOf(packFields, pack)];
  const [skills, size] = [sheet.skills ?? shared?.skills ?? [], sheet.size ?? shared?.size ?? 'medium'];
  const usual = usualMaxima(rules, size, skills.find(({ name }) => sameName(name, 'Fitness'))?.modifier ?? 0);
  return {
    id: who.id,
    name: who.name,
    slot: null,
    pack: pack?.id ?? null,
    place: null,
    pc: who.kind === 'pc',
    secret: who.hidden || pack?.hidden === true,
    sheet,
    build: {
      skills,
      size,
      weapons: sheet.weapons ?? shared?.weapons ?? [],
      maxWind: sheet.maxWind ?? shared?.maxWind ?? usual.maxWind,
      maxStamina: sheet.maxStamina ?? shared?.maxStamina ?? usual.maxStamina,
      maxBlood: sheet.maxBlood ?? shared?.maxBlood ?? usual.maxBlood,
      encumbrance: Math.abs(sheet.encumbrance ?? shared?.encumbrance ?? 0),
      armoured: sheet.armoured ?? shared?.armoured ?? false,
    },
    fighter: { ...BLANK_FIGHTER, ap: rules.peek('time').perTurn },
  };
}

export const skillOf = (who: Creature, skill: string) =>
  who.build.skills.find(({ name }) => sameName(name, skill));

/** A skill that is not on the sheet is +0. */
export const skillModifier = (who: Creature, skill: string) => skillOf(who, skill)?.modifier ?? 0;

/**
 * A weapon's, a skill's or an action's name, ready to be joined to other words. One that is wholly secret
 * gets a plain word before it, so that the players' line still reads.
 */
export const spoken = (name: string, plain: string) =>
  (publicText(name) === '' ? `${plain} ` : '') + withPairedMarks(name);
