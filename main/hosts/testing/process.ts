import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { checkout, withoutScreen } from './installation';

export interface Options {
  env?: NodeJS.ProcessEnv;
  /** Another installation than the checkout. */
  place?: string;
  nodeFlags?: string[];
}

/** Starts the built command line in a folder, which is also its home. `npm run build` must have been run. */
export function startCli(
  home: string,
  args: string[],
  { env, place = checkout, nodeFlags = [] }: Options = {},
) {
  const child = spawn(process.execPath, [...nodeFlags, path.join(place, 'bin/followspot.js'), ...args], {
    cwd: home,
    env: { ...withoutScreen(), FOLLOWSPOT_HOME: home, ...env },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text: string) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (output.stderr += text));
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    child,
    output,
    ended: once(child, 'close').then(() => ({ ...output, code: child.exitCode })),
    async nextLine(): Promise<string> {
      const line = await lines.next();
      if (line.done) throw new Error(`The command ended early: ${output.stderr}`);
      return line.value;
    },
  };
}

export function runCli(home: string, args: string[], options: Options & { stdin?: string } = {}) {
  const { child, ended } = startCli(home, args, options);
  child.stdin.end(options.stdin);
  return ended;
}
