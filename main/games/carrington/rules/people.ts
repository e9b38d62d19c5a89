import { clamp } from '#shared/arithmetic';
import {
  characterFields,
  type CharacterSheet,
  threatFields,
  type ThreatSheet,
} from '#shared/games/carrington/sheet';
import { ASPECTS, ENDINGS, keysOf } from '#shared/games/carrington/terms';
import type { Character, Person, Threat } from '#shared/games/carrington/views';
import { rememberedFor } from '#shared/remember';
import { sheetOf } from '#shared/sheets/fields';
import { bareName } from '#shared/text/secrets';
import { Refusal } from '../../../errors/refusal';
import { fold } from '../../../text/fold';
import { sameName } from '../../../text/names';
import { cellOf, type Rulebook } from './tables';

type Someone<Sheet = object> = Pick<Person, 'id' | 'name'> & { sheet: Sheet; concealed?: boolean };

/** An Ability keeps its ranks when a secret is added to its name. */
const plain = (name: string) => fold(bareName(name));

/** The campaign's Abilities, then any that the sheet has and the list has lost. */
function listAbilities(abilities: CharacterSheet['abilities'], rules: Rulebook): Character['abilities'] {
  const trained = new Map(Object.entries(abilities).map(([key, rank]) => [plain(key), { key, rank }]));
  const listed = rules.abilities.map(plain);
  const unlisted = [...trained].flatMap(([name, { key }]) => (listed.includes(name) ? [] : key));
  return [...rules.abilities, ...unlisted].map((name) => {
    const own = trained.get(plain(name));
    return { name, key: name, rank: rules.rolls.untrained, ...own, trained: own !== undefined };
  });
}

/** Stress and aspects change a sheet far more often than its Abilities change. */
const abilitiesUnder = rememberedFor((rules: Rulebook) =>
  rememberedFor((abilities: CharacterSheet['abilities']) => listAbilities(abilities, rules)),
);

export function abilityOf(abilities: Character['abilities'], name: string) {
  const found = abilities.find((one) => sameName(one.name, name));
  if (found) return found;
  const way = `Use one of ${abilities.map((one) => one.name).join(', ')}, or add it on the Rules screen.`;
  throw new Refusal('invalid', `“${name}” is not an Ability. ${way}`);
}

export function characterWith(
  { id, name, concealed = false, sheet }: Someone<CharacterSheet>,
  rules: Rulebook,
): Character {
  const abilities = abilitiesUnder(rules)(sheet.abilities);
  const { base, least, most } = rules.characters;
  const boxes = sheet.stressBoxes ?? clamp(base + abilityOf(abilities, 'Courage').rank, least, most);
  const aspects = keysOf(ASPECTS).map((key) => {
    const left = rules.rolls.aspectUses - sheet.spent.filter((one) => one === key).length;
    return { key, text: sheet[key] || ASPECTS[key], left: Math.max(0, left) };
  });
  const out = sheet.takenOut ? 'Taken Out' : sheet.ending && ENDINGS[sheet.ending];
  return { type: 'character', id, name, concealed, sheet, boxes, out, abilities, aspects };
}

function whyOut({ part, takenOut, fledAt }: Threat['sheet']): Threat['out'] {
  if (part === 'bystander') return part;
  if (takenOut) return 'Taken Out';
  if (part === 'thing') return part;
  return part === 'monster' && fledAt !== null ? 'fled' : null;
}

export function threatWith(
  { id, name, concealed = false, sheet }: Someone<ThreatSheet>,
  rules: Rulebook,
): Threat {
  const boxes = sheet.stressBoxes ?? rules.stress[cellOf('threat', sheet.rank)] ?? 0;
  const recoveriesLeft = Math.max(0, rules.monsters.recoveries - sheet.recoveries);
  return { type: 'threat', id, name, concealed, sheet, boxes, out: whyOut(sheet), recoveriesLeft };
}

/** These two take a sheet as it is stored. */
export const asCharacter = (who: Someone, rules: Rulebook) =>
  characterWith({ ...who, sheet: sheetOf(characterFields, who) }, rules);

export const asThreat = (who: Someone, rules: Rulebook) =>
  threatWith({ ...who, sheet: sheetOf(threatFields, who) }, rules);
