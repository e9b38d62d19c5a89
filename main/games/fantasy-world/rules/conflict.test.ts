import { expect, test } from 'vitest';
import { scriptedRoll, strictTools } from '../../../testing/rollers';
import { given, someone, stateWith } from '../testing/state';
import { harm, settle } from './harm';
import { choose, makeMove } from './moves';
import { resultView } from './result';
import { longRest } from './travel';
import { endSituation, react } from './world';

const RULES = { makeMove, choose, harm, react, settle, endSituation, longRest };

test('a whole conflict plays by the rules alone, and changes nothing that it was given', () => {
  const opening = stateWith(
    someone('Ash', 'pc', { daring: 2 }),
    someone('Ogre', 'npc', { deals: 'serious' }),
  );
  // A rulebook has functions, which cannot be cloned.
  const dataOf = (state) => structuredClone({ ...state, rules: JSON.stringify(state.rules) });
  const before = dataOf(opening);
  const tools = strictTools(scriptedRoll(...[1, 2], ...[5, 4], ...[3, 3]));
  let state = opening;
  const happened = [];
  const play = (verb, input = {}) => {
    const played = RULES[verb](state, given(verb, input), tools);
    state = played.state;
    happened.push(...played.events.map(({ kind }) => kind));
    return played.value;
  };
  const trade = (...picks) =>
    play('harm', { blows: resultView(state).blows.map((blow, at) => ({ ...blow, ...picks[at] })) });
  const brawl = { actor: 'Ash', move: 'brawl', target: 'Ogre' };

  expect(play('makeMove', brawl)).toMatchObject({ total: 5, tier: 'snag' });
  play('choose', { choice: 'seize' });
  trade({ hardiness: 1, boxes: ['T1'] }, { boxes: ['T2', 'S1'] });
  play('react', { reaction: 'signs' });
  expect(play('makeMove', brawl)).toMatchObject({ total: 11, tier: 'major' });
  for (const choice of ['terrible', 'little']) play('choose', { choice });
  expect(trade({ boxes: ['T3'] }, { boxes: ['T5', 'S2', 'D3'] }).map(({ level }) => level)).toEqual([
    'temp',
    'deadly',
  ]);
  expect(state.cast.get('Ogre').sheet.fate).toBe('brink');
  play('settle', { id: 'Ogre', falls: true });
  play('endSituation');
  play('longRest', { resting: ['Ash'], utilities: [{ id: 'Ash', utility: 'hardiness' }] });

  expect(state.cast.get('Ogre').sheet).toMatchObject({ fate: 'fallen', harm: ['S1', 'S2', 'D3'] });
  expect(state.cast.get('Ash').sheet).toMatchObject({ harm: [], hp: 1, xp: 2, supplies: 'few' });
  expect(happened.join(' ')).toBe(
    'moved chose harmed harmed moved chose chose harmed harmed settled rested watched',
  );
  expect(dataOf(opening)).toEqual(before);
});
