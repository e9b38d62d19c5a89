import { readCreature } from '#shared/games/world-vs-hero/creature';
import type { Given } from '#shared/games/world-vs-hero/index';
import { abilityLabel, type Side, SIDE_NAMES, SUIT_NAMES } from '#shared/games/world-vs-hero/terms';
import type { Ability } from '#shared/games/world-vs-hero/sheet';
import type { Entry, Hero } from '#shared/games/world-vs-hero/views';
import type { Card } from '#shared/table/cards';
import { withPairedMarks } from '#shared/text/secrets';
import { Refusal } from '../../../errors/refusal';
import type { Forbid } from '../../../rules/forbid';
import {
  checkInTableau,
  heroReach,
  raised,
  type Reach,
  roundFacts,
  short,
  suitOf,
  worldReach,
} from './impact';
import { markersLeft, markersOf, poolOf, turnOf } from './markers';
import { activeHeroes, entryFor, heroIn, playOf, type State, worldVoice } from './state';

/** One way to play a card: an entry, an ability, or with neither the hero's bare effort. */
export interface Source {
  entry?: Entry;
  hero?: Hero;
  ability?: Ability;
  /** The ability's place on the sheet. */
  index: number | null;
  reach: Reach;
}

export function labelOf({ entry, ability }: Source): string {
  if (!entry) return ability ? abilityLabel(ability) : 'No ability';
  const called = readCreature(entry.text)?.name ?? withPairedMarks(entry.text);
  return called ? `${entry.key}: ${called}` : `Entry ${entry.key}`;
}

const accessed = ({ rules, play }: State, side: Side, card: Card) =>
  rules.round.once && play.scenes.some((scene) => scene.side === side && scene.card === card);

function worldSource(state: State, card: Card): Source {
  const entry = entryFor(state, card);
  if (entry)
    return { index: null, entry, reach: worldReach(state.rules, state.play.tableau, card, !!entry.colour) };
  const way = 'Pick another from the World’s menu, or undo its removal.';
  throw new Refusal('refused', `This round’s location has gone. ${way}`);
}

function heroSource({ rules, play }: State, card: Card, hero: Hero, index: number | null): Source {
  const ability = index === null ? undefined : hero.abilities[index];
  if (index !== null && !ability)
    throw new Refusal('not-found', `${hero.name} has no such ability. Pick one from their sheet.`);
  return { hero, index, ability, reach: heroReach(rules, play.tableau, card, ability) };
}

/** The rule that a hero breaks. A Wildsuit may not be justifiable, so having one does not bar playing without. */
function fault(state: State, card: Card, { hero, ability }: Source): string | undefined {
  if (!hero || ability?.suit === 'X' || ability?.suit === suitOf(card)) return undefined;
  if (ability)
    return `${abilityLabel(ability)} needs a card of ${SUIT_NAMES[ability.suit]}, and ${short(card)} is not one.`;
  const usable = state.play.tableau.find(
    (one) => !accessed(state, 'hero', one) && hero.abilities.some(({ suit }) => suit === suitOf(one)),
  );
  return (
    usable && `${hero.name} can still use an ability on ${short(usable)}, so cannot take a card without one.`
  );
}

/** The legal ways for the heroes, likeliest first, and the one that was asked for. */
function heroSources(state: State, { card, ...asked }: Given<'preview'>): [Source[], Source] {
  const markers = ({ id }: Hero) => markersOf(state.play, id);
  const active = activeHeroes(state).sort((a, b) => markers(b) - markers(a));
  const legalFor = (hero: Hero) =>
    [...hero.abilities.keys(), null]
      .map((index) => heroSource(state, card, hero, index))
      .filter((source) => !fault(state, card, source));
  const worth = ({ hero, ability }: Source) =>
    (hero && markers(hero) > 0 ? 100 : 0) + (ability ? (ability.suit === 'X' ? 1 : 10 + ability.rank) : 0);
  const legal = active
    .filter((hero) => markers(hero) > 0 || poolOf(state.play) > 0)
    .flatMap(legalFor)
    .sort((a, b) => worth(b) - worth(a));

  const hero = asked.hero === undefined ? (legal[0]?.hero ?? active[0]) : heroIn(state, asked.hero);
  if (!hero) throw new Refusal('refused', 'No hero is in the story. Bring one back, or open the next round.');
  const fits = (one: Source) =>
    one.hero === hero && (asked.ability === undefined || asked.ability === one.index);
  const source = legal.find(fits) ?? legalFor(hero).find(fits);
  return [legal, source ?? heroSource(state, card, hero, asked.ability ?? null)];
}

/** Whether the marker comes from the pool. */
function fromPool({ play }: State, hero: Hero, agreed: boolean, forbid: Forbid): boolean {
  const [own, pool] = [markersOf(play, hero.id), poolOf(play)];
  if (own > 0 && agreed && pool === 0)
    throw new Refusal('refused', `The pool is empty. Spend one of ${hero.name}’s own markers.`);
  if (own > 0) return agreed;
  if (pool === 0)
    forbid(`${hero.name} has no marker, and the pool is empty. The other heroes must use theirs.`);
  else if (!agreed)
    forbid(`${hero.name} has no marker left. One from the pool needs every Hero Player to agree.`);
  return pool > 0;
}

/** An Action Scene up to its roll. The preview and the play both come from this. */
export function declare(state: State, asked: Given<'preview'>, forbid: Forbid) {
  const [{ rules, rounds }, play, { card, using }] = [state, playOf(state), asked];
  checkInTableau(play.tableau, card, using);
  const turn = turnOf(play, rules.round.first);
  const side = asked.side ?? (asked.hero === undefined ? turn : 'hero');
  if (!turn || !side)
    throw new Refusal('refused', `Every marker of round ${play.round} is spent. Open the next round.`);
  if (markersLeft(play, side) === 0)
    throw new Refusal('refused', `The ${SIDE_NAMES[side]} has made all five Action Scenes of this round.`);
  if (side !== turn) forbid(`World and Hero take turns, and it is the ${SIDE_NAMES[turn]}’s.`);
  if (accessed(state, side, card))
    forbid(`The ${SIDE_NAMES[side]} has a marker on ${short(card)}, and a side accesses each card once.`);

  const [legal, source] = side === 'hero' ? heroSources(state, asked) : [[], worldSource(state, card)];
  const [{ hero }, broken] = [source, fault(state, card, source)];
  if (hero?.active === false) forbid(`${hero.name} is out of the story, and makes no scenes.`);
  if (broken) forbid(broken);
  const { bonus } = roundFacts(rules, rounds, play.round);
  return {
    ...source,
    side,
    card,
    using,
    by: hero ? withPairedMarks(hero.name) : worldVoice(state, asked.by, 'make World scenes', forbid),
    sources: [...new Set([...legal, source])],
    potential: raised(source.reach, card, using, forbid),
    bonus: bonus?.side === side ? bonus.by : 0,
    pool: hero ? fromPool(state, hero, asked.pool ?? false, forbid) : false,
    /** The World scene that a Hero scene may counter. */
    against: hero && play.scenes.findLast((scene) => scene.side === 'world'),
  };
}
export type Declaration = ReturnType<typeof declare>;
