import { DEFERRALS } from '#shared/games/action-points/terms';
import type { Creature } from '#shared/games/action-points/views';
import { tactic } from '#shared/rehearsal/views';
import { castKind } from '#shared/table/cast';
import { withPairedMarks } from '#shared/text/secrets';
import type { Rehearsal } from '../../core/game';
import { onStage } from '../../core/stage';
import { bodyOf, isUp } from './rules/body';
import { rehearse, type Start } from './rules/rehearsal';
import { readState } from './storage';

const AP = tactic('ap', 'AP', [
  [
    'keep',
    'Keep some to defend',
    'Everyone attacks as often as they can while keeping the AP for one Dodge.',
  ],
  [
    'spend',
    'Spend all on attacks',
    'Everyone attacks as often as their AP allow, and defends with any that are left.',
  ],
]);

/** A second weapon may still parry. */
const unusedOf = ({ build, fighter: { deferred, focus } }: Creature): string[] => [
  ...build.weapons.slice(1).map(({ name }) => `Attacks with ${withPairedMarks(name)}`),
  ...(deferred ? [DEFERRALS[deferred.kind]] : []),
  ...(focus ? ['An action that ran over'] : []),
];

export const rehearsal: Rehearsal<Start> = {
  rehearse,
  read(ctx, choose) {
    const [state, { cast, turn }] = [readState(ctx, []), onStage(ctx)];
    const creatures = state.creatures.filter(({ slot }) => slot !== null);
    const on =
      turn.current === null
        ? ''
        : `, on the turn of ${withPairedMarks(ctx.records.get(castKind, turn.current).name)}`;
    const crowds = cast
      .map((id) => ctx.records.get(castKind, id))
      .filter(
        ({ id, kind, count }) =>
          kind === 'group' && count > creatures.filter(({ pack }) => pack === id).length,
      );
    return {
      start: { state: { ...state, templates: [] }, queue: cast, turn, keepsAp: choose(AP) === 'keep' },
      fighters: creatures.map((who) => ({
        id: who.id,
        name: who.name,
        party: who.pc,
        out: !isUp(who),
        tracks: [{ name: 'Blood', left: bodyOf(who).left.blood }],
      })),
      assumptions: [
        state.fight
          ? `It goes on from round ${turn.round}${on}.`
          : 'The fight starts from the top of the queue.',
        'The characters are the party, and every other creature is a foe. Down is unconscious or dead.',
        'Each attacks with the first weapon on their sheet, at easy range, and makes the best defence that they can pay for.',
        'A hit deals its suggested damage to Blood. Flanked, Prone and Subdued stay as they are.',
      ],
      unused: [
        ...creatures.filter(isUp).flatMap((who) => unusedOf(who).map((what) => ({ what, who: who.name }))),
        ...crowds.map(({ name }) => ({ what: 'Heads that have no pools', who: name })),
      ],
    };
  },
};
