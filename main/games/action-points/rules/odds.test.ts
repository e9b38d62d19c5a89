import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { strictTools } from '../../../testing/rollers';
import { arena } from '../testing/arena';
import { makeAttack, previewAttack } from './attack';
import { makeCheck, previewCheck } from './check';
import { pure } from './encounter';
import { startFight } from './fight';
import { harm } from './harm';
import { mettle, previewMettle, release } from './waiting';
import { BARE_HANDS } from './weapons';

/** Every skill rolls one d6, so that each way for the dice to fall can be played. */
const EDITS = { checks: { dice: 'd6' }, attacks: { undefended: 2 }, time: { mettle: 4, overwatch: -2 } };
const small = fc.integer({ min: -2, max: 3 });
const sheet = fc.record({
  skills: fc
    .subarray(['Melee', 'Archery', 'Dodge', 'Block', 'Unarmed', 'Brawn', 'Acrobatics', 'Mettle'])
    .chain((names) =>
      fc.tuple(...names.map((name) => small.map((modifier) => ({ name, modifier, dice: '' })))),
    ),
  weapons: fc.subarray(
    ['melee', 'bow'].map((kind) => ({ ...BARE_HANDS, name: kind, class: kind, skill: '' })),
  ),
  bloodLost: fc.constantFrom(0, 0, 3000),
  flanked: fc.constantFrom(0, 135),
});
const cast = fc.record({ Ada: sheet, Bo: sheet, Cy: sheet });
const timing = fc.constantFrom(
  {},
  ...['held', 'overwatch'].map((kind) => ({ defer: { kind, facing: 'up', trigger: '' } })),
);

/** The share of all throws of the dice in which a play succeeds. */
function shareOfSuccess(succeeds, faces = []) {
  const [left, more] = [[...faces], new Error('One more die')];
  try {
    return Number(
      succeeds(() => {
        if (left.length === 0) throw more;
        return left.shift();
      }),
    );
  } catch (error) {
    if (error !== more) throw error;
    return [1, 2, 3, 4, 5, 6].reduce((all, face) => all + shareOfSuccess(succeeds, [...faces, face]) / 6, 0);
  }
}

/** A fight in which Ada and Bo share a place in the queue, as a pack's members do. */
function fight(sheets) {
  const table = arena(sheets, undefined, EDITS);
  table.who('Bo').slot = 'Ada';
  table.play(startFight);
  return table;
}

/** Whether an action succeeds, when it is taken now or fired straight after it is set aside. */
const outcome = (state, rule, input) => (roll) => {
  const played = pure(rule)(state, input, strictTools(roll));
  if (!input.defer) return played.value.success;
  const fire = { id: 'Ada', which: 'deferred', target: input.target };
  return pure(release)(played.state, fire, strictTools(roll)).value.success;
};

test('the odds of an attack are those of the roll that follows, held or not', async () => {
  const terms = fc.record({
    kind: fc.constantFrom('attack', 'attack', 'subdue'),
    actors: fc.constantFrom(['Ada'], ['Ada'], ['Ada'], ['Ada', 'Bo']),
    defence: fc.constantFrom(undefined, 'dodge', 'none'),
    ap: fc.constantFrom(undefined, 3, 6),
    range: fc.constantFrom(undefined, '23 m'),
    modifier: small,
  });
  let uncertain = 0;
  await fc.assert(
    fc.asyncProperty(cast, terms, timing, async (sheets, asked, when) => {
      const { state, attempt } = fight(sheets);
      const input = { ...asked, ...when, ...(when.defer && { actors: ['Ada'] }), target: 'Cy' };
      const { chance } = attempt(previewAttack, input);
      uncertain += Number(when.defer !== undefined && chance > 0 && chance < 1);
      expect(chance).toBeCloseTo(shareOfSuccess(outcome(state, makeAttack, input)), 10);
    }),
    { numRuns: 60 },
  );
  expect(uncertain).toBeGreaterThan(5);
});

test('the odds of a check are those of the roll that follows, alone, opposed or in a group', async () => {
  const terms = fc.record({
    skills: fc.constantFrom(['Brawn'], ['Brawn', 'Acrobatics']),
    use: fc.constantFrom('any', 'all'),
    together: fc.constantFrom('each', 'combined', 'all', 'one'),
    opposedBy: fc.constantFrom(undefined, 'Dodge'),
    difficulty: fc.constantFrom(3, 6, 16),
  });
  await fc.assert(
    fc.asyncProperty(cast, terms, timing, async (sheets, asked, when) => {
      const { state, attempt } = fight(sheets);
      const alone = when.defer ?? (asked.use === 'all' && asked.together !== 'combined');
      const input = {
        ...asked,
        ...when,
        target: 'Cy',
        actors: ['Ada', 'Bo'],
        ...(alone && { actors: ['Ada'], together: 'each' }),
      };
      expect(attempt(previewCheck, input).chance).toBeCloseTo(
        shareOfSuccess(outcome(state, makeCheck, input)),
        10,
      );
    }),
    { numRuns: 60 },
  );
});

test('the odds of a Mettle check are those of its roll', async () => {
  await fc.assert(
    fc.asyncProperty(cast, fc.integer({ min: 200, max: 3000 }), async (sheets, amount) => {
      const table = fight(sheets);
      table.play(makeAttack, { actors: ['Ada'], defer: { kind: 'overwatch', facing: 'up', trigger: '' } });
      table.play(harm, { ids: ['Ada'], pool: 'blood', amount });
      const shown = table.attempt(previewMettle, { id: 'Ada' }).chance;
      expect(shown).toBeCloseTo(shareOfSuccess(outcome(table.state, mettle, { id: 'Ada' })), 10);
    }),
    { numRuns: 30 },
  );
});
