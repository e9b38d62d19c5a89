import { sum } from '#shared/arithmetic';
import type { Ruleset } from '#shared/games/any/ruleset';
import { isCounted } from '#shared/games/any/terms';
import { MOST_FIGHTERS, tactic } from '#shared/rehearsal/views';
import { bareName, withPairedMarks } from '#shared/text/secrets';
import { named } from '#shared/words';
import type { Conflict, Rehearsal } from '../../core/game';
import { isSecret } from '../../core/roster';
import { castOnStage, onStage } from '../../core/stage';
import { rollTotal } from '../../dice/roll';
import { seededRoll } from '../../dice/seeded';
import { attackCalled, planAttack } from './rules/attacks';
import { namesOfField } from './rules/formulas';
import {
  type Attack,
  attacksOf,
  conditionsOf,
  fieldsOf,
  harmTracks,
  isOut,
  isWithParty,
  itemsOf,
  type Person,
  type Rating,
  stateOf,
} from './rules/people';
import { formulasInUse, isNamedIn } from './rules/plans';
import { type Entrant, rehearse, type Start, tracksOf } from './rules/rehearsal';
import { conditionCalled } from './rules/rolls';
import { everyoneOnStage, fightOf, personOf, requireRuleset } from './storage';

const WEAPON = tactic('attack', 'Attacks', [
  ['strongest', 'The strongest', 'Everyone makes one attack a turn, with whichever does the most damage.'],
  ['first', 'The first listed', 'Everyone makes one attack a turn, with the first on their sheet.'],
]);

const TRIAL_ROLLS = 200;

/** Some dice have no exact odds, so each attack's damage is rolled many times, with the same dice. */
function strongestOf(ruleset: Ruleset, who: Person): Attack {
  const attacks = attacksOf(ruleset, who);
  if (attacks.length < 2) return attackCalled(ruleset, who);
  const totals = attacks.map((attack) => {
    const [{ damage }, roll] = [planAttack(ruleset, who, who, attack), seededRoll(1)];
    let total = 0;
    for (let rolled = 0; rolled < TRIAL_ROLLS; rolled++) total += rollTotal(damage, roll);
    return total;
  });
  // Play knows an attack by its name, and so takes the first of two namesakes.
  return attackCalled(ruleset, who, attacks[totals.indexOf(Math.max(...totals))]?.name);
}

const namesOf = (some: Entrant[]) =>
  named(
    some.map(({ who }) => withPairedMarks(who.name)),
    'and',
  );

function whatIsMissing(ruleset: Ruleset, standing: Entrant[], unarmed: Entrant[]): string | undefined {
  const unharmable = standing.filter(({ who }) => harmTracks(ruleset, who.role).length === 0);
  if (unharmable.length > 0)
    return `Attacks have no track to take damage off ${namesOf(unharmable)}. Pick one under Attacks on the Rules screen.`;
  if (sum(standing.map(({ who }) => who.heads ?? 1)) > MOST_FIGHTERS)
    return `Rehearsal plays up to ${MOST_FIGHTERS} fighters, and each head of a group is one. Take some out.`;
  if (unarmed.length === standing.length)
    return 'Nobody in this scene has an attack. Type one on their sheets, such as Spear +4 (1d8+2).';
  const { damage, addsMargin, roll } = ruleset.attack;
  const addsDamage =
    addsMargin ||
    ruleset.rolls.some(({ key, bands }) => key === roll && bands.some(({ extra }) => extra > 0));
  if (damage !== '' || addsDamage || standing.some(({ attack }) => attack.damage !== '')) return undefined;
  return 'Nobody in this scene has an attack that deals damage. Give it some on a sheet, or under Attacks on the Rules screen.';
}

