import {
  type ActionScene,
  type Adventure,
  adventureKind,
  type Known,
  type Play,
} from '#shared/games/world-vs-hero/records';
import { listKind } from '#shared/table/lists';
import type { Reader } from '../../core/context';
import { publicName } from '../../core/gate/cut';
import { disclose, pick } from '../../core/gate/disclosure';
import { isHidden } from '../../core/roster';
import { picks } from '#shared/table/card-faces';
import { toldOf, worldPlayersOf } from './storage';

/** What the players may know of this game's adventures. */

/** Of a location where a round was played, they know the name, and the number of the entry that each card picks. */
function knownOf(gm: Reader, adventure: Adventure): Known {
  const { locations, play } = adventure;
  return {
    worldPlayers: worldPlayersOf(adventure),
    locations: locations
      .filter(({ list }) => play?.visited.includes(list))
      .map(({ list: id, owner }) => {
        const { name, rows } = gm.records.get(listKind, id);
        const here = id === play?.location;
        const picked = here ? rows.filter((row) => play.tableau.some((card) => picks(card, row))) : [];
        const entries = picked.map((row) => pick(row, 'from', 'colour'));
        return { id, name: publicName(name), owner, here, entries };
      }),
  };
}

/** A scene's words are those that its line told them. Of a hidden hero's scene, they see only the marker. */
function publicScene(gm: Reader, scene: ActionScene): ActionScene {
  const told = toldOf(gm, scene);
  const marker = { ...pick(scene, 'side', 'card', 'line'), disputes: [] };
  const words = { by: told?.actor ?? '', from: told?.title ?? '', text: told?.text ?? '' };
  const unseen = !told || isHidden(gm, scene.hero);
  // The heroes roll against the World's result, so that is never kept from them.
  if (scene.side === 'world' || !unseen)
    return {
      ...marker,
      ...words,
      ...pick(scene, 'using', 'hero', 'potential', 'actual', 'roll', 'counters'),
    };
  const result = { potential: 'low', actual: 'low', roll: null, counters: false } as const;
  return { ...marker, ...result, using: [], hero: null, by: '', from: '', text: '', unseen };
}

function publicPlay(gm: Reader, play: Play): Play {
  return {
    ...pick(play, 'round', 'dealt', 'tableau', 'hands'),
    location: null,
    visited: [],
    scenes: play.scenes.map((scene) => publicScene(gm, scene)),
  };
}

export const disclosures = [
  disclose(adventureKind, {
    isVisible: (_, { onTable }) => onTable,
    fields: (gm, adventure) => ({
      ...pick(adventure, 'rounds', 'oneHeroPlayer', 'heroes', 'onTable'),
      // They are told its name as the first round opens.
      name: adventure.play ? adventure.name : '',
      play: adventure.play && publicPlay(gm, adventure.play),
      known: knownOf(gm, adventure),
    }),
  }),
];
