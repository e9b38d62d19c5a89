import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { root } from '../bin/runtime.js';

export const scratchFolder = () => mkdtempSync(path.join(tmpdir(), 'followspot-'));

/** Starts the built `followspot`, with all its data under `home`. */
export function followspot(home, args, installation = root) {
  const child = spawn(process.execPath, [path.join(installation, 'bin/followspot.js'), ...args], {
    env: { ...process.env, FOLLOWSPOT_HOME: home },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const gone = once(child, 'exit');
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    child,
    gone,
    async line() {
      const { value, done } = await lines.next();
      if (done) throw new Error(`followspot ${args[0]} ended without a word.`);
      return value;
    },
    stop: (signal) => (child.kill(signal), gone),
  };
}

/** A command that was answered, and refused. */
export class Refused extends Error {}

export function valueOf(name, reply) {
  if (reply.ok) return reply.value;
  throw new Refused(`${name} was refused: ${reply.error.message}`);
}

/** Calls a dispatcher in this process, as the GM. */
export const callerOf = (dispatcher) => async (name, input) =>
  valueOf(name, (await dispatcher.dispatch({ name, input }, 'gm')).reply);

/** Serves the console on a free port. `address` resolves once it is listening. */
export function serve(home, file, installation) {
  const server = followspot(home, ['serve', ...(file ? [file] : []), '--port=0', '--no-open'], installation);
  const address = server.line();
  async function call(name, input, id) {
    const response = await fetch(new URL('/api/call', await address), {
      method: 'POST',
      headers: { Authorization: `Bearer ${(await address).split('key=')[1]}` },
      body: JSON.stringify({ name, input, id }),
    });
    return valueOf(name, (await response.json()).reply);
  }
  return { ...server, address, call };
}
