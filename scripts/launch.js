// Every npm script starts here, so that each works on a fresh clone and under an old Node.
import path from 'node:path';
import { nodeIsTooOld, rerunUnder, root, run } from '../bin/runtime.js';
import * as checks from './checks.js';
import * as needs from './needs.js';

const node = (...args) => run(process.execPath, args, { cwd: root });
/** npm moves to the package's folder, but a file that the user names is relative to where they were. */
const nodeForUser = (script, args) =>
  run(process.execPath, [path.join(root, script), ...args], { cwd: process.env.INIT_CWD });

async function onBuild(...args) {
  await needs.buildIfStale();
  return node(...args);
}

const TASKS = {
  async start(args) {
    await needs.buildIfStale();
    return nodeForUser('bin/followspot.js', args);
  },
  dev: (args) => nodeForUser('scripts/dev.js', args),
  build: needs.build,
  lint: checks.lint,
  format: () => node(needs.tool('oxfmt'), '.'),
  test: checks.testAll,
  'test:changed': checks.testChanged,
  soak: (args) => onBuild('scripts/soak.js', ...args),
  bench: (args) => onBuild('bench/index.js', ...args),
  'check:pack': () => onBuild('scripts/check-pack.js'),
  'check:install': () => onBuild('scripts/check-install.js'),
  dist: (args) => onBuild(needs.tool('electron-builder'), '--publish=never', ...args),
};

/**
 * Stops when the parent process does. npm passes a kill to the shell that runs the script, but Debian's shell
 * dies without passing it on.
 */
function stopWithParent() {
  const parent = process.ppid;
  const timer = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(timer);
    process.kill(process.pid, 'SIGTERM');
  }, 250).unref();
}

async function launch(task, ...args) {
  // npm runs this after a plain install, and to install from git. Building works on an old Node too.
  if (task === 'prepare') return needs.packagesAreCurrent() ? needs.build() : 0;
  if (!Object.hasOwn(TASKS, task)) throw new Error(`Name a task: ${Object.keys(TASKS).join(', ')}.`);
  if (process.env.npm_lifecycle_event === task) stopWithParent();
  if (nodeIsTooOld) return rerunUnder(await needs.newerNode());
  await needs.installPackages();
  return TASKS[task](args);
}

try {
  process.exitCode = await launch(...process.argv.slice(2));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
