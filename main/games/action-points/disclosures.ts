import { type Fighter, fightKind, templateKind, type Waiting } from '#shared/games/action-points/schemas';
import { WAITING } from '#shared/games/action-points/terms';
import { castKind } from '#shared/table/cast';
import { sceneKind } from '#shared/table/scenes';
import { publicText } from '#shared/text/secrets';
import type { Reader } from '../../core/context';
import { disclose, pick } from '../../core/gate/disclosure';
import { knownTurn } from '../../core/known-turn';
import { isHidden } from '../../core/roster';
import { onStage } from '../../core/stage';
import { without } from './rules/fighter';

/** What the players may know of this game's records. Game time is not among them, as the hidden spend it too. */

const declared = (action: Waiting) =>
  pick(action, 'name', 'target', 'check', 'attack', 'ap', 'penalty', 'demand');

/** A character's part in the fight, less any trigger, and less an action that is aimed at someone hidden. */
function publicFighter(gm: Reader, whole: Fighter): Fighter {
  const atTheHidden = WAITING.filter((which) => isHidden(gm, whole[which]?.target ?? null));
  const fighter = atTheHidden.reduce((rest, which) => without(rest, which), whole);
  const { deferred, focus } = fighter;
  return {
    ...pick(fighter, 'ap', 'round', 'mettle', 'moving', 'watching', 'attackedBy', 'defendedAgainst', 'foe'),
    shocks: fighter.shocks,
    deferred: deferred && {
      ...declared(deferred),
      ...pick(deferred, 'kind', 'facing', 'linedUp', 'doubt'),
      trigger: '',
    },
    focus: focus && { ...declared(focus), owed: focus.owed },
  };
}

export const disclosures = [
  // A template is a rule of the table, unless the GM wrote it and made its whole name secret.
  disclose(templateKind, {
    isVisible: (_, { name, replaces }) => replaces !== null || publicText(name) !== '',
    fields: (_, template) => ({
      ...pick(template, 'name', 'replaces', 'skills', 'use', 'difficulty', 'measures', 'nature'),
      ...pick(template, 'ap', 'wind', 'stamina', 'encumbrance', 'current'),
    }),
  }),

  disclose(fightKind, {
    isVisible: (gm, { scene }) => scene === onStage(gm).id,
    fields: (gm, { scene, fighters, blows }) => ({
      scene,
      round: knownTurn(gm, gm.records.get(sceneKind, scene)).round,
      fighters: Object.fromEntries(
        Object.entries(fighters)
          .filter(([id]) => gm.records.get(castKind, id).kind === 'pc')
          .map(([id, fighter]) => [id, publicFighter(gm, fighter)]),
      ),
      // They saw the hit. The damage that is suggested for it is the GM's.
      blows: blows
        .filter(({ attacker }) => !isHidden(gm, attacker))
        .map((blow) => ({ ...pick(blow, 'id', 'attacker', 'target'), amount: 0 })),
    }),
  }),
];
