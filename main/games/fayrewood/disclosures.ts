import { type Commitment, conflictKind } from '#shared/games/fayrewood/conflict';
import { personSheet, type Sheet } from '#shared/games/fayrewood/sheet';
import { PILLARS, TRACKS } from '#shared/games/fayrewood/terms';
import { sceneKind } from '#shared/table/scenes';
import { publicText } from '#shared/text/secrets';
import type { Reader } from '../../core/context';
import type { Game } from '../../core/game';
import { disclose, pick } from '../../core/gate/disclosure';
import { isOnStage } from '../../core/stage';
import { isConcealed } from './field';
import { type Person, personOf } from './people';

/** What the players may know of this game's records and sheets. */

/** How a pool was made is known only of a character's. */
function publicCommitment(one: Commitment, person: (id: string) => Person) {
  const isCharacter = (id: string | null) => id !== null && person(id).kind === 'pc';
  const { outcome } = one;
  return {
    ...pick(one, 'id', 'actor', 'action', 'target', 'text', 'harm', 'toss', 'later', 'carried'),
    ...pick(one, 'ongoing', 'meets', 'hideDifficulty'),
    difficulty: one.hideDifficulty ? null : one.difficulty,
    pool: isCharacter(one.actor) ? one.pool : {},
    resist: isCharacter(one.target) ? one.resist : {},
    outcome: outcome && pick(outcome, 'partner', 'tosses', 'text', 'blow', 'dealt'),
  };
}

/** Left to the gate, a commitment against someone hidden would stay, with no target. */
function publicCommitments(gm: Reader, commitments: Commitment[]) {
  const person = (id: string) => personOf(gm, id);
  return commitments
    .filter((one) => !isConcealed({ person }, one))
    .map((one) => publicCommitment(one, person));
}

export const disclosures = [
  disclose(conflictKind, {
    isVisible: (gm, { scene, leftOver }) => !leftOver && isOnStage(gm, gm.records.get(sceneKind, scene)),
    fields: (gm, conflict) => ({
      ...pick(conflict, 'scene', 'turn', 'first', 'declared', 'engaged'),
      commitments: publicCommitments(gm, conflict.commitments),
    }),
  }),
];

/** Two skills that differ only in their secrets show as one. */
function publicSkills(skills: Sheet['skills']): Sheet['skills'] {
  const names = skills.map(({ name }) => publicText(name).toLowerCase());
  return skills.filter((_, place) => names.indexOf(names[place] ?? '') === place);
}

/** The players see their own sheets. Of anyone else they see the side that they are on, and a death. */
export const publicSheet: Game['publicSheet'] = (_, who) => {
  const sheet = personSheet.parse(who.sheet);
  if (who.kind !== 'pc') return pick(sheet, 'side', 'dead');
  return {
    ...pick(sheet, 'side', 'dead', 'quick', 'usual', ...PILLARS, ...TRACKS),
    ...pick(sheet, ...TRACKS.map((track) => `${track}Capacity` as const)),
    skills: publicSkills(sheet.skills),
  };
};
