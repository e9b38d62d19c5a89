import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import type { Dispatcher } from '../app/dispatcher';

const settings = z.object({
  pages: z.url().transform((address) => new URL(address)),
  key: z.string().min(16),
  /** A file that holds the open campaign's path from one restart to the next. */
  memory: z.string(),
});
export type Dev = z.infer<typeof settings>;

/** What `npm run dev` tells the host that it starts. */
export function devSettings(): Dev | undefined {
  const text = process.env.FOLLOWSPOT_DEV;
  return text ? settings.parse(JSON.parse(text)) : undefined;
}

/** The built pages. Under `npm run dev` the host is built apart, and these are from the last `npm run build`. */
export const builtPages = (built: string, dev?: Dev): string => path.join(built, dev ? '..' : '', 'renderer');

/** Opens the campaign that was open before the restart, and notes each one opened from now on. */
export function keepCampaign(dispatcher: Dispatcher, { memory }: Dev): void {
  const last = existsSync(memory) ? readFileSync(memory, 'utf8') : '';
  dispatcher.subscribe(({ topics }) => {
    if (topics.includes('all')) writeFileSync(memory, dispatcher.library.current?.file.path ?? '');
  });
  if (last) void dispatcher.dispatch({ name: 'campaign.open', input: { path: last } }, 'gm');
}
