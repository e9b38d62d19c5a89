#!/usr/bin/env node
import { existsSync } from 'node:fs';
import module from 'node:module';
import { nodeIsTooOld, ownNode, rerunUnder, TOO_OLD } from './runtime.js';

const cli = new URL('../out/main/cli.js', import.meta.url);

async function start() {
  if (nodeIsTooOld) {
    const node = ownNode();
    if (!node) throw new Error(TOO_OLD);
    process.exitCode = await rerunUnder(node);
    return;
  }
  if (!existsSync(cli)) throw new Error('Followspot has not been built. Run “npm run build” in its folder.');
  module.enableCompileCache();
  await import(cli.href).catch((error) => {
    const [cause] = error.message.split('\n');
    throw new Error(`Followspot could not be loaded (${cause}). Run “npm run build” in its folder.`);
  });
}

start().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
