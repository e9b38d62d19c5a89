import path from 'node:path';
import { runnerImport } from 'vite';
import { root } from '../bin/runtime.js';
import { valueOf } from './served.js';

/** A module of the source, with no build. */
export const load = async (file) => (await runnerImport(path.join(root, file), { root })).module;
const { Dispatcher } = await load('main/core/dispatcher.ts');

/** A dispatcher in this process, with no backups and no recent list. */
export function desk(folder, setup = {}) {
  const dispatcher = new Dispatcher({ folders: { data: null, campaigns: folder }, ...setup });
  const call = async (name, input) => valueOf(name, (await dispatcher.dispatch({ name, input }, 'gm')).reply);
  return { dispatcher, call };
}
