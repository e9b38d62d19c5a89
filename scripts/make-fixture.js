// Stores the demo, with a portrait, as the fixture of today's file format. It never overwrites one.
import path from 'node:path';
import { runnerImport } from 'vite';

const root = path.resolve(import.meta.dirname, '..');
const load = async (file) => (await runnerImport(path.join(root, file), { root })).module;

const { FORMAT_VERSION } = await load('main/campaign/migrations.ts');
const { Dispatcher } = await load('main/core/dispatcher.ts');
const { pixel } = await load('main/hosts/testing/pictures.ts');

const folder = path.join(root, 'main/campaign/fixtures');
const file = path.join(folder, `format-${FORMAT_VERSION}.followspot`);
// A week before the tests' clock begins, so that they can play on from it.
const dispatcher = new Dispatcher({
  folders: { data: null, campaigns: folder },
  now: () => Date.UTC(2026, 2, 7, 20),
});

async function call(name, input) {
  const { reply } = await dispatcher.dispatch({ name, input }, 'gm');
  if (reply.ok) return reply.value;
  console.error(reply.error.message);
  process.exit(1);
}

await call('campaign.create', { game: 'any', demo: true, path: file });
const [{ id }] = await call('cast.all');
await call('cast.setPortrait', { id, base64: pixel(128).toString('base64') });
dispatcher.close();
console.log(`Made ${path.relative(root, file)}`);
