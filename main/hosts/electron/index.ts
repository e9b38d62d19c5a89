import path from 'node:path';
import * as electron from 'electron';
import { runShell } from './shell';

// No `await` here: Electron holds back `ready` until this module has finished.
void runShell(electron, {
  built: path.join(import.meta.dirname, '..'),
  argv: process.argv,
  cwd: process.cwd(),
  platform: process.platform,
});
