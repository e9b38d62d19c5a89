import type { playCommands } from '#shared/games/world-vs-hero/index';
import { type Adventure, adventureKind } from '#shared/games/world-vs-hero/records';
import { SIDE_NAMES } from '#shared/games/world-vs-hero/terms';
import { listKind } from '#shared/table/lists';
import { publicText, withPairedMarks } from '#shared/text/secrets';
import type { Handlers, Reader } from '../../core/context';
import { checkNotArchived } from '../../core/roster';
import { tell } from '../../core/tell';
import { Refusal } from '../../errors/refusal';
import { parseCard } from '../../table/cards/deck';
import { enforceRules, setByHand } from '../../table/rules/rulings';
import { sceneHandlers } from './action-scene';
import {
  activeHeroes,
  findOnTable,
  heroIn,
  heroPlayers,
  inPlay,
  inStory,
  locationIn,
  onTable,
  savePlay,
  settled,
  withPoolAsShown,
} from './adventure';
import { aftermathHandlers } from './aftermath';
import { checkTyped, dealTableau, deckOf } from './deck';
import { roundFacts } from './impact';
import { handOf, markersLeft, poolOf, shareMarkers, withMarkers } from './markers';
import { lightUp, stageLocation } from './staging';
import { rulesIn } from './tables';
import { viewTable } from './view';

function firstUnvisited({ locations, play }: Adventure): string {
  const location = locations.find(({ list }) => !play?.visited.includes(list));
  if (location) return location.list;
  throw new Refusal('refused', 'There is no new location to go to. Pick one that was visited, or add one.');
}

/** The players are told a location's name when they get there, though its list stays the GM's. */
function placeName(ctx: Reader, list: string): string {
  const name = withPairedMarks(ctx.records.get(listKind, list).name);
  return publicText(name) ? name : `a place ${name}`;
}

