import type { Given } from '#shared/games/world-vs-hero/index';
import type { ActionScene } from '#shared/games/world-vs-hero/records';
import type { Impact } from '#shared/games/world-vs-hero/terms';
import type { ScenePreview } from '#shared/games/world-vs-hero/views';
import type { TableDice } from '#shared/table/dice';
import { parseDice } from '../../../dice/parse';
import { rollDice } from '../../../dice/roll';
import type { Roll } from '../../../dice/roller';
import { Refusal } from '../../../errors/refusal';
import { collectObjections } from '../../../rules/forbid';
import { houseNote } from '../../../rules/tables';
import type { Tools } from '../../../rules/tools';
import { type Declaration, declare, labelOf } from './declaring';
import { canRaise, counter, levelsFrom, type Result, resultsOf } from './impact';
import { handOf, markersOf, poolOf, withMarkers } from './markers';
import { type State, withPlay } from './state';

/** The line that names the house defaults on which a scene's result rests. */
export function houseDefaults({ rules }: State, { entry, ability, using, against }: Declaration): string[] {
  const { dice } = rules.rolling;
  return houseNote([
    ...(entry ? rules.entries.house() : rules.raising.house(ability ? 'reading' : 'bare')),
    ...(entry && using.length > 1 ? rules.raising.house('further') : []),
    ...(dice ? [...rules.dice.house(), ...rules.results.house()] : []),
    ...(against ? rules.countering.house(dice && against.roll ? 'withBonus' : 'tie') : []),
  ]);
}

export function preview(state: State, asked: Given<'preview'>): ScenePreview {
  const { rules, play } = state;
  const { hero } = declare(state, asked, () => undefined);
  const own = hero ? markersOf(play, hero.id) : 0;
  const eitherMarker = own > 0 && poolOf(play) > 0;
  const { problems: objections, forbid } = collectObjections();
  // The screen asks for the table's agreement on the button that rolls.
  const declared = declare(state, { ...asked, pool: own === 0 || (eitherMarker && asked.pool) }, forbid);
  const { sources, reach, potential, bonus, against } = declared;
  const results = resultsOf(rules, potential, bonus);
  const share = (counts: (result: Result) => boolean) => results.filter(counts).length / results.length;
  const of = (level: Impact) => share(({ actual }) => actual === level);
  return {
    ways: sources.map((one) => ({
      hero: one.hero ? { id: one.hero.id, name: one.hero.name } : null,
      ability: one.index,
      label: labelOf(one),
      wild: one.ability?.suit === 'X',
      levels: levelsFrom(one.reach),
    })),
    chosen: sources.findIndex((one) => one.reach === reach),
    entry: declared.entry ?? null,
    canRaise: canRaise(reach),
    potential,
    die: rules.rolling.dice ? `d${results.length}${bonus ? `+${bonus}` : ''}` : null,
    odds: { low: of('low'), moderate: of('moderate'), high: of('high'), extreme: of('extreme') },
    counter: against ? share((result) => counter(rules, result, against).counters) : null,
    pool: declared.pool,
    eitherMarker,
    objections,
    house: houseDefaults(state, declared),
  };
}

function pickResult(results: Result[], { dice, total }: TableDice, roll: Roll): Result {
  const typed = dice !== undefined || total !== undefined;
  if (typed && results.length === 1) {
    const way = 'Switch them on on the Rules screen.';
    throw new Refusal('refused', `Dice are switched off, so the Potential Impact stands. ${way}`);
  }
  const face = typed ? rollDice(parseDice(`d${results.length}`), roll, { dice, total }).total : undefined;
  const result = results[results.length === 1 ? 0 : (face ?? roll(results.length)) - 1];
  if (result) return result;
  throw new Error('The die has no such face.');
}

/** Spends the marker and rolls. The scene has no `from` and no `line` until it is told. */
export function makeScene(state: State, declared: Declaration, asked: Given<'play'>, tools: Tools) {
  const [{ rules, play }, { side, card, using, by, hero, potential, against }] = [state, declared];
  if (declared.ability?.suit === 'X' && !asked.justification) {
    const way = 'Give a line that says why it applies.';
    tools.forbid(`${labelOf(declared)} is a Wildsuit, and each use must be justified. ${way}`);
  }
  const result = pickResult(resultsOf(rules, potential, declared.bonus), asked, tools.roll);
  const counters = against ? counter(rules, result, against).counters : false;
  const words = { by, from: '', text: asked.text ?? '', disputes: [], line: 0 };
  const made = { side, card, using, hero: hero?.id ?? null, potential, ...result, counters, ...words };
  // A hero who is allowed a scene with no marker takes one from the fullest hand, so that none is made.
  const own = hero && handOf(play, hero.id);
  const hand = own?.markers ? own : play.hands.toSorted((a, b) => b.markers - a.markers)[0];
  const from = hero && !declared.pool ? hand : undefined;
  const scene: ActionScene = { ...made, ...(hero && { hand: from ? play.hands.indexOf(from) : null }) };
  const hands = withMarkers(play.hands, from, -1);
  return { state: withPlay(state, { scenes: [...play.scenes, scene], hands }), scene };
}
