import { expect, test } from 'vitest';
import { enter, make, seat } from '../../testing/play';
import { allThatPlayersGet } from '../../testing/seen';
import { newTable } from '../../testing/table';

/** A session in which the curtain has just fallen. `told` gives the lines that the players have had since. */
async function behindTheCurtain() {
  const table = newTable();
  await seat(table, 'Ash');
  const wolf = await enter(table, { name: 'Wolf' });
  await table.call('sessions.start');
  const before = (await table.call('player.view')).log.length;
  await table.call('players.curtain', { down: true });
  const told = async () =>
    (await table.call('player.view')).log
      .slice(before)
      .map(({ actor, title, text }) => [actor, title, text].filter(Boolean).join(': '));
  const raise = () => table.call('players.curtain', { down: false });
  return { table, wolf, told, raise };
}

test.each([
  ['hidden', (table, id) => table.call('cast.update', { id, hidden: true })],
  ['removed', (table, id) => table.call('cast.remove', { id })],
  ['renamed', (table, id) => table.call('cast.update', { id, name: 'Old man' })],
])('someone who is added and then %s is never heard of', async (_, then) => {
  const { table, raise } = await behindTheCurtain();
  await then(table, await enter(table, { name: 'Lich King' }));
  await raise();
  await table.call('sessions.end');
  expect(await allThatPlayersGet(table)).not.toContain('Lich King');
});

test('someone who is put on stage and taken off again has no line', async () => {
  const { table, told, raise } = await behindTheCurtain();
  await table.call('spotlight.leave', { id: await enter(table, { name: 'Lich King' }) });
  await raise();
  expect(await told()).toEqual([]);
});

test('a scene that is staged by mistake leaves no trace, and nor does going back', async () => {
  const { table, told, raise } = await behindTheCurtain();
  const { id } = await table.call('scenes.get');
  await table.call('scenes.add', { name: 'Throne room', party: true, stage: true });
  await table.call('dice.roll', { expression: 'd6' });
  await table.call('scenes.stage', { id });
  await raise();
  expect(await told()).toEqual([]);
  await table.call('sessions.end');
  expect(await allThatPlayersGet(table)).not.toContain('Throne');
});

test('a card that is dealt and turned down is not named', async () => {
  const { table, raise } = await behindTheCurtain();
  await table.call('cards.deal', { cards: ['7C'] });
  await table.call('cards.turn', { card: '7C' });
  await raise();
  expect(await allThatPlayersGet(table)).not.toMatch(/7C|7♣/);
});

test('lines that still stand are in no export until it rises, and are then told in order', async () => {
  const { table, wolf, told, raise } = await behindTheCurtain();
  await table.call('spotlight.leave', { id: wolf });
  await table.call('scenes.add', { name: 'Ford', stage: true });
  await enter(table, { name: 'Ferryman' });
  expect((await table.call('export.log', { players: true })).text).not.toMatch(/Ford|Ferryman/);
  await raise();
  expect(await told()).toEqual(['Wolf: Off stage', 'Ford', 'Ferryman: On stage']);
});

test('raising it is no step of undo, and undo and redo leave its judgement standing', async () => {
  const { table, told, raise } = await behindTheCurtain();
  const id = await make(table, 'log.note', { text: 'Dusk' });
  await table.call('log.mark', { id });
  await raise();
  for (const [step, label, lines] of [
    ['undo', 'star', ['Note: Dusk']],
    ['undo', 'note', []],
    ['redo', 'note', ['Note: Dusk']],
    ['redo', 'star', ['Note: Dusk']],
  ])
    expect([(await table.call(`history.${step}`)).label, await told()]).toEqual([label, lines]);
});

test('lines that a crash left behind it are judged at the next start', async () => {
  const { table, told } = await behindTheCurtain();
  await table.call('cast.update', { id: await enter(table, { name: 'Lich King' }), hidden: true });
  await table.call('log.note', { text: 'Dusk' });
  table.restart({ crash: true });
  expect(await told()).toEqual(['Note: Dusk']);
});

test('a recap that was written behind it takes in the lines when it rises', async () => {
  const { table, raise } = await behindTheCurtain();
  await table.call('log.note', { text: 'The bridge fell.' });
  await table.call('sessions.end');
  const recap = async () => (await table.call('recap.export', { players: true })).text;
  expect(await recap()).not.toContain('bridge');
  await raise();
  expect(await recap()).toContain('The bridge fell.');
});
