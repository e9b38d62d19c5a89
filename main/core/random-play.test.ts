import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyGame } from '../games/any';
import { contents } from '../testing/inspect';
import { lanternGame } from '../testing/lantern-game';
import { newTable } from '../testing/table';

/** Each gives a command's input, from a picker of what is in the campaign and a small number. */
const MOVES = {
  'cast.add': (pick, n) => ({
    name: n % 2 ? 'Guard x3' : 'Moss',
    kind: ['pc', 'npc', 'group'][n % 3],
    hidden: n > 6,
    scene: pick('scene'),
  }),
  'cast.update': (pick, n) => ({
    id: pick('cast'),
    ...[{ hidden: n > 4 }, { archived: n > 4 }, { countBy: n - 5 }, { sheet: { leader: pick('cast') } }][
      n % 4
    ],
  }),
  'cast.remove': (pick) => ({ id: pick('cast') }),
  'cast.duplicate': (pick) => ({ id: pick('cast'), scene: pick('scene') }),
  'cast.addMember': (pick) => ({ id: pick('group'), name: 'Nib' }),
  'cast.split': (pick) => ({ id: pick('group'), count: 1 }),
  'cast.merge': (pick) => ({ id: pick('cast'), into: pick('group') }),
  'scenes.add': (_, n) => ({ name: 'Cellar', party: n > 2, stage: n > 5 }),
  'scenes.stage': (pick) => ({ id: pick('scene') }),
  'scenes.duplicate': (pick) => ({ id: pick('scene') }),
  'scenes.remove': (pick) => ({ id: pick('scene') }),
  'spotlight.join': (pick) => ({ id: pick('cast') }),
  'spotlight.leave': (pick) => ({ id: pick('cast') }),
  'spotlight.next': () => ({}),
  'spotlight.jump': (pick) => ({ id: pick('cast') }),
  'spotlight.skip': () => ({}),
  'spotlight.move': (pick, to) => ({ id: pick('cast'), to }),
  'lists.add': (pick, n) => ({ name: 'Loot', dice: n % 2 ? 'd4' : undefined, scene: pick('scene') }),
  'lists.update': (pick, n) => ({ id: pick('list'), name: `Loot ${n}` }),
  'lists.draw': (pick) => ({ id: pick('list') }),
  'lists.remove': (pick) => ({ id: pick('list') }),
  'cards.deal': (_, n) => ({ count: 1 + n * 5, faceDown: n > 6, replace: n % 2 === 0 }),
  'cards.shuffle': (_, n) => ({ all: n > 5 }),
  'clocks.add': () => ({ name: 'Dawn' }),
  'clocks.tick': (pick) => ({ id: pick('clock') }),
  'clocks.remove': (pick) => ({ id: pick('clock') }),
  'dice.roll': (pick) => ({ expression: '3d6', actor: pick('cast') }),
  'log.note': () => ({ text: 'Hm' }),
  'log.remove': (_, n) => ({ id: n + 1 }),
  'sessions.start': () => ({}),
  'sessions.pause': () => ({}),
  'sessions.end': () => ({}),
  'lantern.light': (pick) => ({ name: 'Lamp', bearer: pick('cast') }),
};

const moves = fc.array(fc.tuple(fc.constantFrom(...Object.keys(MOVES)), fc.nat(9), fc.nat(999)), {
  minLength: 20,
  maxLength: 40,
});

function pickerOf([rows], seed) {
  return (kind) => {
    const fitting = rows.filter((row) => row.kind === kind || JSON.parse(row.data).kind === kind);
    const choice = fitting[seed % fitting.length];
    seed = Math.floor(seed / 7);
    return choice?.id ?? 'none';
  };
}

test.each(['any', 'lantern'])(
  'after any play of %s, undo and redo pass through the same states, and the file checks clean',
  async (game) => {
    await fc.assert(
      fc.asyncProperty(moves, async (script) => {
        const table = newTable({ games: [anyGame, lanternGame], game, demo: true });
        const states = [contents(table.file)];
        for (const [name, n, seed] of script) {
          // Long enough that no two edits are one run.
          table.wait(5);
          const reply = await table.reply(name, MOVES[name](pickerOf(states.at(-1), seed), n));
          const state = contents(table.file);
          const changed = JSON.stringify(state) !== JSON.stringify(states.at(-1));
          if (!reply.ok)
            expect([reply.error.code === 'internal', changed], reply.error.message).toEqual([false, false]);
          if (!changed) continue;
          states.push(state);
          expect((await table.call('campaign.check')).problems).toEqual([]);
          const { current, order } = await table.call('spotlight.show');
          expect(order.length > 0 ? order : [null]).toContain(current);
          const { cast } = await table.call('player.view');
          expect(cast.filter(({ turn }) => turn === 'on')).toHaveLength(Math.min(1, cast.length));
        }
        for (const state of states.slice(0, -1).reverse()) {
          await table.call('history.undo');
          expect(contents(table.file)).toEqual(state);
        }
        table.restart();
        for (const state of states.slice(1)) {
          await table.call('history.redo');
          expect(contents(table.file)).toEqual(state);
        }
        expect((await table.call('campaign.status')).redo).toBeNull();
      }),
      { numRuns: 6 },
    );
  },
);
