import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { newTable } from '../../testing/table';
import { runResidentCli } from '../testing/resident';

/** A campaign called Tin: a scene with a character, a hidden NPC and a list that calls another. Gives its folder. */
async function tin() {
  const { call, folder } = newTable();
  await call('campaign.rename', { name: 'Tin' });
  const { id: scene } = await call('scenes.add', { name: 'The Ferry' });
  await call('cast.add', { name: 'Ash', kind: 'pc', scene });
  await call('cast.add', { name: 'Eel', kind: 'npc', hidden: true, secret: 'A prince', scene });
  await call('cast.add', { name: 'Stranger', kind: 'npc' });
  const list = (name, text) => ({ name, dice: 'd2', rows: [{ from: 1, to: 2, text }] });
  await call('import.commit', { lists: [list('Finds', 'A purse of [[Coins]]')], scene });
  await call('import.commit', { lists: [list('Coins', '=Tin')] });
  return folder;
}

test('the command line writes a vault, lists, the cast and a pack, and overwrites no pages', async () => {
  const folder = await tin();
  const at = (name) => path.join(folder, name);
  const out = async (...args) => {
    const { stdout, ...rest } = await runResidentCli(folder, args);
    expect(rest).toEqual({ stderr: '', code: 0 });
    return stdout;
  };
  const failure = async (...args) => {
    const { stderr, code } = await runResidentCli(folder, args);
    expect(code).toBe(1);
    return stderr;
  };
  const TIN = 'Test.followspot';
  const before = readFileSync(at(TIN));

  await out('export-campaign', TIN, '--out', 'vault');
  expect(readdirSync(at('vault')).sort()).toEqual([
    'Cast',
    'Cast.csv',
    'Followspot checksums.json',
    'Lists',
    'Scenes',
    'Tin.md',
  ]);
  writeFileSync(at('vault/Cast/Eel.md'), 'Mine');
  expect(await failure('export-campaign', TIN, '--out', 'vault')).toContain('“vault” is already in use');
  expect(readFileSync(at('vault/Cast/Eel.md'), 'utf8')).toBe('Mine');
  await out('export-campaign', TIN, '--out', 'vault.zip');

  await out('export-lists', TIN, '--name', 'coins', '--out', 'coins.json');
  expect(JSON.parse(readFileSync(at('coins.json'), 'utf8')).formula).toBe('1d2');
  expect(await failure('export-lists', TIN, '--out', 'all.csv')).toContain('can hold only one list');
  expect(existsSync(at('all.csv'))).toBe(false);
  expect(await out('export-cast', TIN, '--name', 'Eel')).toContain('A prince');

  expect(await failure('pack', TIN, '--scene', 'Mill', '--out', 'a.followpack')).toContain(
    'No scene is called “Mill”',
  );
  expect(await out('pack', TIN, '--scene', 'the ferry', '--out', 'Ferry.followpack')).toContain(
    'List: Coins (d2, 1 row), with Finds',
  );
  expect(readFileSync(at(TIN))).toEqual(before);

  for (const name of ['A', 'B']) await out('new', `${name}.followspot`, '--game', 'any');
  const names = async (file) => JSON.parse(await out('call', file, 'cast.all')).value.map(({ name }) => name);
  expect(await out('add-pack', 'A.followspot', 'Ferry.followpack', '--dry-run')).toContain(
    'nothing was added',
  );
  expect(await out('add-pack', 'A.followspot', 'Ferry.followpack')).toContain('Added 5 things.');
  expect(await names('A.followspot')).toEqual(['Ash', 'Eel']);
  await out('import', 'B.followspot', 'vault.zip');
  expect(await names('B.followspot')).toEqual(['Ash', 'Eel', 'Stranger']);
});
