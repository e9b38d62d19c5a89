import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { RuleViolation } from '../../../errors/refusal';
import { scriptedRoll, seededRoll, strictTools } from '../../../testing/rollers';
import { opening } from '../testing/opening';
import { preview } from './contests';
import { pick, popcornOf } from './popcorn';
import { act, defend } from './resolve';

/** In how many ways the dice give each total, from the lowest up. */
const WAYS = { '4dF': [1, 4, 10, 16, 19, 16, 10, 4, 1], '1d6-1d6': [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1] };

function everyThrow(dice, people) {
  const [ways, all] = [WAYS[dice], dice === '4dF' ? 81 : 36];
  const one = ways.map((count, place) => ({ totals: [place - (ways.length - 1) / 2], chance: count / all }));
  if (people === 1) return one;
  return one.flatMap((a) =>
    one.map((b) => ({ totals: [...a.totals, ...b.totals], chance: a.chance * b.chance })),
  );
}

const rank = fc.integer({ min: -1, max: 4 });
const marks = fc.nat(4);
const character = fc.record({ abilities: fc.record({ Daring: rank, Courage: rank }), stress: marks });
const situations = fc.record({
  cast: fc.record({ Ash: character, Birch: character }),
  foe: fc.record({
    part: fc.constantFrom('threat', 'monster'),
    rank,
    stress: marks,
    shieldStress: marks,
    shieldGone: fc.boolean(),
  }),
  edits: fc.record({
    rolls: fc.record({
      dice: fc.constantFrom('4dF', '1d6-1d6'),
      extremesAlways: fc.boolean(),
      perRank: fc.nat(2),
    }),
    conflicts: fc.record({ helpersTake: fc.constantFrom('full', 'half') }),
  }),
  kind: fc.constantFrom('action', 'defence', 'together', 'thing'),
  two: fc.boolean(),
  aspects: fc.subarray(['flaw', 'mystery']),
  difficulty: fc.option(rank, { nil: undefined }),
});

test('the odds that are shown are the odds of the roll that follows', async () => {
  await fc.assert(
    fc.asyncProperty(situations, async ({ cast, foe, edits, kind, two, aspects, difficulty }) => {
      const state = opening(cast, { Foe: foe, Ship: { part: 'thing' } }, edits);
      const rollers = [
        { id: 'Ash', aspects },
        { id: 'Birch', aspects: [] },
      ].slice(0, two || kind === 'together' ? 2 : 1);
      const both = { ability: 'Daring', difficulty };
      const thing = kind === 'thing' ? 'Ship' : undefined;
      const input =
        kind === 'action'
          ? { ...both, actor: 'Ash', aspects, helper: rollers[1], target: 'Foe' }
          : { ...both, attacker: 'Foe', defenders: rollers, helping: kind === 'together', thing };
      const played = everyThrow(edits.rolls.dice, rollers.length).map(({ totals, chance }) => {
        const { events } = (kind === 'action' ? act : defend)(
          state,
          { ...input, totals },
          strictTools(scriptedRoll()),
        );
        return { chance, results: events.filter((event) => event.kind === 'rolled') };
      });

      const { forecasts } = preview(state, input);
      expect(forecasts).toHaveLength(played[0].results.length);
      for (const [place, { success, bands, condition }] of forecasts.entries()) {
        const chanceThat = (holds) =>
          played.reduce((sum, { chance, results }) => sum + (holds(results[place]) ? chance : 0), 0);
        const succeeds = ({ verdict }) => verdict.best.grade >= 0;
        expect(success).toBeCloseTo(chanceThat(succeeds), 10);
        expect(condition.chance).toBeCloseTo(
          chanceThat(({ blows }) => blows.some(({ effect }) => effect !== 'holds')),
          10,
        );
        for (const band of bands) {
          const isIn = (one) => succeeds(one) === band.success && (one.blows[0]?.stress ?? 0) === band.stress;
          expect(band.chance).toBeCloseTo(chanceThat(isIn), 10);
        }
      }
    }),
    { numRuns: 40, seed: 1859 },
  );
});

test('however they pick and help, everyone acts or helps exactly once in a turn', async () => {
  const NAMES = ['Ash', 'Birch', 'Cedar', 'Wall'];
  const someone = fc.constantFrom(...NAMES);
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(someone, fc.option(someone)), { minLength: 30 }), async (moves) => {
      let state = opening({ Ash: {}, Birch: {}, Cedar: {} }, { Wall: { stressBoxes: 999 } });
      const [tools, turns] = [strictTools(seededRoll(7)), new Map()];
      function attempt(rule) {
        try {
          const played = rule();
          state = played.state;
          const took = played.events.filter(({ kind }) => kind === 'picked' || kind === 'helped');
          turns.set(state.turn.round, [
            ...(turns.get(state.turn.round) ?? []),
            ...took.map(({ who }) => who.id),
          ]);
        } catch (error) {
          if (!(error instanceof RuleViolation)) throw error;
        }
      }
      for (const [actor, id] of moves) {
        attempt(() => pick(state, { id: actor }, tools));
        const helper = id && id !== actor && id !== 'Wall' ? { id, aspects: [] } : undefined;
        const action = { actor, ability: 'Daring', aspects: [], helper, target: 'Wall' };
        if (actor !== 'Wall') attempt(() => act(state, action, tools));
        expect(popcornOf(state).choices).not.toEqual([]);
      }
      const all = [...turns.values()];
      for (const finished of all.slice(0, -1)) expect(finished.toSorted()).toEqual(NAMES);
      expect(new Set(all.at(-1)).size).toBe(all.at(-1).length);
    }),
    { numRuns: 30, seed: 1859 },
  );
});
