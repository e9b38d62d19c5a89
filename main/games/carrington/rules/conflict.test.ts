import { expect, test } from 'vitest';
import { scriptedRoll, strictTools } from '../../../testing/rollers';
import { opening } from '../testing/opening';
import { preview } from './contests';
import { spendAspect } from './improving';
import { comeBack, flee } from './monsters';
import { pick, popcornOf } from './popcorn';
import { act, defend } from './resolve';
import { settle } from './stress';

test('a whole conflict plays by the rules alone, and changes nothing that it was given', () => {
  const first = opening({ Ash: { abilities: { Ferocity: 2 } } }, { Gloom: { part: 'monster', rank: 1 } });
  const before = structuredClone({ ...first, rules: null });
  // A Fudge die is rolled as a d3, so these are +1, then −4, +2, 0 and +3.
  const tools = strictTools(scriptedRoll(3, 2, 2, 2, 1, 1, 1, 1, 3, 3, 2, 2, 2, 2, 2, 2, 3, 3, 3, 2));
  const strike = { actor: 'Ash', ability: 'Ferocity', aspects: [], target: 'Gloom' };
  const attack = {
    attacker: 'Gloom',
    ability: 'Daring',
    defenders: [{ id: 'Ash', aspects: [] }],
    helping: false,
  };
  let state = first;
  const effects = [];
  function play(rule, ...input) {
    const played = rule(state, ...input);
    state = played.state;
    effects.push(...played.events.flatMap(({ blows = [] }) => blows.map(({ effect }) => effect)));
  }

  // Great against Good fails on −2 or less, which is 15 throws in 81.
  expect(preview(state, strike).forecasts[0].success).toBeCloseTo(66 / 81, 12);
  play(act, strike, tools);
  expect(() => act(state, strike, tools)).toThrow('has taken their action');
  play(pick, { id: 'Gloom' }, tools);
  play(defend, attack, tools);
  play(settle, { id: 'Ash', takenOut: false });
  play(pick, { id: 'Ash' }, tools);
  play(act, strike, tools);
  play(flee, { id: 'Gloom' }, tools);
  expect(popcornOf(state)).toMatchObject({ newTurn: true, choices: ['Ash'] });
  play(comeBack, { id: 'Gloom', shield: false, onStage: true }, tools);
  for (const id of ['Gloom', 'Ash']) play(pick, { id }, tools);
  play(act, strike, tools);
  play(spendAspect, { id: 'Ash', aspect: 'flaw' }, tools);
  for (const id of ['Gloom', 'Ash']) play(pick, { id }, tools);
  play(act, strike, tools);

  expect(effects).toEqual(['holds', 'condition', 'shieldGone', 'holds', 'holds', 'takenOut']);
  expect(state.turn.round).toBe(4);
  expect(state.cast.get('Ash').sheet).toMatchObject({ conditions: ['Hurt by Gloom'], spent: ['flaw'] });
  expect({ ...first, rules: null }).toEqual(before);
});
