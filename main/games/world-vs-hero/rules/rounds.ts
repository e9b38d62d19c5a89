import type { Given } from '#shared/games/world-vs-hero/index';
import { Refusal } from '../../../errors/refusal';
import type { Tools } from '../../../rules/tools';
import { checkTyped, dealTableau, deckOf } from './deck';
import { handOf, markersLeft, poolOf, shareMarkers, withMarkers, withoutLeavers } from './markers';
import {
  activeHeroes,
  byHeroPlayer,
  heroIn,
  locationIn,
  type Played,
  playOf,
  type State,
  withPlay,
} from './state';

function arrivingAt(state: State, id: string): State {
  const visited = [...new Set([...state.play.visited, id])];
  return withPlay(state, { location: locationIn(state, id).id, visited });
}

export function openRound(state: State, asked: Given<'openRound'>, { roll, forbid }: Tools): Played {
  const { name, rules, rounds, locations, play } = state;
  if (play.round >= rounds)
    throw new Refusal('refused', `“${name}” has only ${rounds} rounds. Start it afresh to play it again.`);
  const place = asked.location ?? locations.find(({ id }) => !play.visited.includes(id))?.id;
  if (place === undefined)
    throw new Refusal('refused', 'There is no new location to go to. Pick one that was visited, or add one.');
  const [arrived, heroes] = [arrivingAt(state, place), activeHeroes(state)];
  if (heroes.length === 0) forbid('No hero is in the story to open the round. Add one, or bring one back.');
  const hero = asked.hero === undefined ? undefined : heroIn(state, asked.hero);
  if (hero?.active === false) forbid(`${hero.name} is out of the story, and makes no scenes.`);
  const unspent = markersLeft(play, 'world') + markersLeft(play, 'hero');
  if (unspent > 0) forbid(`Every marker must be used, and round ${play.round} has ${unspent} left.`);

  const deck = deckOf(rules, rounds, play.dealt);
  const tableau = asked.cards ? checkTyped(deck, asked.cards, forbid) : dealTableau(deck, roll);
  const hands = shareMarkers(byHeroPlayer(state, heroes).map((theirs) => theirs.map(({ id }) => id)));
  const dealt = [...new Set([...deck.gone, ...tableau])];
  return {
    state: withPlay(arrived, { round: play.round + 1, dealt, tableau, hands, scenes: [] }),
    event: { kind: 'opened', hero, text: asked.text },
  };
}

export function setLocation(state: State, { location }: Given<'setLocation'>): Played {
  if (location === playOf(state).location) return { state };
  return { state: arrivingAt(state, location), event: { kind: 'moved' } };
}

export function setActive(state: State, { hero: id, active }: Given<'setActive'>): Played {
  const hero = heroIn(state, id);
  if (hero.active === active) return { state };
  const heroes = state.heroes.map((one) => (one === hero ? { ...one, active } : one));
  const play = withoutLeavers(state.play, heroes);
  return { state: { ...state, heroes, play }, event: { kind: active ? 'returned' : 'left', hero } };
}

export function moveMarker(state: State, { hero: id, by }: Given<'moveMarker'>): Played {
  const [play, hero] = [playOf(state), heroIn(state, id)];
  const hand = handOf(play, id) ?? { heroes: [id], markers: 0 };
  if (!hero.active) throw new Refusal('refused', `${hero.name} is out of the story, and holds no markers.`);
  if (by < 0 && hand.markers === 0) throw new Refusal('refused', `${hero.name} has no marker.`);
  if (by > 0 && poolOf(play) === 0)
    throw new Refusal('refused', 'The pool is empty. Put another hero’s marker in it first.');
  return {
    state: withPlay(state, { hands: withMarkers([...new Set([...play.hands, hand])], hand, by) }),
    event: { kind: 'markers', hero, from: hand.markers, to: hand.markers + by },
  };
}
