// Runs the built command line in this process, once for each message. Starting Node and loading the app take
// longer than most commands do, so one worker's tests take turns with one process.
import module from 'node:module';
import { pathToFileURL } from 'node:url';

module.enableCompileCache();
const outputs = [process.stdout, process.stderr];
let runs = 0;
let writtenBefore;

process.on('message', (message) => {
  if (message === 'stop') {
    process.emit('SIGTERM', 'SIGTERM');
    return;
  }
  // With the channel let go, `beforeExit` comes once the command has closed all that it opened, or has failed.
  process.channel.unref();
  writtenBefore = outputs.map((output) => output.bytesWritten);
  process.chdir(message.home);
  process.env.FOLLOWSPOT_HOME = message.home;
  process.argv.splice(2, Infinity, ...message.args);
  void import(`${new URL('../out/main/cli.js', pathToFileURL(message.bin))}?run=${runs++}`);
});

process.on('beforeExit', () => {
  if (!process.connected) return;
  for (const event of ['SIGINT', 'SIGTERM', 'SIGHUP', 'uncaughtException']) process.removeAllListeners(event);
  for (const output of outputs) output.removeAllListeners('error');
  // Windows cannot remove a folder that a process is in.
  process.chdir(import.meta.dirname);
  process.channel.ref();
  const written = outputs.map((output, at) => output.bytesWritten - writtenBefore[at]);
  process.send({ code: process.exitCode ?? 0, written });
  process.exitCode = undefined;
});

process.on('disconnect', () => process.exit());