/** Their other attacks, conditions that change no roll, and all that is written on the sheet and no formula names. */
function unusedOf(
  ruleset: Ruleset,
  { who, attack }: Entrant,
  isUsed: (names: string[]) => boolean,
): Conflict['unused'] {
  const fields = fieldsOf(ruleset, who.role).filter((field) => {
    if (field.kind === 'attacks' || ruleset.attack.tracks.some((track) => track.field === field.key))
      return false;
    const value = isCounted(field) || who.sheet[field.key];
    const names =
      field.kind === 'ratings'
        ? itemsOf<Rating>(field, who.sheet).map(({ name }) => bareName(name))
        : namesOfField(field);
    return Boolean(Array.isArray(value) ? value.length : value) && !isUsed(names);
  });
  return [
    ...attacksOf(ruleset, who).filter((one) => one !== attack),
    ...conditionsOf(who).flatMap((name) => (conditionCalled(ruleset, name)?.effects.length ? [] : { name })),
    ...fields,
  ].map(({ name }) => ({ what: name, who: who.name }));
}

function turnsAssumed({ ruleset, fight, queue, turn }: Start): string[] {
  const on = queue.find(({ id }) => id === turn.current);
  const opening =
    ruleset.order.kind === 'initiative'
      ? 'Initiative is rolled afresh for each fight.'
      : 'The fight starts from its first round.';
  return [
    fight.order
      ? `It goes on from round ${turn.round}${on ? `, with ${withPairedMarks(on.name)} about to act` : ''}.`
      : opening,
    ...((fight.order ?? ruleset.order.kind) === 'popcorn'
      ? ['Each hands the turn to the next in the queue.']
      : []),
    ...(fight.blow || fight.saves.length > 0
      ? ['The damage or the roll that is waiting is settled first.']
      : []),
  ];
}

export const rehearsal: Rehearsal<Start> = {
  rehearse,
  read(ctx, choose) {
    const [ruleset, { cast, turn }, everyone] = [requireRuleset(ctx), onStage(ctx), everyoneOnStage(ctx)];
    const listsAttacks = ruleset.fields.some(({ kind }) => kind === 'attacks');
    const pick = listsAttacks && choose(WEAPON) === 'strongest' ? strongestOf : attackCalled;
    const entrants = everyone.flatMap((member): Entrant | [] => {
      const [who, { id, group, count }] = [personOf(ctx, member), member];
      if (who.heads === 0 && count > 0) return [];
      return { who, attack: pick(ruleset, who), group, place: cast.includes(id) ? id : (group ?? id) };
    });
    const start = {
      ruleset,
      entrants,
      queue: castOnStage(ctx).map((who) => personOf(ctx, who)),
      hidden: everyone.flatMap((who) => (isSecret(ctx, who) ? who.id : [])),
      turn,
      fight: fightOf(ctx),
    };
    const isDown = (who: Person) => isOut(stateOf(ruleset, who));
    const standing = entrants.filter(({ who }) => !isDown(who));
    const formulas = formulasInUse(ruleset, entrants);
    const unarmed = standing.filter(({ who }) => listsAttacks && attacksOf(ruleset, who).length === 0);
    return {
      start,
      fighters: entrants.map(({ who }) => ({
        id: who.id,
        name: who.name,
        party: isWithParty(who),
        out: isDown(who),
        tracks: tracksOf(ruleset, who),
      })),
      missing: whatIsMissing(ruleset, standing, unarmed),
      assumptions: [
        ...turnsAssumed(start),
        ...(listsAttacks ? [] : ['Everyone makes one attack a turn.']),
        ...(unarmed.length > 0
          ? [`With no attack on the sheet, the ruleset’s plain one is used by ${namesOf(unarmed)}.`]
          : []),
        ...(standing.some(({ who }) => (who.heads ?? 0) > 1)
          ? ['Each head of a group attacks. The group is down when its last head is.']
          : []),
        'Conditions count until they end, and nobody is given a new one.',
      ],
      unused: standing.flatMap((one) => unusedOf(ruleset, one, (names) => isNamedIn(formulas, names))),
    };
  },
};