export const playHandlers: Handlers<typeof playCommands> = {
  ...sceneHandlers,
  ...aftermathHandlers,
  'world-vs-hero.table': (ctx) => {
    const adventure = findOnTable(ctx);
    return { adventure: adventure ? viewTable(ctx, adventure) : null };
  },

  'world-vs-hero.bringToTable': (ctx, { id, afresh }) => {
    const adventure = ctx.records.get(adventureKind, id);
    ctx.action(`${afresh ? 'fresh start of' : 'change to'} ${adventure.name}`);
    const before = findOnTable(ctx);
    if (before) ctx.records.update(adventureKind, before.id, { onTable: false });
    const heroes = adventure.heroes.map(({ hero }) => ({ hero, active: true }));
    const { play } = ctx.records.update(adventureKind, id, {
      onTable: true,
      ...(afresh && { play: null, heroes }),
    });
    if (play?.location) stageLocation(ctx, adventure, play.location);
  },

  'world-vs-hero.openRound': (ctx, input) => {
    const adventure = onTable(ctx);
    const { play, rounds } = adventure;
    const [rules, forbid] = [rulesIn(ctx), enforceRules(ctx, input.anyway)];
    const round = (play?.round ?? 0) + 1;
    if (round > rounds)
      throw new Refusal(
        'refused',
        `“${adventure.name}” has only ${rounds} rounds. Start it afresh to play it again.`,
      );
    const { list } = locationIn(ctx, adventure, input.location ?? firstUnvisited(adventure));
    const heroes = activeHeroes(ctx, adventure);
    if (heroes.length === 0) forbid('No hero is in the story to open the round. Add one, or bring one back.');
    const hero = input.hero === undefined ? undefined : heroIn(ctx, adventure, input.hero);
    if (hero && !heroes.some(({ id }) => id === hero.id))
      forbid(`${hero.name} is out of the story, and makes no scenes.`);
    const unspent = play ? markersLeft(play, 'world') + markersLeft(play, 'hero') : 0;
    if (unspent > 0) forbid(`Every marker must be used, and round ${round - 1} has ${unspent} left.`);
    const deck = deckOf(rules, rounds, play?.dealt ?? []);
    const tableau = input.cards
      ? checkTyped(deck, input.cards.map(parseCard), forbid)
      : dealTableau(deck, ctx.roll);

    ctx.action(`round ${round}`);
    ctx.records.update(adventureKind, adventure.id, {
      play: {
        round,
        location: list,
        visited: [...new Set([...(play?.visited ?? []), list])],
        dealt: [...new Set([...deck.gone, ...tableau])],
        tableau,
        hands: shareMarkers(heroPlayers(adventure, heroes).map((theirs) => theirs.map(({ id }) => id))),
        scenes: [],
      },
    });
    stageLocation(ctx, adventure, list);
    lightUp(ctx, round, hero?.id ?? null);
    const { bonus } = roundFacts(rules, rounds, round);
    const title = round === 1 ? `${adventure.name}: round 1 of ${rounds}` : `Round ${round} of ${rounds}`;
    tell(ctx, 'round', { about: [adventure], title });
    const opening = { actor: hero?.name ?? 'Hero', title: `Sets the scene at ${placeName(ctx, list)}` };
    // Text that is all secret would take the whole line from the players.
    const seen = { ...opening, text: publicText(input.text ?? '') || undefined };
    tell(
      ctx,
      'narration',
      { ...opening, text: input.text, about: [], gmOnly: true },
      { ...seen, about: [adventure, hero] },
      { ...seen, actor: 'Hero', about: [adventure] },
    );
    const steps = bonus ? [`The ${SIDE_NAMES[bonus.side]} adds ${bonus.by} to each roll`] : undefined;
    tell(ctx, 'cards', { about: [adventure], title: 'Tableau', cards: tableau, steps });
    return { round, tableau };
  },

  'world-vs-hero.setActive': (ctx, { hero, active }) => {
    const adventure = onTable(ctx);
    const who = heroIn(ctx, adventure, hero);
    if (active) checkNotArchived(who);
    if (adventure.heroes.some((one) => one.hero === hero && one.active === active)) return;
    const heroes = adventure.heroes.map((one) => (one.hero === hero ? { hero, active } : one));
    ctx.action(`${active ? 'return' : 'exit'} of ${who.name}`);
    ctx.records.update(adventureKind, adventure.id, settled(ctx, { ...adventure, heroes }));
    tell(ctx, 'cast', {
      about: [who],
      actor: who.name,
      title: active ? 'Is back in the story' : 'Leaves the story',
    });
  },

  'world-vs-hero.moveMarker': (ctx, { hero, by }) => {
    const adventure = by > 0 ? withPoolAsShown(ctx, inPlay(ctx)) : inPlay(ctx);
    const { play } = adventure;
    const who = heroIn(ctx, adventure, hero);
    if (!inStory(ctx, adventure, hero)) {
      throw new Refusal('refused', `${who.name} is out of the story, and holds no markers.`);
    }
    const hand = handOf(play, hero) ?? { heroes: [hero], markers: 0 };
    if ((by > 0 ? poolOf(play) : hand.markers) === 0) {
      throw new Refusal(
        'refused',
        by > 0 ? 'The pool is empty. Put another hero’s marker in it first.' : `${who.name} has no marker.`,
      );
    }
    ctx.action('marker');
    savePlay(ctx, adventure, { hands: withMarkers([...new Set([...play.hands, hand])], hand, by) });
    setByHand(ctx, {
      about: [who],
      actor: who.name,
      text: `Markers: ${hand.markers} → ${hand.markers + by}`,
    });
  },

  'world-vs-hero.setLocation': (ctx, { location }) => {
    const adventure = inPlay(ctx);
    const { list } = locationIn(ctx, adventure, location);
    if (list === adventure.play.location) return;
    ctx.action('change of location');
    savePlay(ctx, adventure, { location: list, visited: [...new Set([...adventure.play.visited, list])] });
    stageLocation(ctx, adventure, list);
    lightUp(ctx, adventure.play.round, null);
    setByHand(ctx, {
      about: [adventure],
      text: `Round ${adventure.play.round} moves to ${placeName(ctx, list)}.`,
    });
  },
};
