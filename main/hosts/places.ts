import { homedir } from 'node:os';
import path from 'node:path';
import envPaths from 'env-paths';

/** Where the app keeps its own data, and where new campaigns go. */
export function places(): { data: string; campaigns: string } {
  const home = process.env.FOLLOWSPOT_HOME;
  if (home) return { data: path.resolve(home, 'data'), campaigns: path.resolve(home, 'campaigns') };
  return {
    data: envPaths('followspot', { suffix: '' }).data,
    campaigns: path.join(homedir(), 'Documents', 'Followspot'),
  };
}
