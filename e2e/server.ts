import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { startResident } from '../main/hosts/testing/resident';

// Playwright forces colour on, and Node warns on stderr if the user has it off.
export const environment = (home?: string) => ({
  ...process.env,
  FORCE_COLOR: undefined,
  FOLLOWSPOT_HOME: home,
});

function startProcess() {
  const child = startResident(environment());
  // A server that fails ends its process, as it would if it had one to itself.
  child.on('message', ({ code }) => code === 0 || child.disconnect());
  const started = { child, lines: createInterface(child.stdout)[Symbol.asyncIterator](), complaint: '' };
  child.stderr.on('data', (text) => (started.complaint += text));
  return started;
}

/** `followspot serve`, in a process that goes on to the next test unless this one kills it. */
export function reusableServer() {
  let running;
  let serving = false;

  async function kill() {
    if (running?.child.kill('SIGKILL')) await once(running.child, 'exit');
    [running, serving] = [undefined, false];
  }

  return {
    kill,
    /** Gives the address. A server that is already running is killed, as if the laptop had died. */
    async start(bin: string, home: string, args: string[]): Promise<string> {
      if (serving) await kill();
      running ??= startProcess();
      serving = true;
      running.child.send({ bin, home, args: ['serve', ...args, '--no-open'] });
      const first = await running.lines.next();
      if (first.done) throw new Error(`The server did not start: ${running.complaint}`);
      return first.value;
    },
    /** Closes the campaign as Ctrl+C does, and keeps the process. */
    async stop() {
      if (!serving) return;
      running.child.send('stop');
      await once(running.child, 'message');
      serving = false;
    },
  };
}
