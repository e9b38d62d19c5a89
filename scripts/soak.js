// Plays on the real process while it is killed, its file is spoiled and its requests go astray.
// After each fault it looks for every action that was acknowledged. Build first.
import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { scratchFolder } from './served.js';
import { faultsFor } from './soak/faults.js';
import { Table } from './soak/table.js';

const { values } = parseArgs({
  options: { faults: { type: 'string', default: '1000' }, seed: { type: 'string', default: '1' } },
});
const [wanted, seed] = [Number(values.faults), Number(values.seed)];
assert.ok(Number.isInteger(wanted) && wanted > 0, '--faults takes a whole number above 0.');
assert.ok(Number.isInteger(seed), '--seed takes a whole number.');

const generator = xoroshiro128plus(seed);
generator.jump();
const below = (limit) => uniformInt(generator, 0, Math.max(limit - 1, 0));

const table = new Table(scratchFolder());
console.log(`${wanted} faults from seed ${seed}. On a failure the campaign stays in ${table.home}`);
await table.run('new', table.file, '--game=any');
const faults = await faultsFor(table, below);
table.start('server');

// Dealt like cards, so that even a short run has every kind.
let deck = [];
let last;
try {
  await table.play();
  for (let done = 0; done < wanted; done++) {
    if (deck.length === 0) deck = Object.keys(faults);
    const [name] = deck.splice(below(deck.length), 1);
    last = `Fault ${done + 1} (${name})`;
    await faults[name]();
    await table.verify();
    if (done % 100 === 99) console.log(`${done + 1} faults, ${table.ledger.acknowledged} actions`);
  }
  const { backups } = await table.call('backups.all');
  for (const { id } of backups) await table.call('campaign.saveCopy', { backup: id });
  console.log(
    `${wanted} faults. All ${table.ledger.acknowledged} acknowledged actions are there once, and all ${backups.length} backups are whole.`,
  );
} catch (error) {
  console.error(`${last} failed.`);
  throw error;
} finally {
  await table.kill();
}
rmSync(table.home, { recursive: true });
