import type { Ruleset } from '#shared/games/any/ruleset';
import type { RollResult } from '#shared/table/dice';
import type { Wording } from '#shared/table/log';
import { publicText, withPairedMarks } from '#shared/text/secrets';
import { capital, present, withMinus } from '#shared/words';
import { castLine, doneBy, type Line, type Telling } from '../../core/tell';
import { namesIn } from '../../dice/names';
import type { PlannedAttack } from './rules/attacks';
import { namesOfField } from './rules/formulas';
import type { Changed, Harmed, TrackChange } from './rules/harm';
import { isOut, type Person, stateOf, statusOf } from './rules/people';
import type { PlannedRoll, Rolled } from './rules/rolls';

/** The players get a character's figures. Of a foe they get what happened, and how the foe stands in words. */

export interface DamageRolled {
  result: RollResult;
  amount: number;
}

const gmOnly = true;

export const effectInWords = ({ by, way }: { by: string; way: string }) =>
  [by && withMinus(/^[-+−]/.test(by) ? by : `+${by}`), way].filter(Boolean).join(', ');

const figuresOf = ({ dice, modifiers, total }: RollResult) => ({
  dice,
  modifiers: modifiers.filter(({ by }) => by !== 0),
  total,
});

function rollFigures(plan: PlannedRoll, { result, reading }: Rolled): Partial<Wording> {
  const byDie = plan.roll.reads === 'highest';
  const ways = plan.because.filter(({ way }) => way !== '').map(({ name, way }) => `${name}: ${way}`);
  const steps = present([
    !byDie && result.dice.length > 0 && result.working,
    plan.way && capital(plan.way),
    ...ways,
  ]);
  return { ...figuresOf(result), total: byDie ? reading : result.total, steps };
}

const outcomeOf = ({ band }: Rolled) => band && { text: capital(band.name), tone: band.tone };
const against = ({ roll, target }: PlannedRoll) => roll.reads === 'margin' && `Against ${withMinus(target)}`;

/** Whether these formulas rest on nothing of this sheet that is kept from the players. */
function isOpen({ fields }: Ruleset, who: Person | undefined, ...formulas: string[]): boolean {
  const kept = fields.filter(({ seen }) => seen === 'gm').flatMap(namesOfField);
  return who?.role !== 'foe' && formulas.every((formula) => namesIn(formula, kept).length === 0);
}

const diceOf = ({ roll }: PlannedRoll) => [roll, ...roll.ways].map(({ dice }) => dice);

export function rollLine(
  ruleset: Ruleset,
  made: { who?: Person; plan: PlannedRoll; rolled: Rolled; field?: string; gmOnly?: boolean; why?: string },
): Line {
  const { who, plan, rolled, field = '', why } = made;
  const title = capital([withPairedMarks(field), plan.roll.name, why].filter(Boolean).join(' '));
  const line = { about: [who], actor: who?.name, title, outcome: outcomeOf(rolled) };
  const figures = rollFigures(plan, rolled);
  const whole = { ...line, ...figures, steps: present([against(plan), ...(figures.steps ?? [])]), gmOnly };
  const isKept = ruleset.fields.some(({ name, seen }) => name === field && seen === 'gm');
  if (made.gmOnly || isKept || (field !== '' && publicText(field) === '')) return ['roll', whole];
  return ['roll', whole, isOpen(ruleset, who, ...diceOf(plan)) ? { ...line, ...figures } : line];
}

function damageStep({ result, amount }: DamageRolled): string {
  const faces = result.dice.map(({ face }) => face).join(', ');
  return faces === '' ? `Damage ${amount}` : `Damage ${amount}, from ${faces} on ${result.expression}`;
}

