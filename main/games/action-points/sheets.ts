import { type Build, creatureFields, packFields, type Sheet } from '#shared/games/action-points/sheet';
import {
  distance,
  figure,
  flankingOptions,
  GAITS,
  MOST_POINTS,
  POOLS,
} from '#shared/games/action-points/terms';
import type { Creature } from '#shared/games/action-points/views';
import type { Description } from '#shared/sheets/description';
import type { Status } from '#shared/sheets/view';
import { castKind, type CastMember } from '#shared/table/cast';
import { capital, signed } from '#shared/words';
import type { Reader, Writer } from '../../core/context';
import { membersOf } from '../../core/roster';
import { runningSession } from '../../core/sessions';
import { gameSheet } from '../../core/sheets/define';
import { onStage } from '../../core/stage';
import { castLine, doneBy, tell } from '../../core/tell';
import { writeSheet } from '../../table/cast/sheets';
import { setByHand } from '../../table/rules/rulings';
import { repeatIn, sameName } from '../../text/names';
import { newsOf } from './lines';
import { keepPools } from './maxima';
import { creatureColumns, packColumns, spellings } from './notation';
import { SHIPPED } from './rules/actions';
import { LISTED_WEAPONS } from './rules/armoury';
import { isAlive, isUp, stateOf, thresholdsIn } from './rules/body';
import { creatureFrom } from './rules/creature';
import { pure } from './rules/encounter';
import { harm, letGo } from './rules/harm';
import { speedOf } from './rules/movement';
import { diceOf } from './rules/rolls';
import { diceFault } from './rules/skill-dice';
import { weaponModifier, wielded } from './rules/weapons';
import { asCreature, play, rulesIn, trial } from './storage';
import { skillNames } from './views';

const SUGGESTED_SKILLS = skillNames(Object.values(SHIPPED).flatMap(({ skills = [] }) => skills));

function statusOf(who: Creature): Status {
  if (!isUp(who)) return { text: stateOf(who), tone: 'bad', out: true };
  return who.sheet.bloodLost > 0 ? { text: 'hurt', tone: 'mixed' } : { text: 'up', tone: 'muted' };
}

function describe(ctx: Reader, _: unknown, someone: CastMember): Description<typeof creatureFields> {
  const rules = rulesIn(ctx);
  const who = asCreature(ctx, someone, rules);
  const { sheet, build } = who;
  const unwritten = (changes: Partial<Sheet>) => asCreature(ctx, { ...someone, sheet: changes }, rules).build;
  const [usual, maxima] = [unwritten({}), unwritten({ skills: sheet.skills, size: sheet.size })];
  const speeds = GAITS.map(
    (gait) => `${gait} ${distance(speedOf(rules, who, gait) * rules.peek('time').perTurn)}`,
  );
  const weapons = build.weapons.map((weapon) => wielded(rules, who, weapon));
  for (const weapon of weapons) weaponModifier(rules, who, weapon, 'hit');
  rules.use('wounds', 'light');
  const thresholds = thresholdsIn(rules);
  const effects = thresholds.map(({ at, effect }) => `${figure(Math.ceil(at * build.maxBlood))}: ${effect}`);
  const wounds = `Under ${effects.join(' · ')}`;
  const holders = sheet.subdued > 0 ? trial(ctx).play.state.creatures.filter(({ id }) => id !== who.id) : [];
  const inherited = <Key extends keyof Build>(key: Key) => (who.pack ? usual[key] : undefined);
  return {
    fields: {
      skills: {
        usual: inherited('skills'),
        items: build.skills.map(({ name }) => ({ dice: { usual: diceOf(rules, who, name) } })),
        suggestions: SUGGESTED_SKILLS,
        note: 'Any other is +0. Fitness sets Wind and Stamina, and Movement sets speed. A fight uses Melee, Archery, Unarmed, Brawn, Dodge, Block and Mettle.',
      },
      weapons: {
        usual: inherited('weapons'),
        suggestions: Object.keys(LISTED_WEAPONS),
        items: weapons.map(({ uses, effective }) => ({
          skill: { usual: uses.skill },
          ap: { usual: uses.ap },
          ewd: { text: signed(effective.damage) },
          ewh: { text: signed(effective.hit) },
          ewp: { text: signed(effective.parry) },
        })),
      },
      bloodLost: { marks: thresholds.map(({ at }) => at), note: wounds },
      maxWind: { usual: maxima.maxWind },
      maxStamina: { usual: maxima.maxStamina },
      maxBlood: { usual: maxima.maxBlood, note: someone.kind === 'group' ? wounds : undefined },
      size: { usual: usual.size, none: who.pack ? `The pack’s: ${usual.size}` : 'Average' },
      speed: { text: `${capital(speeds.join(', '))} in a turn` },
      encumbrance: { usual: usual.encumbrance },
      armoured: { usual: usual.armoured },
      subduer: { shown: sheet.subdued > 0, options: holders.map(({ id, name }) => [id, name]) },
      flanked: { options: flankingOptions(sheet.flanked) },
      facing: { none: 'Any' },
    },
    status: someone.kind === 'group' ? undefined : statusOf(who),
    house: rules.house(),
  };
}

