import { randomBytes } from 'node:crypto';
import { copyFileSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { bareCommit } from './bare-commit.js';
import { PLAY } from './core.js';
import { newDispatcher } from './dispatcher.js';
import { inTurn, median, report, reportRatio, reportTime, timed } from './figures.js';

const PNG = Buffer.from('iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJ', 'base64');
const mb = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MB`;

const sizeOf = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => statSync(path.join(folder, name)))
    .reduce((sum, stat) => sum + (stat.isFile() ? stat.size : 0), 0);

/**
 * Opens a copy of a campaign as a console would, with a journal and backups. Its clock can be moved forward.
 */
async function inConsole({ name, file }, folder) {
  const home = path.join(folder, `kept-${name}`);
  const [copy, backups] = [path.join(home, 'Copy.followspot'), path.join(home, 'backups')];
  mkdirSync(home);
  copyFileSync(file, copy);
  let ahead = 0;
  const made = newDispatcher(home, {
    folders: { data: home, backups, campaigns: home },
    now: () => Date.now() + ahead,
  });
  await made.call('campaign.open', { path: copy });
  return {
    ...made,
    file: copy,
    backups,
    backUp: () => ((ahead += 86_400_000), made.dispatcher.library.schedule.runIfDue()),
    close: () => (made.dispatcher.close(), rmSync(home, { recursive: true })),
  };
}

async function journal({ call }, folder) {
  const bare = bareCommit(folder);
  const times = await inTurn(
    500,
    () => timed(bare.commit),
    (round) => timed(() => call(...PLAY[round % PLAY.length])),
  );
  bare.close();
  reportRatio('An action with the journal ÷ a bare commit', times, 2);
}

/**
 * Autosaves a note as the window does: the request carries the reads of the Notes screen, and each runs if
 * the save touches it.
 */
async function autosaveIn({ call, dispatcher }) {
  const [{ id }] = await call('notes.all');
  const { text } = await call('notes.get', { id });
  const also = [];
  for (const [name, input] of [
    ['notes.all'],
    ['notes.get', { id }],
    ['links.to', { id }],
    ['scenes.all'],
    ['campaign.status'],
  ]) {
    also.push({ name, input, after: (await dispatcher.dispatch({ name, input }, 'gm')).reads });
  }
  return (round) =>
    timed(() =>
      dispatcher.dispatch({ name: 'notes.update', input: { id, text: `${text} ${round}` }, also }, 'gm'),
    );
}

async function cellEdits({ call, file, backups }) {
  const rows = Array.from({ length: 10_000 }, (_, at) => ({
    from: at + 1,
    to: at + 1,
    text: `A thing found on the road, number ${at}`,
  }));
  const { lists } = await call('import.commit', { lists: [{ name: 'Long', dice: 'd10000', rows }] });
  const { id, rows: stored } = await call('lists.get', { id: lists[0].id });
  const size = () => statSync(file).size + sizeOf(backups);
  const edit = (at) =>
    timed(() => call('lists.setRow', { id, row: stored[at * 400].id, text: 'A lost mule' }));
  // The first edit makes room in the file for a second copy of the list's row, which later ones reuse.
  await edit(0);
  const [before, samples] = [size(), []];
  while (samples.length < 20) samples.push(await edit(samples.length + 1));
  const each = (size() - before) / samples.length / 1024;
  report('A cell edit in 10,000 rows adds, to file and journal', `${each.toFixed(1)} KB`, '5 KB', each <= 5);
  reportTime('A cell edit in 10,000 rows, median', median(samples), 100);
}

async function sixBackups({ call, backUp, file, backups }) {
  const cast = await call('cast.all');
  // These have no portrait yet. One that was replaced would be deleted 500 actions later, in the midst of a backup.
  for (const { id } of cast.slice(-50)) {
    await call('cast.setPortrait', {
      id,
      base64: Buffer.concat([PNG, randomBytes(2 ** 20)]).toString('base64'),
    });
  }
  let longest = 0;
  while ((await call('backups.all')).backups.length < 6) {
    await call('log.note', { text: 'A day goes by.' });
    let running = true;
    const began = performance.now();
    void backUp().then(() => (running = false));
    longest = Math.max(longest, performance.now() - began);
    // Each action is timed from when it was due, so that any delay which the backup causes on this thread is
    // counted.
    while (running)
      longest = Math.max(longest, (await timed(() => sleep(10).then(() => call(...PLAY[0])))) - 10);
  }
  const [kept, whole] = [sizeOf(backups), statSync(file).size];
  const ratio = kept / whole;
  report(
    'Six backups and the journal ÷ the file, large',
    `${mb(kept)} ÷ ${mb(whole)} = ${ratio.toFixed(2)}`,
    'under 2',
    ratio < 2,
  );
  reportTime('The slowest action during five backups of large', longest, 50);
}

export async function keeping(campaigns, folder) {
  const [usual, large] = [await inConsole(campaigns.usual, folder), await inConsole(campaigns.large, folder)];
  await journal(usual, folder);
  reportRatio(
    "A note's autosave, large ÷ usual",
    await inTurn(200, await autosaveIn(usual), await autosaveIn(large)),
    1.25,
  );
  await cellEdits(usual);
  await sixBackups(large);
  for (const one of [usual, large]) one.close();
}
