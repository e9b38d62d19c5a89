import { describe, expect, test } from 'vitest';
import { contents } from '../testing/inspect';
import { make, namesOf } from '../testing/play';
import { newTable } from '../testing/table';

const list = (name, text) => ({ name, dice: 'd2', rows: [{ from: 1, to: 2, text }] });

describe('a call is never left in doubt', () => {
  async function withCall() {
    const table = newTable();
    const { lists } = await table.call('import.commit', {
      lists: [list('Loot', 'gold'), list('Room', '[[Loot]]')],
    });
    const drawn = async ({ id }) => (await table.call('lists.draw', { id })).rows[0].text;
    return {
      table,
      loot: lists[0],
      room: lists[1],
      drawn,
      names: async () => namesOf(await table.call('lists.all')),
    };
  }

  test('by adding a list', async () => {
    const { table } = await withCall();
    expect((await table.refusal('lists.add', { name: 'loot' })).message).toMatch(
      /Another list is called “Loot”/,
    );
  });

  test('by a copy', async () => {
    const { table, loot, names } = await withCall();
    await table.call('lists.duplicate', { id: loot.id });
    expect(await names()).toEqual(['Loot', 'Room', 'Loot 2']);
  });

  test('by an import, whose lists go on calling each other, nor by its undo', async () => {
    const { table, room, drawn, names } = await withCall();
    const before = contents(table.file);
    const { lists } = await table.call('import.commit', {
      lists: [list('Cave', '[[Loot]]'), list('Loot', 'bones')],
    });
    expect(await names()).toEqual(['Loot', 'Room', 'Cave', 'Loot 2']);
    expect([await drawn(room), await drawn(lists[0])]).toEqual(['gold', 'bones']);
    for (let step = 0; step < 3; step++) await table.call('history.undo');
    expect(contents(table.file)).toEqual(before);
  });

  test('by typing a call to a name that two lists have', async () => {
    const { table, room, names } = await withCall();
    for (let twice = 0; twice < 2; twice++) await table.call('lists.add', { name: 'Beast', dice: 'd4' });
    await table.call('lists.addRow', { id: room.id, text: '[[beast]]' });
    expect(await names()).toEqual(['Loot', 'Room', 'Beast', 'Beast 2']);
  });
});

describe('a link goes on leading where it led', () => {
  const npc = (table, name) => make(table, 'cast.add', { name, kind: 'npc' });
  const targetsOf = async (table, id) =>
    [...(await table.call('notes.get', { id })).html.matchAll(/data-(?:id|name)="([^"]*)"/g)].map(
      ([, to]) => to,
    );
  async function twoMosses() {
    const table = newTable();
    const mosses = [await npc(table, 'Moss'), await npc(table, 'Moss')];
    const note = await make(table, 'notes.add', { name: 'Plot', text: '[[Moss]] [[Moss (2)|the other]]' });
    return { table, mosses, targets: () => targetsOf(table, note) };
  }

  test.each(['Moss', 'Moss (2)'])('when a note called %s is added', async (name) => {
    const { table, mosses, targets } = await twoMosses();
    await table.call('notes.add', { name });
    expect(await targets()).toEqual(mosses);
  });

  test('when something older takes the name', async () => {
    const { table, mosses, targets } = await twoMosses();
    await table.call('scenes.update', { id: (await table.call('scenes.get')).id, name: 'Moss' });
    expect(await targets()).toEqual(mosses);
  });

  test('or shows as missing, when one namesake is removed, until that is undone', async () => {
    const { table, mosses, targets } = await twoMosses();
    await table.call('cast.remove', { id: mosses[0] });
    expect(await targets()).toEqual(['Moss (removed)', mosses[1]]);
    await table.call('history.undo');
    expect(await targets()).toEqual(mosses);
  });

  test('and imported notes link to each other before an older namesake', async () => {
    const { table, mosses, targets } = await twoMosses();
    const { notes } = await table.call('import.commit', {
      notes: [
        { name: 'Bog', text: '[[Moss]] [[Plot]]' },
        { name: 'Moss', text: '' },
      ],
    });
    expect(await targets()).toEqual(mosses);
    expect((await targetsOf(table, notes[0].id))[0]).toBe(notes[1].id);
  });
});

test('typing in a note does not make a window read the list of notes again, and renaming it does', async () => {
  const table = newTable();
  const id = await make(table, 'notes.add', { name: 'Plot' });
  const { reads } = await table.dispatcher.dispatch({ name: 'notes.all' }, 'gm');
  const reread = async (input) =>
    (
      await table.dispatcher.dispatch(
        { name: 'notes.update', input, also: [{ name: 'notes.all', after: reads }] },
        'gm',
      )
    ).also[0];
  expect(await reread({ id, text: 'More' })).toBeNull();
  expect((await reread({ id, name: 'Twist' })).reply.value).toMatchObject([{ name: 'Twist' }]);
});