/** A name means one thing, and a skill's dice can be rolled. */
function faultOf({ skills, weapons }: Pick<Sheet, 'skills' | 'weapons'>): string | undefined {
  const [twice] = [skills, weapons].flatMap((list) => repeatIn((list ?? []).map(({ name }) => name)) ?? []);
  if (twice !== undefined) return `“${twice}” is there twice. Give each its own name`;
  const wrong = skills?.find(({ dice }) => dice && diceFault(dice));
  return wrong && `Dice of ${wrong.name}: ${diceFault(wrong.dice) ?? ''}`;
}

/** Losses that leave any creature in each state, and say nothing of its real pools. */
const LOSSES = { conscious: {}, unconscious: { windLost: MOST_POINTS }, dead: { bloodLost: MOST_POINTS } };

const isInSight = (ctx: Reader, { id, kind, group }: CastMember) =>
  kind === 'pc' || onStage(ctx).cast.some((one) => one === id || one === group);

/** Of a foe on stage, the players see whether it is prone, held or down. */
function disclose(gm: Reader, { prone, subduer, subdued }: Sheet, who: CastMember): Partial<Sheet> {
  if (who.kind === 'pc' || !isInSight(gm, who)) return {};
  const state = stateOf(asCreature(gm, who));
  return { prone, subduer, subdued: Math.min(subdued, 1), ...LOSSES[state] };
}

function changed(ctx: Writer, sheet: Sheet, was: Sheet, who: CastMember): void {
  const before = asCreature(ctx, { ...who, sheet: was });
  // Whoever sets a loss together with a maximum has said what is left.
  if (POOLS.every((pool) => sheet[`${pool}Lost`] === was[`${pool}Lost`])) keepPools(ctx, before);
  if (sheet.subdued === 0 && sheet.subduer) writeSheet(ctx, creatureFields, who.id, { subduer: null });
  const now = asCreature(ctx, ctx.records.get(castKind, who.id));
  if (!isUp(now)) play(ctx, pure(letGo), { id: who.id });
  if (isAlive(before) && !isAlive(now) && runningSession(ctx))
    tell(ctx, ...castLine(who, 'Death', { ...newsOf(now, 'dead'), gmOnly: !isInSight(ctx, who) }));
  // These two are in no column, so nothing else logs them.
  const log = (text: string) => setByHand(ctx, { ...doneBy(who), text, gmOnly: who.kind !== 'pc' });
  if (sheet.facing !== was.facing) log(`Facing: ${capital(sheet.facing ?? 'any')}`);
  if (sheet.tended !== was.tended) log(`Tended: ${signed(sheet.tended)}`);
}

/** To take points off a pool is to deal damage, with all that follows from that. A pack's members each take it. */
function adjust(ctx: Writer, { id }: CastMember, label: string, by: number): boolean {
  const pool = POOLS.find((one) => sameName(one, label));
  if (pool) play(ctx, pure(harm), { ids: [id], pool, amount: -by });
  return pool !== undefined;
}

const parts = { spellings, describe, faultOf, adjust };
const creature = gameSheet(creatureFields, { ...parts, columns: creatureColumns, disclose, changed });
const group = gameSheet(packFields, {
  ...parts,
  columns: packColumns,
  changed(ctx, _, was, pack) {
    for (const member of membersOf(ctx, pack))
      keepPools(ctx, creatureFrom(rulesIn(ctx), member, { ...pack, sheet: was }));
  },
});

export const sheets = { pc: creature, npc: creature, member: creature, group };
