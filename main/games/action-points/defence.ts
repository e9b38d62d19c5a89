import { sumOf } from '#shared/arithmetic';
import type { Given } from '#shared/games/action-points/index';
import { type Defence, UNARMED } from '#shared/games/action-points/terms';
import type { Modifier } from '#shared/table/dice';
import { capital } from '#shared/words';
import type { Book } from './book';
import type { Creature } from './creatures';
import type { Field } from './field';
import { isUp, stateOf } from './harm';
import { obstacle, paceModifier, payNow, type Price } from './paying';
import { flankedPenalty } from './rules/checks';
import { freeAp } from './rules/time';
import { BARE_HANDS, hasSkill, type Throw, throwOf, weaponModifier, wielded } from './throws';

type Input = Given<'previewAttack'>;
type Guard = Exclude<Defence, 'none'>;
type Row = NonNullable<Input['kind']> | Guard;

/** The price and the encumbrance fraction of one of the fighting actions. */
export function termsOf(book: Book, row: Row, name: string, ap: (base: number) => number, base?: number) {
  const baseAp = base ?? book.use('costs', `${row}Ap`);
  const reaction = row === 'parry' ? book.peek('time').parryReacts : ['dodge', 'block', 'hold'].includes(row);
  const [wind, stamina] = [book.use('costs', `${row}Wind`), book.use('costs', `${row}Stamina`)];
  const price: Price = { name, baseAp, ap: ap(baseAp), wind, stamina, reaction };
  return { price, effort: { physical: true, load: book.use('costs', `${row}Load`) } };
}

/** The skill that a defence rolls, and what its weapon adds. A Parry is with the best thing in hand. */
export function meansOf(book: Book, who: Creature, guard: Guard): { skill: string; modifiers: Modifier[] } {
  if (guard === 'dodge' || guard === 'block') return { skill: capital(guard), modifiers: [] };
  const inHand = guard === 'parry' ? who.build.weapons.filter((one) => one.class === 'melee') : [];
  const weapon = [...inHand, BARE_HANDS]
    .map((one) => wielded(book, who, one))
    .reduce((best, one) => (one.effective.parry > best.effective.parry ? one : best));
  const modifiers = [weaponModifier(book, who, weapon, guard === 'parry' ? 'parry' : 'hit')];
  return { skill: weapon.uses.skill, modifiers };
}

/** Whom a creature's Attention is on. Until some are marked, that is whoever attacks it. */
export function watched(book: Book, { fighter }: Creature): string[] {
  if (fighter.watching.length > 0) return fighter.watching;
  return book.peek('attacks').watchAll ? fighter.attackedBy : [];
}

function pressure(book: Book, who: Creature, attacker: Creature, input: Input): Modifier[] {
  const others = who.fighter.defendedAgainst.filter((id) => id !== attacker.id).length;
  const attention = Math.max(0, watched(book, who).length - 1);
  if (attention > 0 && who.fighter.watching.length === 0) book.use('attacks', 'watchAll');
  return [
    { by: -attention, from: 'Attention' },
    { by: -flankedPenalty(input.flanked ?? who.sheet.flanked), from: 'Flanked' },
    { by: others > 0 ? others * book.use('attacks', 'further') : 0, from: 'further attackers' },
  ];
}

function guardWith(field: Field, who: Creature, attacker: Creature, guard: Guard, input: Input) {
  const { book } = field;
  const name = guard === 'hold' ? 'Hold on' : capital(guard);
  const { price, effort } = termsOf(book, guard, name, (base) => input.defenceAp ?? base);
  const { skill, modifiers } = meansOf(book, who, guard);
  const roll = throwOf(book, who, skill, effort, [
    ...modifiers,
    paceModifier(price),
    ...(guard === 'hold' ? [] : pressure(book, who, attacker, input)),
    { by: input.defenceModifier ?? 0, from: 'circumstances' },
  ]);
  let why: string | undefined;
  if (!isUp(who)) why = `${who.name} is ${stateOf(who)}, and cannot defend.`;
  else if (guard !== 'hold' && !watched(book, who).includes(attacker.id))
    why = `${who.name} has no Attention on ${attacker.name}, and cannot defend.`;
  else if (freeAp(who.fighter) < price.ap)
    why = `${who.name} has ${field.isOpen(who) ? freeAp(who.fighter) : 'too few'} AP, and ${name} takes ${price.ap}.`;
  return { guard, price, roll, why: why ?? obstacle(field, who, price) };
}

const LEGAL: Record<NonNullable<Input['kind']>, Guard[]> = {
  attack: ['dodge', 'block', 'parry'],
  subdue: ['dodge', 'parry'],
  escape: ['hold'],
};

export interface Defended {
  guard: Guard;
  name: string;
  roll: Throw;
  cost: string;
}

interface Threat {
  attacker: Creature;
  ranged: boolean;
  /** One of a pack's attacks, which go undefended once the target can do no more. */
  oneOfMany: boolean;
}

/** Makes and pays for the defence that was asked for, or else the best that there is. */
export function defend(field: Field, who: Creature, threat: Threat, input: Input): Defended | undefined {
  const { attacker, ranged, oneOfMany } = threat;
  const { defence, kind = 'attack' } = input;
  if (defence === 'none') return undefined;
  if (defence && !LEGAL[kind].includes(defence)) {
    const legal = LEGAL[kind].map((guard) => (guard === 'hold' ? UNARMED : capital(guard))).join(' or ');
    field.forbid(`${capital(kind)} is opposed with ${legal}. Choose another defence.`);
  }
  const armed = hasSkill(who, UNARMED) || who.build.weapons.some((one) => one.class === 'melee');
  const likely = (guard: Guard) =>
    guard === 'block' ? hasSkill(who, 'Block') : guard !== 'parry' || (armed && !ranged);
  const rank = ({ why, roll }: ReturnType<typeof guardWith>) => sumOf(roll.modifiers) - (why ? 1e6 : 0);
  const best = (defence ? [defence] : LEGAL[kind].filter(likely))
    .map((guard) => guardWith(field, who, attacker, guard, input))
    .reduce((most, one) => (rank(one) > rank(most) ? one : most));
  if (best.why && (!defence || oneOfMany)) {
    field.notes.add(best.why);
    return undefined;
  }
  if (best.why) field.forbid(`${best.why} Let the attack go undefended.`);
  const cost = payNow(field, who, best.price);
  const defendedAgainst = [...new Set([...who.fighter.defendedAgainst, attacker.id])];
  who.fighter = { ...who.fighter, defendedAgainst };
  return { guard: best.guard, name: best.price.name, roll: best.roll, cost };
}
