import { campaignKind } from '#shared/campaign';
import { faceDownAt } from '#shared/table/card-faces';
import { deckKind } from '#shared/table/cards';
import { castKind } from '#shared/table/cast';
import { clockKind, counterKind } from '#shared/table/clocks';
import { clueKind } from '#shared/table/clues';
import { listKind } from '#shared/table/lists';
import { mapKind } from '#shared/table/maps';
import { noteKind } from '#shared/table/notes';
import { type Scene, sceneKind, type Turn } from '#shared/table/scenes';
import { sessionKind } from '#shared/table/sessions';
import { isAllSecret } from '#shared/text/secrets';
import type { Reader } from '../context';
import type { Disclosure } from '../game';
import { isHidden, isSecret, membersOf } from '../roster';
import { publicSheet } from '../sheets/lookup';
import { isOnStage, onStage } from '../stage';
import { knownTurn } from '../known-turn';
import { pass } from '../../rules/turns';
import { disclose, pick } from './disclosure';
import { publicMarkdown } from './folder-links';

/** If someone hidden is on and nobody in sight was on before, an empty spotlight would give that away. */
function publicTurn(gm: Reader, scene: Scene): Turn {
  const known = knownTurn(gm, scene);
  const seen = scene.cast.filter((id) => !isHidden(gm, id));
  const gap = scene.turn.current !== null && !seen.includes(known.current ?? '');
  return gap ? pass(gm.game.turnOrder(gm), seen, known) : known;
}

/** All that the players may know of the records that every game has. */
export const COMMON_DISCLOSURES: Disclosure[] = [
  disclose(campaignKind, {
    fields: (_, campaign) => pick(campaign, 'name', 'game', 'stage', 'rules', 'absent', 'elsewhere'),
  }),

  disclose(castKind, {
    isVisible: (gm, who, { handed = [] }) => !isSecret(gm, who) || handed.includes(who.id),
    fields(gm, who) {
      // Of someone hidden, the GM can hold up the portrait alone.
      if (isSecret(gm, who)) return { name: '', kind: 'npc' as const, portrait: who.portrait };
      return {
        ...pick(who, 'name', 'kind', 'player', 'portrait', 'tags', 'description', 'archived', 'group'),
        count: who.count - membersOf(gm, who).filter(({ hidden }) => hidden).length,
        counters: who.kind === 'pc' ? who.counters : [],
        sheet: publicSheet(gm, who),
      };
    },
  }),

  disclose(sceneKind, {
    isVisible: (gm, scene, { handed = [] }) => isOnStage(gm, scene) || handed.includes(scene.id),
    fields(gm, scene) {
      if (!isOnStage(gm, scene)) return { name: '', picture: scene.picture };
      const turn = publicTurn(gm, scene);
      const name = scene.nameHidden ? '' : scene.name;
      return { ...pick(scene, 'picture', 'cast', 'lists', 'clocks'), name, turn, seenTurn: turn };
    },
  }),

  disclose(clockKind, {
    isVisible: (gm, { id, hidden, campaign = false }) =>
      !hidden && (campaign || onStage(gm).clocks.includes(id)),
    fields: (_, clock) => pick(clock, 'name', 'segments', 'filled', 'campaign'),
  }),

  disclose(counterKind, {
    isVisible: (_, { name, hidden }) => !hidden && !isAllSecret(name),
    fields: (_, counter) => pick(counter, 'name', 'value'),
  }),

  disclose(clueKind, {
    isVisible: (_, { text, line }) => line !== null && !isAllSecret(text),
    fields: (_, clue) => pick(clue, 'text', 'line'),
  }),

  disclose(deckKind, {
    fields: (_, { scene, stock, table, discards }) => ({
      scene,
      stock: stock.map(() => ''),
      table: table.map(({ card, faceUp, marked }, place) => ({
        card: faceUp ? card : faceDownAt(place),
        faceUp,
        marked,
      })),
      discards: discards.map(() => ''),
    }),
  }),

  disclose(listKind, {
    isVisible: (_, list) => list.public === true,
    fields: (_, list) => ({
      ...pick(list, 'name', 'dice', 'description', 'public'),
      rows: list.rows.map((row) => ({ ...pick(row, 'id', 'from', 'to', 'colour', 'text'), cast: null })),
    }),
  }),

  disclose(noteKind, {
    isVisible: (gm, { id, handout, givenTo }, { character = '', handed = [] }) =>
      handed.includes(id) ||
      (handout && givenTo.includes(character)) ||
      gm.records.referring(sessionKind, id).length > 0,
    fields: (gm, note, { character }) => ({
      ...pick(note, 'name', 'handout', 'style'),
      text: publicMarkdown(gm, note.text),
      givenTo: note.givenTo.filter((id) => id === character),
    }),
  }),

  // A map's name is private, and so is where a pin leads, but for the scene on stage.
  disclose(mapKind, {
    isVisible: (_, { id }, { handed = [] }) => handed.includes(id),
    fields: (_, { picture, pins }) => ({
      name: '',
      picture,
      pins: pins.filter(({ revealed }) => revealed).map((pin) => pick(pin, 'id', 'x', 'y', 'label', 'scene')),
    }),
  }),

  disclose(sessionKind, {
    fields: (_, session) =>
      pick(session, 'number', 'title', 'startedAt', 'endedAt', 'firstLine', 'lastLine', 'paused', 'recap'),
  }),
];
