import { expect, test } from 'vitest';
import { scriptedRoll, strictTools } from '../../../testing/rollers';
import { declare } from './declaring';
import { applyDamage, clashOdds, resolve } from './resolving';
import { personIn } from './state';
import { rulebook } from './tables';
import { begin, end, nextTurn } from './turns';

const someone = (id, kind, sheet) => [
  id,
  { id, name: id, kind, group: null, count: 1, hidden: false, sheet },
];

/** Ash tosses d10+d8. The Imp tosses two d4, and has room for one major wound and nothing worse. */
const opening = {
  rules: rulebook(),
  scene: 'glade',
  queue: ['Ash', 'Imp'],
  cast: new Map([
    someone('Ash', 'pc', { body: 4, skills: [{ name: 'Spear', level: 3 }] }),
    someone('Imp', 'npc', { quick: 1, majorCapacity: 1, criticalCapacity: 0 }),
  ]),
  conflicts: [],
};

test('a whole conflict plays by the rules alone, and changes nothing that it was given', () => {
  const before = structuredClone({ ...opening, rules: null });
  const tools = strictTools(scriptedRoll(...[5, 4, 2, 1], ...[1, 1, 2, 2], ...[6, 4, 3, 2]));
  let state = opening;
  const happened = [];
  const play = (rule) => {
    const played = rule(state);
    state = played.state;
    happened.push(...played.events.map(({ kind, blow }) => blow?.text ?? kind));
    return played;
  };
  const clash = () => {
    play((now) => resolve(now, {}, tools));
    play((now) => applyDamage(now, {}));
  };

  play((now) => begin(now, { first: 'troupe' }, tools));
  const [id] = play((now) => declare(now, { actor: 'Ash', action: 'melee', targets: ['Imp'] }, tools)).ids;
  play((now) => declare(now, { actor: 'Imp', action: 'melee', targets: ['Ash'] }, tools));
  // Of 80 × 16 ways to fall, d10+d8 ties 2d4 in 1×1 + 2×2 + 3×3 + 4×4 + 5×3 + 6×2 + 7×1.
  expect(clashOdds(state, id).chances.tie).toBeCloseTo(64 / 1280, 12);
  clash();
  for (let turn = 2; turn <= 3; turn++) {
    play((now) => nextTurn(now, {}, tools));
    clash();
  }
  play((now) => end(now, {}, tools));

  expect(happened).toEqual([
    ...['began', 'declared', 'declared', 'clashed', 'Imp takes a major wound'],
    ...['turn', 'clashed', 'Ash takes a minor wound'],
    ...['turn', 'clashed', 'Imp dies', 'ended'],
  ]);
  expect(personIn(state, 'Imp').sheet).toMatchObject({ major: 1, dead: true });
  expect(state.conflicts).toEqual([]);
  expect({ ...opening, rules: null }).toEqual(before);
});
