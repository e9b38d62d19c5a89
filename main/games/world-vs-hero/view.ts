import type { Adventure } from '#shared/games/world-vs-hero/records';
import type {
  AdventureSummary,
  AdventureView,
  PublicView,
  TableView,
} from '#shared/games/world-vs-hero/views';
import { castKind } from '#shared/table/cast';
import type { Reader } from '../../core/context';
import type { PublicReader } from '../../core/gate/public-reader';
import { onStage } from '../../core/stage';
import { abilitiesOf } from './abilities';
import { activeHeroes, findOnTable, isOver, worldPlayers } from './adventure';
import { checkAdventure, owed, visitWarnings } from './check';
import { cardsLeft, deckOf } from './deck';
import { roundFacts } from './impact';
import { entryFor, locationNow, viewLocations } from './locations';
import { handOf, markersLeft, poolOf, turnOf } from './markers';
import { rulesIn } from './tables';

export function summaryOf(adventure: Adventure): AdventureSummary {
  const { id, name, onTable, rounds, play } = adventure;
  return { id, name, onTable, rounds, round: play?.round ?? 0, over: isOver(adventure) };
}

export function viewAdventure(ctx: Reader, adventure: Adventure): AdventureView {
  const { premise, oneHeroPlayer, play } = adventure;
  const active = activeHeroes(ctx, adventure);
  const locations = viewLocations(ctx, adventure);
  return {
    ...summaryOf(adventure),
    premise,
    oneHeroPlayer,
    heroes: adventure.heroes.map(({ hero }) => {
      const who = ctx.records.get(castKind, hero);
      const inStory = active.some(({ id }) => id === hero);
      const markers = play && inStory ? (handOf(play, hero)?.markers ?? 0) : 0;
      return { who, abilities: abilitiesOf(who), active: inStory, markers };
    }),
    locations,
    // The players' copy has no entries, which would all be called missing.
    check: adventure.known ? [] : checkAdventure(rulesIn(ctx), adventure, active, locations),
  };
}

export function viewTable(ctx: Reader, adventure: Adventure): TableView {
  const rules = rulesIn(ctx);
  const view = viewAdventure(ctx, adventure);
  const { play, rounds } = adventure;
  const { tableau = [], scenes = [], dealt = [] } = play ?? {};
  const here = locationNow(ctx, adventure);
  const deck = deckOf(rules, rounds, dealt);
  const unseen = owed(adventure, view.locations);
  const tight = unseen.length > 0 && unseen.length >= rounds - view.round;
  const marked = (card: string, side: string) =>
    scenes.some((scene) => scene.card === card && scene.side === side);
  return {
    ...view,
    ...roundFacts(rules, rounds, view.round),
    location: here?.id ?? null,
    tableau: tableau.map((card) => ({
      card,
      entry: entryFor(here?.entries ?? [], card)?.key ?? null,
      world: marked(card, 'world'),
      hero: marked(card, 'hero'),
    })),
    scenes,
    turn: play && turnOf(play, rules.round.first),
    worldPlayers: worldPlayers(adventure),
    worldMarkers: play ? markersLeft(play, 'world') : 0,
    pool: play ? poolOf(play) : 0,
    deck: { dealt: deck.gone.length, left: cardsLeft(deck) },
    next:
      view.round < rounds
        ? {
            ...roundFacts(rules, rounds, view.round + 1),
            round: view.round + 1,
            cards: deck.size,
            risky: view.locations.filter(({ visited }) => tight && visited).map(({ id }) => id),
          }
        : null,
    warnings: visitWarnings(adventure, view.locations),
  };
}

/** The Tableau and the markers. No entry of a list is in it: those are the World's until they are played. */
export function playerView(ctx: PublicReader): PublicView | null {
  const adventure = findOnTable(ctx);
  if (!adventure?.play) return null;
  const table = viewTable(ctx, adventure);
  const { cast } = onStage(ctx);
  return {
    adventure: table.name,
    round: table.round,
    rounds: table.rounds,
    guideline: table.guideline,
    bonus: table.bonus,
    turn: table.turn,
    worldMarkers: table.worldMarkers,
    tableau: table.tableau.map(({ card, world, hero }) => ({ card, world, hero })),
    heroes: table.heroes.map(({ who, active, markers, abilities }) => ({
      name: who.name,
      place: cast.indexOf(who.id),
      active,
      markers,
      abilities: abilities.map(({ name, suit, rank }) => ({ name, suit, rank })),
    })),
    pool: table.pool,
  };
}
