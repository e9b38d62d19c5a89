import { type ChildProcessWithoutNullStreams, fork } from 'node:child_process';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import path from 'node:path';
import { checkout } from './installation';

/** What the resident process sends when a command has ended. `written` counts its bytes so far on stdout and stderr. */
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

/** Starts to gather a pipe's text. What it gives waits for the pipe to have carried so many bytes, and gives the text. */
function gather(pipe: Socket): (bytes: number) => Promise<string> {
  const chunks: Buffer[] = [];
  const keep = (chunk: Buffer) => chunks.push(chunk);
  pipe.on('data', keep);
  return async (bytes) => {
    while (pipe.bytesRead < bytes) await once(pipe, 'data');
    pipe.off('data', keep);
    return Buffer.concat(chunks).toString();
  };
}

let idle: ChildProcessWithoutNullStreams | undefined;

/** Like `runCli()`, in a process that has the app loaded. For stdin, signals or another environment, use that. */
export async function runResidentCli(home: string, args: string[]) {
  const child = idle ?? startResident({ ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' });
  idle = undefined;
  const [stdout, stderr] = [gather(child.stdout as Socket), gather(child.stderr as Socket)];
  child.send({ bin: path.join(checkout, 'bin/followspot.js'), home, args });
  const [{ code, written }] = (await once(child, 'message')) as [Ending];
  const ended = { stdout: await stdout(written[0]), stderr: await stderr(written[1]), code };
  idle = child;
  return ended;
}
