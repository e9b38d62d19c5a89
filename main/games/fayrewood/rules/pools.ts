import type { Sheet } from '#shared/games/fayrewood/sheet';
import type { PoolChoice } from '#shared/games/fayrewood/conflict';
import { type Action, type Pillar, PILLARS } from '#shared/games/fayrewood/terms';
import type { Aspect, Pool, PoolView } from '#shared/games/fayrewood/views';
import { withPairedMarks } from '#shared/text/secrets';
import { counted, present } from '#shared/words';
import { dieWith } from '../../../dice/format';
import { Refusal } from '../../../errors/refusal';
import { sameName } from '../../../text/names';
import type { Person } from './people';
import { guessSkill } from './skill-guess';
import type { Rulebook } from './tables';

export const aspect = (name: string, level: number, { ladder }: Rulebook): Aspect => ({
  name,
  level,
  sides: ladder[level] ?? 0,
});

const quickLevel = (sheet: Sheet, rules: Rulebook) => sheet.quick ?? rules.pools.unwritten;

export function pillarsOf(sheet: Sheet, rules: Rulebook): PoolView['pillars'] {
  return PILLARS.map((key) => ({
    key,
    ...aspect(rules.pools[key], sheet[key] ?? quickLevel(sheet, rules), rules),
  }));
}

/** The quick die comes first, where there is one, and then the skills from the best down. */
function skillsOf(sheet: Sheet, rules: Rulebook): PoolView['skills'] {
  const written = sheet.skills
    .toSorted((a, b) => b.level - a.level)
    .map(({ name, level }) => ({ key: name, ...aspect(name, level, rules) }));
  if (sheet.quick === null && written.length > 0) return written;
  return [{ key: '', ...aspect('Skill', quickLevel(sheet, rules), rules) }, ...written];
}

const skillCalled = (skills: PoolView['skills'], name: string | null | undefined) =>
  typeof name === 'string' ? skills.find(({ key }) => sameName(key, name)) : undefined;

export function checkSkill(who: Person | null, { skill }: PoolChoice, rules: Rulebook): void {
  const skills = who ? skillsOf(who.sheet, rules) : [];
  if (typeof skill !== 'string' || skillCalled(skills, skill)) return;
  throw new Refusal(
    'not-found',
    `${who?.name ?? 'The Storyteller'} has no skill called “${skill}”. Add it to a sheet, or add its die to the pool.`,
  );
}

/** A die that is not on the ladder steps onto it. 0 is no die. */
export function stepDown(sides: number, levels: number, ladder: number[], lowestStays: boolean): number {
  if (levels === 0 || sides === 0) return sides;
  const lower = ladder.findLast((other) => other > 0 && other < sides) ?? (lowestStays ? sides : 0);
  return stepDown(lower, levels - 1, ladder, lowestStays);
}

/** What a pool is for, which settles the dice that it starts with. */
export interface Purpose {
  /** Null for a Resist Toss. */
  action: Action | null;
  pillar: Pillar;
  /** It deals or meets mental harm. */
  mental?: boolean;
  down: number;
}

export function buildPool(who: Person | null, wish: PoolChoice, purpose: Purpose, rules: Rulebook): PoolView {
  const { action, down } = purpose;
  const { boon, bane, withSkill } = rules.pools;
  const pillars = who ? pillarsOf(who.sheet, rules) : [];
  const skills = who ? skillsOf(who.sheet, rules) : [];
  const usual = (action && who?.sheet.usual[action]) ?? {};
  const pillarKey = wish.pillar === undefined ? (usual.pillar ?? purpose.pillar) : wish.pillar;
  const pillar = pillars.find(({ key }) => key === pillarKey);
  const named = skillCalled(skills, wish.skill) ?? skillCalled(skills, withSkill ? usual.skill : null);
  const wanted = action !== null && withSkill && usual.skill !== null;
  const guess =
    wanted && who && !named
      ? guessSkill(skills, who.sheet.usual, action, purpose.mental === true)
      : undefined;
  const skill = wish.skill === null ? undefined : (named ?? guess);
  const extra = wish.extra ?? (action ? [] : [rules.defence.die].filter(Boolean));
  const { boons = 0, banes = 0 } = wish;

  const stepped = (part: Pool['dice'][number]['part'], name: string, was: number) => {
    const sides = stepDown(was, down, rules.ladder, rules.turns.lowestStays);
    return { part, name, was, sides };
  };
  const dice = [
    ...(pillar ? [stepped('pillar', pillar.name, pillar.sides)] : []),
    ...(skill ? [stepped('skill', skill.name, skill.sides)] : []),
    ...extra.map((sides) => stepped('extra', '', sides)),
  ];
  const added = [...dice.map(({ sides }) => sides).filter(Boolean), ...Array<number>(boons).fill(boon)];
  const blank =
    who?.sheet.quick === null && (skill?.key === '' || (pillar && who.sheet[pillar.key] === null));
  return {
    owner: who?.name ?? 'Storyteller',
    player: who?.kind === 'pc',
    guessed:
      wanted && wish.skill !== null && !named && skill?.key !== '' && skills.length > Number(Boolean(skill)),
    pillars,
    skills,
    choice: { pillar: pillar?.key ?? null, skill: skill?.key ?? null, extra, boons, banes },
    dice,
    boon,
    bane,
    text: added.map(dieWith).join('+') + `-${dieWith(bane)}`.repeat(banes) || 'no dice',
    down,
    house: [
      ...((pillar ?? skill) ? rules.levels.house() : []),
      ...(pillar && action ? rules.pools.house('withSkill') : []),
      ...(blank ? rules.pools.house('unwritten') : []),
      ...(boons > 0 ? rules.pools.house('boon') : []),
      ...(banes > 0 ? rules.pools.house('bane') : []),
      ...(down > 0 ? rules.turns.house('stepDown', 'lowestStays') : []),
      ...(action ? [] : rules.defence.house('physical', 'mental', 'die', 'stepsDown')),
    ],
  };
}

/** Where the dice come from, as `Body d10, Spear d8`, and how far they step down. */
export function poolSteps({ dice, down }: Pool): string[] {
  const parts = dice.map(({ name, was }) => `${withPairedMarks(name)} ${was ? `d${was}` : 'none'}`.trim());
  const stepped = down > 0 && `down ${counted(down, 'level')} for divided attention`;
  return present([parts.join(', '), stepped]);
}