export function attackLine(
  ruleset: Ruleset,
  made: { actor: Person; target: Person; plan: PlannedAttack; rolled?: Rolled; damage?: DamageRolled },
): Line {
  const { actor, target, plan, rolled, damage } = made;
  const titled = (attack: string) => `${withPairedMarks(attack)} at ${withPairedMarks(target.name)}`;
  const line = {
    about: [actor, target],
    actor: actor.name,
    title: titled(plan.attack.name),
    outcome: rolled && outcomeOf(rolled),
  };
  const figures: Partial<Wording> =
    plan.toHit && rolled ? rollFigures(plan.toHit, rolled) : damage ? figuresOf(damage.result) : {};
  const dealt = rolled && damage && damageStep(damage);
  const steps = present([plan.toHit && against(plan.toHit), ...(figures.steps ?? []), dealt]);
  const seen = { ...line, title: titled(publicText(plan.attack.name) ? plan.attack.name : 'Attack') };
  const formulas = [...(plan.toHit ? diceOf(plan.toHit) : []), ruleset.attack.bonus, plan.attack.damage];
  // Damage that holds the margin would give the defence away.
  const open = { ...seen, ...figures, steps: present([...(figures.steps ?? []), !plan.addsMargin && dealt]) };
  return ['roll', { ...line, ...figures, steps, gmOnly }, isOpen(ruleset, actor, ...formulas) ? open : seen];
}

export const changesInWords = (changes: TrackChange[]) =>
  changes.map(({ field, from, to }) => `${field.name} ${from} → ${to}`).join(', ');

/** How someone stands after a change. Falling is a turning point. */
function standing(
  ruleset: Ruleset,
  was: Person,
  { who, lostHead }: Pick<Harmed, 'who' | 'lostHead'>,
): Partial<Wording> {
  const [before, state] = [stateOf(ruleset, was), stateOf(ruleset, who)];
  const name = withPairedMarks(who.name);
  if (lostHead) return { outcome: { text: `${name}: one is down`, tone: 'bad' } };
  if (isOut(state) && state !== before)
    return { outcome: { text: `${name} is ${state}`, tone: 'bad' }, notable: true };
  if (isOut(before) && !isOut(state)) return { outcome: { text: 'Back up', tone: 'good' } };
  return { outcome: { text: capital(state), tone: statusOf(state) ? 'mixed' : 'good' } };
}

function changeLine(
  ruleset: Ruleset,
  was: Person,
  now: Changed,
  titles: [whole: string, plain: string],
  more: Partial<Wording> = {},
): Line {
  const line = { ...doneBy(was), ...standing(ruleset, was, now) };
  const text = (changes: TrackChange[]) => changesInWords(changes) || undefined;
  const seen = now.changes.filter(({ field }) => field.seen === 'all' || field.seen === was.role);
  const isPlain = was.role === 'foe' || seen.length < now.changes.length;
  const whole: Telling = { ...line, ...more, title: titles[0], text: text(now.changes), gmOnly };
  return ['cast', whole, { ...line, title: titles[Number(isPlain)] ?? '', text: text(seen) }];
}

export function harmLine(
  ruleset: Ruleset,
  was: Person,
  harmed: Harmed,
  soaked = 0,
  damage?: DamageRolled,
): Line {
  const titles: [string, string] =
    harmed.dealt > 0
      ? [`Takes ${harmed.dealt} damage`, 'Takes damage']
      : ['Takes no damage', 'Takes no damage'];
  return changeLine(ruleset, was, harmed, titles, {
    steps: present([damage && damageStep(damage), soaked > 0 && `${soaked} soaked`]),
  });
}

export const healLine = (ruleset: Ruleset, was: Person, now: Changed, amount: number) =>
  changeLine(ruleset, was, now, [`Heals ${amount}`, 'Heals']);

export const restLine = (ruleset: Ruleset, was: Person, now: Changed, rest: string) =>
  changeLine(ruleset, was, now, [rest, rest]);

export function fallLines(ruleset: Ruleset, was: Person, now: Pick<Harmed, 'who' | 'lostHead'>): Line[] {
  const fall = standing(ruleset, was, now);
  return fall.outcome?.tone === 'bad' ? [castLine(was, 'Falls', fall)] : [];
}

export const fallByHand = (ruleset: Ruleset, was: Person, who: Person) => fallLines(ruleset, was, { who });

export function conditionLine(who: Person, name: string, on: boolean): Line {
  const title = on ? name : `${withPairedMarks(name)} ends`;
  return castLine(who, title, { gmOnly: publicText(name) === '' });
}
