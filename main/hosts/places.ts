import { homedir } from 'node:os';
import path from 'node:path';
import envPaths from 'env-paths';

/** Where the app keeps its own data and the backups, and where new campaigns go. */
export function places(): { data: string; backups: string; campaigns: string } {
  const home = process.env.FOLLOWSPOT_HOME;
  const data = home ? path.resolve(home, 'data') : envPaths('followspot', { suffix: '' }).data;
  const campaigns = home ? path.resolve(home, 'campaigns') : path.join(homedir(), 'Documents', 'Followspot');
  return { data, backups: path.join(data, 'backups'), campaigns };
}
