import type { Person } from '#shared/games/carrington/views';
import { tactic } from '#shared/rehearsal/views';
import { withPairedMarks } from '#shared/text/secrets';
import { present } from '#shared/words';
import type { Rehearsal } from '../../core/game';
import { ruleEdits } from '../../core/rule-table';
import { onStage } from '../../core/stage';
import { goalsOf } from './goals';
import { rehearse, type Start, tracksOf } from './rules/rehearsal';
import { queued } from './rules/state';
import { readState } from './storage';

const OBJECTIVE = tactic('objective', 'The party wins by', [
  ['threats', 'Threats', 'The party goes for the Threats, and wins when all of them are Taken Out.'],
  ['goals', 'Goals', 'The party leaves the Threats alone, and wins when every goal is achieved.'],
]);
const DEFENCE = tactic('defence', 'Defence', [
  [
    'trained',
    'Any trained Ability',
    'Characters act with their best Ability, and defend with a trained one at random.',
  ],
  ['best', 'Their best', 'Characters act and defend with their best Ability.'],
]);
const ASPECTS = tactic('aspects', 'Aspects', [
  ['spend', 'Spend them', 'A character spends an aspect on any roll where one would change the Stress.'],
  ['keep', 'Keep them', 'Nobody spends an aspect.'],
]);
const CONDITION = tactic('condition', 'A Condition means', [
  ['out', 'Taken Out', 'A character who takes a Condition is Taken Out.'],
  ['on', 'Fights on', 'A character who takes a Condition fights on, for as long as the rules allow.'],
]);
const POPCORN = tactic('popcorn', 'The turn goes to', [
  ['other', 'The other side', 'Each hands the turn to someone on the other side, while any is left.'],
  ['own', 'Their own side', 'Each hands the turn to someone on their own side, while any is left.'],
]);

const takesPart = (who: Person) =>
  who.type === 'character' || who.sheet.part === 'threat' || who.sheet.part === 'monster';

function unusedOf(who: Person): (string | false)[] {
  if (who.type === 'threat')
    return [who.sheet.powers !== '' && 'Powers', who.sheet.aspects !== '' && 'A Threat’s aspects'];
  const { eldritchPowers, sacrifice, concession, manifestation } = who.sheet;
  return [
    eldritchPowers.length > 0 && 'Eldritch Powers',
    !(sacrifice && concession && manifestation) && 'Sacrifice, Concession and Manifestation',
  ];
}

export const rehearsal: Rehearsal<Start> = {
  rehearse,
  roundName: 'Turn',
  read(ctx, choose) {
    const whole = readState(ctx);
    const { rules, ...state } = whole;
    const people = queued(whole).filter(takesPart);
    const standing = people.filter(({ out }) => !out);
    const goals = goalsOf(ctx, onStage(ctx)).filter(({ achieved }) => !achieved);
    const forGoals = goals.length > 0 && choose(OBJECTIVE) === 'goals';
    const on = standing.find(({ id }) => id === state.turn.current && !state.spent);
    return {
      start: {
        edits: ruleEdits(ctx),
        state,
        fighters: people.map(({ id }) => id),
        goals: forGoals ? goals.map(({ id }) => id) : [],
        defence: choose(DEFENCE),
        spendsAspects: choose(ASPECTS) === 'spend',
        fightsOn: choose(CONDITION) === 'on',
        ownSideFirst: choose(POPCORN) === 'own',
      },
      fighters: people.map((who) => ({
        id: who.id,
        name: who.name,
        party: who.type === 'character',
        out: Boolean(who.out),
        tracks: tracksOf(who, rules),
      })),
      assumptions: [
        `It goes on from turn ${state.turn.round}${on ? `, with ${withPairedMarks(on.name)} about to act` : ''}.`,
        'A Threat attacks one character a turn, and nobody Helps.',
        ...(standing.some((who) => who.type === 'threat' && who.sheet.part === 'monster')
          ? ['The party knows how to beat a Monster’s shield.']
          : []),
      ],
      unused: [
        ...standing.flatMap((who) => present(unusedOf(who)).map((what) => ({ what, who: who.name }))),
        ...queued(whole).flatMap((who) =>
          takesPart(who) ? [] : { what: 'Things and bystanders', who: who.name },
        ),
        ...(forGoals ? [] : goals.map(({ name }) => ({ what: 'Goals', who: name }))),
      ],
    };
  },
};
