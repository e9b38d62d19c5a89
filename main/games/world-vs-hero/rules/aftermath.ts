import type { Given } from '#shared/games/world-vs-hero/index';
import type { ActionScene } from '#shared/games/world-vs-hero/records';
import { WITHDRAWN } from '#shared/games/world-vs-hero/terms';
import { withPairedMarks } from '#shared/text/secrets';
import { Refusal } from '../../../errors/refusal';
import type { Tools } from '../../../rules/tools';
import { sameName } from '../../../text/names';
import { handOf, withMarkers, withoutLeavers } from './markers';
import { heroIn, type Played, playOf, type State, withPlay, worldVoice } from './state';

/** What can happen to an Action Scene once it is made. */

/** A scene of this round, by its place. It is the last, unless given. */
export function sceneAt(state: State, place = -1): ActionScene {
  const { scenes, round } = playOf(state);
  const scene = scenes.at(place);
  if (scene) return scene;
  throw new Refusal('not-found', `Round ${round} has no such Action Scene. It has ${scenes.length} so far.`);
}

/** The same, by its line in the log. */
export function sceneOnLine(state: State, line?: number): ActionScene {
  const scene = line === undefined ? sceneAt(state) : state.play.scenes.find((one) => one.line === line);
  if (scene) return scene;
  throw new Refusal(
    'refused',
    'That scene was withdrawn, or its round is over. Add a note to the log instead.',
  );
}

export const withScene = (state: State, scene: ActionScene, changes: Partial<ActionScene>): State =>
  withPlay(state, { scenes: state.play.scenes.map((one) => (one === scene ? { ...one, ...changes } : one)) });

/** The marker goes back where it came from, and any Hero scene that answered it has nothing left to counter. */
function withdraw(state: State, scene: ActionScene): Played {
  const { play, heroes } = state;
  const worldBefore = (place: number) => play.scenes.slice(0, place).findLast(({ side }) => side === 'world');
  const scenes = play.scenes
    .map((one, place) => (one.counters && worldBefore(place) === scene ? { ...one, counters: false } : one))
    .filter((one) => one !== scene);
  // A scene that names no hand has its hero's.
  const hand = scene.hand === undefined ? handOf(play, scene.hero ?? '') : play.hands[scene.hand ?? -1];
  const now = withoutLeavers({ ...play, scenes, hands: withMarkers(play.hands, hand, 1) }, heroes);
  return { state: { ...state, play: now }, changed: scenes.filter((one) => !play.scenes.includes(one)) };
}

export function dispute(
  state: State,
  { about, outcome, ...asked }: Given<'dispute'>,
  { forbid }: Tools,
): Played {
  const scene = sceneAt(state, asked.scene);
  const hero = asked.hero === undefined ? undefined : heroIn(state, asked.hero);
  if ((scene.side === 'world') !== Boolean(hero)) {
    const way = 'Name a hero for the first, and none for the second.';
    throw new Refusal('refused', `A Hero Player disputes a World scene, and the World a Hero scene. ${way}`);
  }
  if (hero?.active === false) forbid(`${hero.name} is out of the story, so their player cannot dispute.`);
  const actor = hero
    ? withPairedMarks(hero.name)
    : worldVoice(state, asked.by, 'dispute a Hero scene', forbid);
  const withdrawn = sameName(outcome, WITHDRAWN);
  const event = { kind: 'disputed', scene, hero, actor, about, outcome, withdrawn } as const;
  if (withdrawn) return { ...withdraw(state, scene), event };
  const disputes = [...scene.disputes, `Disputed by ${actor}: ${withPairedMarks(outcome)}`];
  return { state: withScene(state, scene, { disputes }), event };
}

export function setResult(state: State, asked: Given<'setResult'>): Played {
  const scene = sceneAt(state, asked.scene);
  const { actual = scene.actual, counters = scene.counters } = asked;
  if (counters && scene.side === 'world') throw new Refusal('refused', 'Only a Hero scene can counter.');
  if (actual === scene.actual && counters === scene.counters) return { state };
  const now = { ...scene, actual, counters };
  return { state: withScene(state, scene, now), event: { kind: 'ruled', scene, now }, changed: [now] };
}
