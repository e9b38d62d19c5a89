import type { Given } from '#shared/games/carrington/index';
import type { CharacterRoll, KeptRoll } from '#shared/games/carrington/records';
import type { Aspect } from '#shared/games/carrington/terms';
import type { Character } from '#shared/games/carrington/views';
import { Refusal } from '../../../errors/refusal';
import type { Tools } from '../../../rules/tools';
import { sameName } from '../../../text/names';
import { checkAspects } from './contests';
import { harmOf, land, withSpent } from './resolve';
import { characterIn, type Played, type State, withProgress, withSheet } from './state';

/** Once the dice are seen, an aspect or a Power can improve the result. The same dice are then settled again. */

type Struck = KeptRoll['targets'][number];
type Power = Character['sheet']['eldritchPowers'][number];

/** The results that can be settled again with nothing lost, since all that they touched is as they left it. */
export function openRolls(state: State): KeptRoll[] {
  const isAsLeft = ({ id, after }: Struck) =>
    Object.entries(after).every(
      ([key, was]) => JSON.stringify(harmOf(state, id)[key]) === JSON.stringify(was),
    );
  return state.rolls
    .filter(({ scene, diceKind }) => scene === state.scene && diceKind === state.rules.rolls.dice)
    .filter(({ hands }) => hands.every(({ who }) => state.cast.get(who)?.type === 'character'))
    .filter(({ targets }) => targets.every(isAsLeft));
}

function openRollOf(state: State, { id, name }: Character): KeptRoll {
  const kept = openRolls(state).find(({ hands }) => hands.some(({ who }) => who === id));
  if (kept) return kept;
  const why = `Only the roll just made can be improved, and ${name} has none, or play has moved on from it.`;
  throw new Refusal('refused', `${why} Roll first, or Undo back to the roll.`);
}

function restored(state: State, { id, before }: Struck): State {
  const goal = state.goals.get(id);
  return goal ? withProgress(state, goal, Number(before.filled)) : withSheet(state, id, before);
}

const changed = (kept: KeptRoll, id: string, change: (own: CharacterRoll) => Partial<CharacterRoll>) => ({
  ...kept,
  hands: kept.hands.map((own) => (own.who === id ? { ...own, ...change(own) } : own)),
});

export const withAspect = (kept: KeptRoll, id: string, aspect: Aspect): KeptRoll =>
  changed(kept, id, ({ aspects }) => ({ aspects: [...aspects, aspect] }));

export const withPower = (kept: KeptRoll, id: string, { name, effect }: Power): KeptRoll =>
  changed(kept, id, ({ powers }) => ({ powers: [...powers, { name, effect }] }));

export function spendAspect(state: State, { id, aspect }: Given<'spendAspect'>, { forbid }: Tools): Played {
  const who = characterIn(state, id);
  const kept = openRollOf(state, who);
  checkAspects(state, who, [aspect], forbid);
  const paid = withSpent(kept.targets.reduce(restored, state), id, [aspect]);
  return land(paid, withAspect(kept, id, aspect), kept);
}

/** The names of the Powers whose bonus lasts for the rest of this scene. */
export const powersInEffect = ({ lasting }: Character['sheet'], scene: string): string[] =>
  lasting?.scene === scene ? lasting.powers : [];

/** A Power that is in effect adds to each roll once, and takes no further use. */
export function powerOnOffer(state: State, { id, sheet }: Character, kept: KeptRoll, power: Power) {
  const isIt = (name: string) => sameName(name, power.name);
  const inEffect = power.effect === 'bonus' && powersInEffect(sheet, state.scene).some(isIt);
  return {
    inEffect,
    inRoll: kept.hands.some(({ who, powers }) => who === id && powers.some(({ name }) => isIt(name))),
    spent: !inEffect && power.used >= state.rules.growth.powerUses,
  };
}

export function usePower(state: State, { id, power: name }: Given<'usePower'>, { forbid }: Tools): Played {
  const who = characterIn(state, id);
  const [kept, all] = [openRollOf(state, who), who.sheet.eldritchPowers];
  const power = all.find((one) => sameName(one.name, name));
  if (!power) throw new Refusal('not-found', `${who.name} has no such Power. Add it on their sheet.`);
  const { inEffect, inRoll, spent } = powerOnOffer(state, who, kept, power);
  if (inRoll) throw new Refusal('refused', `${power.name} is in this roll already. Pick something else.`);
  if (spent) forbid(`${power.name} has no use left this session. Pick something else.`);
  const eldritchPowers = all.map((one) =>
    one === power ? { ...one, used: Math.min(99, one.used + 1) } : one,
  );
  const lasting = { scene: state.scene, powers: [...powersInEffect(who.sheet, state.scene), power.name] };
  const changes = inEffect ? {} : { eldritchPowers, ...(power.effect === 'bonus' && { lasting }) };
  const paid = withSheet(kept.targets.reduce(restored, state), id, changes);
  const played = land(paid, withPower(kept, id, power), kept);
  for (const target of power.effect === 'legendary' ? kept.targets : []) {
    const now = played.state.cast.get(target.id);
    if (now?.type === 'threat' && now.sheet.part === 'monster' && now.sheet.takenOut)
      forbid(`A Power cannot take an Eldritch creature out at a stroke. Use an aspect on ${now.name}.`);
  }
  return played;
}
