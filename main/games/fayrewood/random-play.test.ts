import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { contents } from '../../testing/inspect';
import { newTable } from '../../testing/table';

const MOVES = {
  'fayrewood.declare': (who, _, n) => ({
    actor: who(),
    action: ['melee', 'ranged', 'words', 'defend', 'other'][n % 5],
    targets: [who()],
    later: n === 9,
    anyway: true,
  }),
  'fayrewood.amend': (who, id, n) => ({
    id,
    ...[{ target: who() }, { meets: 'resist' }, { later: true }, { toss: false }][n % 4],
    anyway: true,
  }),
  'fayrewood.withdraw': (_, id) => ({ ids: [id] }),
  'fayrewood.resolve': (_, __, n) => ({ group: n > 4, anyway: true }),
  'fayrewood.apply': () => ({}),
  'fayrewood.nextTurn': () => ({ anyway: true }),
  'fayrewood.harm': (who) => ({ id: who(), kind: 'physical', margin: 10 }),
  'cast.remove': (who) => ({ id: who() }),
  'cast.duplicate': (who) => ({ id: who() }),
  'cast.merge': (who) => ({ id: who(), into: who('group') }),
  'cast.update': (who, _, n) => ({
    id: who(),
    ...[{ archived: true }, { hidden: n > 4 }, { kind: 'group' }][n % 3],
  }),
  'spotlight.leave': (who) => ({ id: who() }),
  'spotlight.next': () => ({}),
};

test('after any play in the demo the board can be shown, the file checks clean, and undo puts all back', async () => {
  const move = fc.tuple(fc.constantFrom(...Object.keys(MOVES)), fc.nat(9), fc.nat(9999));
  await fc.assert(
    fc.asyncProperty(fc.array(move, { minLength: 25, maxLength: 30 }), async (script) => {
      const table = newTable({ game: 'fayrewood', demo: true });
      const states = [JSON.stringify(contents(table.file))];
      for (const [name, n, seed] of script) {
        table.wait(5);
        const cast = await table.call('cast.all');
        const { clashes } = (await table.call('fayrewood.board')).conflict;
        let left = seed;
        const pick = (some) => some[(left = Math.floor(left / 3)) % some.length]?.id ?? 'none';
        const who = (kind) => pick(cast.filter((one) => one.kind === (kind ?? one.kind)));
        for (const { id } of clashes.filter(({ state }) => state === 'open').slice(0, 1)) {
          await table.call('fayrewood.clashOdds', { id });
        }
        const reply = await table.reply(name, MOVES[name](who, pick(clashes), n));
        expect(reply.error?.code, reply.error?.message).not.toBe('internal');
        const state = JSON.stringify(contents(table.file));
        if (state !== states.at(-1)) states.push(state);
      }
      expect((await table.call('campaign.check')).problems).toEqual([]);
      expect((await table.call('player.view')).cast.filter(({ turn }) => turn === 'on')).toHaveLength(1);
      for (let steps = states.length - 1; steps > 0; steps--) await table.call('history.undo');
      expect(JSON.stringify(contents(table.file))).toBe(states[0]);
    }),
    { numRuns: 4 },
  );
});
