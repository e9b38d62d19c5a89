import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../main/testing/table';
import { changedFiles, nearestTests } from './changes.js';

const [DUEL, ODDS, CAST, CLOCKS, WORDS] = [
  'main/games/duel/game.test.ts',
  'main/games/duel/rules/odds.test.ts',
  'main/table/cast/cast.test.ts',
  'main/table/clocks/clocks.test.ts',
  'shared/words.test.ts',
];

test.each([
  [
    ['main/games/duel/commands.ts', 'main/games/duel/demo.ts'],
    [DUEL, ODDS],
  ],
  [['main/games/duel/rules/odds.ts'], [ODDS]],
  [['main/table/cast/views/row.ts'], [CAST]],
  [['shared/table/clocks.ts'], [CLOCKS]],
  [['shared/games/duel/sheets.ts'], [DUEL, ODDS]],
  [['shared/words.ts'], [WORDS]],
  [[DUEL, 'main/table/deleted.test.ts'], [DUEL]],
  [['README.md', 'main/errors/refusal.ts', 'renderer/table/cast/Row.vue'], []],
])('the tests nearest to %j are %j', (files, tests) => {
  expect(nearestTests(files, [DUEL, ODDS, CAST, CLOCKS, WORDS])).toEqual(tests);
});

test('changes are the edited, deleted and new files, and those committed since a branch was left', () => {
  const folder = scratchFolder();
  const git = (...args) =>
    execFileSync(
      'git',
      ['-c', 'user.name=Test', '-c', 'user.email=', '-c', 'commit.gpgSign=false', ...args],
      { cwd: folder },
    );
  const put = (file, text = file) => writeFileSync(path.join(folder, file), text);
  const commit = () => [git('add', '.'), git('commit', '-m', 'Work')];
  git('init', '-b', 'main');
  for (const file of ['same.ts', 'edited.ts', 'deleted.ts']) put(file);
  put('.gitignore', 'built.js');
  commit();
  git('switch', '--quiet', '-c', 'work');
  put('committed.ts');
  commit();
  for (const file of ['edited.ts', 'née new.ts', 'built.js']) put(file, 'Other');
  rmSync(path.join(folder, 'deleted.ts'));

  expect(changedFiles('HEAD', folder)).toEqual(['deleted.ts', 'edited.ts', 'née new.ts']);
  expect(changedFiles('main', folder)).toEqual(['committed.ts', 'deleted.ts', 'edited.ts', 'née new.ts']);
  expect(() => changedFiles('mian', folder)).toThrow(/could not list the changes.*mian/);
});
