import { type ChildProcessWithoutNullStreams, fork } from 'node:child_process';
import { on, once } from 'node:events';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { checkout, withoutScreen } from './installation';

/** What the resident process sends when a command has ended. `written` counts its bytes on stdout and stderr. */
interface Ending {
  code: number;
  written: [number, number];
}

export const startResident = (env: NodeJS.ProcessEnv) =>
  fork(path.join(import.meta.dirname, 'resident-process.js'), {
    silent: true,
    // `serve` keeps its heap as small as it finds it, and would spend an eighth of its time collecting garbage.
    execArgv: ['--min-semi-space-size=16'],
    env,
  }) as ChildProcessWithoutNullStreams;

/** Starts to gather a pipe's text. The function that it gives waits for so many bytes, and gives the text. */
function gather(pipe: Readable): (bytes: number) => Promise<string> {
  const chunks: Buffer[] = [];
  const keep = (chunk: Buffer) => chunks.push(chunk);
  pipe.on('data', keep);
  return async (bytes) => {
    while (Buffer.concat(chunks).length < bytes) await once(pipe, 'data');
    pipe.off('data', keep);
    return Buffer.concat(chunks).toString();
  };
}

/** Waits for the command to end. It gives nothing if the process dies first. */
async function endingOf(child: ChildProcessWithoutNullStreams): Promise<Ending | undefined> {
  for await (const [ending] of on(child, 'message', { close: ['close'] })) return ending as Ending;
  return undefined;
}

let idle: ChildProcessWithoutNullStreams | undefined;

/** Like `runCli()`, in a process that has the app loaded. For stdin, signals or another environment, use that. */
export async function runResidentCli(home: string, args: string[]) {
  const child = idle ?? startResident(withoutScreen());
  idle = undefined;
  const [stdout, stderr] = [gather(child.stdout), gather(child.stderr)];
  child.send({ bin: path.join(checkout, 'bin/followspot.js'), home, args });
  const ending = await endingOf(child);
  if (!ending) throw new Error(`The command line’s process died: ${await stderr(0)}`);
  const { code, written } = ending;
  const ended = { stdout: await stdout(written[0]), stderr: await stderr(written[1]), code };
  idle = child;
  return ended;
}
