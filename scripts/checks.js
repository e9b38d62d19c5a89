// The checks behind `npm test`, `npm run test:changed` and `npm run lint`.
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { root, run } from '../bin/runtime.js';
import { changedFiles, nearestTests, vitestFiles } from './changes.js';
import * as needs from './needs.js';

const SOURCE = /^(shared|main|renderer)\/.+\.(ts|vue)$/;
const TYPES_CACHE = 'node_modules/.cache/types.tsbuildinfo';
/** With more room for short-lived objects, ESLint and the type checker spend less time collecting them. */
const ROOMY = '--max-semi-space-size=128';

// A check is its name, and the arguments for Node.
const formatting = (files) => [
  'Formatting',
  needs.tool('oxfmt'),
  '--check',
  '--no-error-on-unmatched-pattern',
  ...files,
];
const eslint = (files) => [
  'ESLint',
  ROOMY,
  needs.tool('eslint'),
  '--max-warnings=0',
  '--no-warn-ignored',
  ...files,
];
const importRules = (files) => ['Import rules', needs.tool('dependency-cruiser'), ...files];
const types = () => [
  'Types',
  ROOMY,
  needs.tool('vue-tsc'),
  '--incremental',
  '--tsBuildInfoFile',
  TYPES_CACHE,
];
const vitest = (files) => ['Vitest', needs.tool('vitest'), 'run', ...files];
const playwright = (files) => ['Playwright', needs.tool('@playwright/test', 'playwright'), 'test', ...files];
const soak = () => ['Soak', 'scripts/soak.js', '--faults=22'];

/** Runs checks side by side, one to a core, so the longest should come first. After a failure it starts no more. */
async function runChecks(...checks) {
  const failed = [];
  async function takeTurns() {
    while (checks.length > 0 && failed.length === 0) {
      const [name, ...args] = checks.shift();
      const began = Date.now();
      console.error(`== ${name}…`);
      if ((await run(process.execPath, args, { cwd: root })) !== 0) failed.push(name);
      else console.error(`== ${name} passed in ${Math.round((Date.now() - began) / 1000)} s`);
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, takeTurns));
  if (failed.length > 0) throw new Error(`\n${failed.join(' and ')} failed.`);
}

const allLint = () => [
  eslint(['.']),
  types(),
  formatting(['.']),
  importRules(['shared', 'main', 'renderer']),
];

export const lint = () => runChecks(...allLint());

export async function testAll() {
  await Promise.all([needs.installTestPrograms(), needs.build()]);
  await runChecks(...allLint(), soak(), vitest([]));
  // A browser test waits only so long for the screen, so these have the machine to themselves.
  await runChecks(playwright([]));
}

export async function testChanged(args) {
  const { values } = parseArgs({ args, options: { since: { type: 'string', default: 'HEAD' } } });
  const changed = changedFiles(values.since);
  if (changed.length === 0) {
    console.error(
      `Nothing has changed since ${values.since}. For work that is committed, add “-- --since=main”.`,
    );
    return;
  }
  const present = changed.filter((file) => existsSync(path.join(root, file)));
  const matching = (pattern) => present.filter((file) => pattern.test(file));
  const onAny = (check, files) => (files.length > 0 ? [check(files)] : []);
  const [tests, specs] = [nearestTests(changed, vitestFiles()), matching(/^e2e\/.+\.spec\.ts$/)];
  if (tests.length + specs.length > 0) {
    await needs.installTestPrograms();
    await needs.buildIfStale();
  }
  await runChecks(
    types(),
    ...onAny(vitest, tests),
    ...onAny(eslint, matching(/\.(ts|vue|c?js)$/)),
    ...onAny(importRules, matching(SOURCE)),
    ...onAny(formatting, present),
  );
  await runChecks(...onAny(playwright, specs));
}
