import { sum } from '#shared/arithmetic';
import type { Commitment } from '#shared/games/fayrewood/conflict';
import type { Action } from '#shared/games/fayrewood/terms';
import { tactic } from '#shared/rehearsal/views';
import { castKind } from '#shared/table/cast';
import { withPairedMarks } from '#shared/text/secrets';
import { named } from '#shared/words';
import type { Rehearsal } from '../../core/game';
import { ruleEdits } from '../../core/rule-table';
import { handlers } from './commands';
import { battlefieldOf, liveConflict } from './rules/battlefield';
import type { Person } from './rules/people';
import { buildPool } from './rules/pools';
import { rehearse, type Start, tracksOf } from './rules/rehearsal';
import type { Rulebook } from './rules/tables';
import { conflictsOnStage, muster, readState } from './storage';

const ATTACK = tactic('attack', 'Attacks', [
  [
    'best',
    'Their best kind',
    'Each keeps to the kind of attack that they have declared, or else takes their largest pool.',
  ],
  ['melee', 'Melee only', 'Every new attack is Melee.'],
]);

/** Of equal pools, the first is taken. */
const ATTACKS: Action[] = ['melee', 'ranged', 'words'];

function poolFor(who: Person, action: Action, rules: Rulebook) {
  const mental = action === 'words';
  return buildPool(
    who,
    {},
    { action, pillar: rules.defence[mental ? 'mental' : 'physical'], mental, down: 0 },
    rules,
  );
}

function bestAttack(who: Person, commitments: Commitment[], rules: Rulebook): Action {
  const declared = commitments.find(({ actor, action }) => actor === who.id && ATTACKS.includes(action));
  const sizes = ATTACKS.map((action) => sum(poolFor(who, action, rules).dice.map(({ sides }) => sides)));
  return declared?.action ?? ATTACKS[sizes.indexOf(Math.max(...sizes))] ?? 'melee';
}

export const rehearsal: Rehearsal<Start> = {
  rehearse,
  // An attacker who is left unanswered meets only a Resist Toss.
  partyAim: 'spread',
  roundName: 'Turn',
  read(ctx, choose) {
    const live = liveConflict({ conflicts: conflictsOnStage(ctx) });
    const leftOver = conflictsOnStage(ctx).filter((one) => one.leftOver);
    for (const { id } of leftOver) ctx.records.remove(id);
    const parties = battlefieldOf(readState(ctx)).parties.filter(({ who }) => who.side !== 'apart');
    for (const { who } of parties) muster(ctx, ctx.records.get(castKind, who.id));
    if (!live && parties.length > 0) handlers['fayrewood.begin'](ctx, { first: 'troupe' });

    const { state: whole, conflict, ...battlefield } = battlefieldOf(readState(ctx));
    const { rules, ...state } = whole;
    const heads = battlefield.parties.flatMap((party) =>
      party.heads.map((who) => ({ who, apart: [who, party.who].some(({ side }) => side === 'apart') })),
    );
    const isBest = choose(ATTACK) === 'best';
    const fighters = heads.flatMap(({ who, apart }) =>
      apart ? [] : { who, action: isBest ? bestAttack(who, conflict?.commitments ?? [], rules) : 'melee' },
    );
    const standing = fighters.filter(({ who }) => !who.sheet.dead);
    const using = (kind: Action) => standing.flatMap(({ who, action }) => (action === kind ? who.name : []));
    return {
      start: {
        edits: ruleEdits(ctx),
        state,
        fighters: fighters.map(({ who, action }) => ({ id: who.id, action })),
      },
      fighters: fighters.map(({ who }) => ({
        id: who.id,
        name: who.name,
        party: who.side === 'troupe',
        out: who.sheet.dead,
        tracks: tracksOf(who, rules),
      })),
      assumptions: [
        live
          ? `It goes on from turn ${live.turn}, with what has been declared.`
          : 'The troupe begins the conflict.',
        ...(using('ranged').length > 0 ? [`Ranged is the attack of ${named(using('ranged'), 'and')}.`] : []),
        ...(using('words').length > 0 ? [`Words are the attack of ${named(using('words'), 'and')}.`] : []),
        'Each makes one commitment a turn, with no boons or banes. A close clash goes on until one of the two dies.',
        'Nobody commits to a defence. An attack meets a like one in return, or else a Resist Toss.',
        'Down means dead, as the rules know no other way out of a conflict.',
        ...(leftOver.length > 0 ? ['Hidden clashes that are left from earlier turns are not played.'] : []),
      ],
      unused: [
        ...standing.flatMap(({ who, action }) => {
          const { skill } = poolFor(who, action, rules).choice;
          return who.sheet.skills.flatMap(({ name }) =>
            name === skill ? [] : { what: withPairedMarks(name), who: who.name },
          );
        }),
        ...heads.flatMap(({ who, apart }) => (apart ? { what: 'On neither side', who: who.name } : [])),
      ],
    };
  },
};
