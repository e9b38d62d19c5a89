import * as records from '#shared/games/fantasy-world/records';
import { sheetOf } from '#shared/games/fantasy-world/sheet';
import { isAllSecret, publicText } from '#shared/text/secrets';
import type { Reader } from '../../core/context';
import { disclose, pick } from '../../core/gate/disclosure';
import { isVisible } from '../../core/gate/public-records';
import { isHidden, isSecret, party } from '../../core/roster';
import { onStage } from '../../core/stage';

/** What the players may know of this game's records. */

const { agentKind, BLANK_AGENT, BLANK_FELLOWSHIP, fellowshipKind, moveKind, situationKind } = records;

/** The game's own moves have no record, and are known to all. */
export function isKnownMove(gm: Reader, id: string): boolean {
  const record = gm.records.find(moveKind, id);
  return !record || isVisible(gm, moveKind, record);
}

/** A result is the GM's whenever its roll was. */
const isKnownResult = (gm: Reader, { actor, target, drawsOn = [], move }: records.Result) =>
  [actor, target, ...drawsOn].every((id) => !isHidden(gm, id)) && isKnownMove(gm, move);

export const disclosures = [
  disclose(situationKind, {
    isVisible: (gm, { scene }) => scene === onStage(gm).id,
    fields(gm, stored) {
      // One that an earlier release stored lacks the newer fields.
      const { places, last, journey, used, ...now } = situationKind.schema.parse(stored);
      const known = Object.entries(used).map(
        ([id, keys]) => [id, keys.filter((key) => isKnownMove(gm, key))] as const,
      );
      return {
        ...pick(now, 'scene', 'tags', 'mode', 'phase', 'round', 'first', 'intents', 'sizes', 'foes'),
        places: Object.fromEntries(
          Object.entries(places).filter(([, place]) => now.mode === 'apart' && !isAllSecret(place)),
        ),
        used: Object.fromEntries(known),
        last: last && isKnownResult(gm, last) ? last : null,
        journey: journey && {
          ...pick(journey, 'vague', 'rolled'),
          voting: journey.voting && journey.rolled.slice(-1).every((id) => !isHidden(gm, id)),
        },
      };
    },
  }),

  disclose(moveKind, {
    // A move of the GM's own is prep until a Protagonist in sight has it.
    isVisible: (gm, { id, name, base, common = true }) =>
      base !== null ||
      (!isAllSecret(name) &&
        (common || party(gm).some((who) => !isSecret(gm, who) && sheetOf(who).moves.includes(id)))),
    fields: (_, move) => ({
      ...pick(move, 'name', 'base', 'trigger', 'roll', 'text', 'major', 'minor', 'snag'),
      ...pick(move, 'hold', 'limit', 'clash', 'common'),
    }),
  }),

  disclose(agentKind, {
    isVisible: (_, { hourglass }) => hourglass?.revealed === true,
    fields: (_, { name, hourglass }) => ({
      ...BLANK_AGENT,
      name,
      // The notes are cut here, so that one which is wholly secret keeps its step.
      hourglass: hourglass && {
        ...pick(hourglass, 'step', 'revealed'),
        notes: hourglass.notes.map(publicText),
      },
    }),
  }),

  disclose(fellowshipKind, {
    fields: (_, fellowship) => ({ ...BLANK_FELLOWSHIP, ...pick(fellowship, 'name', 'archetype', 'concept') }),
  }),
];
