import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { z } from 'zod';
import type { Dispatcher } from '../core/dispatcher';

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

/** Opens the campaign that was open before the restart, and notes each one opened from now on. */
export function keepCampaign(dispatcher: Dispatcher, { memory }: Dev): void {
  const path = existsSync(memory) ? readFileSync(memory, 'utf8') : '';
  dispatcher.subscribe(({ topics }) => {
    if (topics.includes('all')) writeFileSync(memory, dispatcher.library.current?.file.path ?? '');
  });
  if (path) void dispatcher.dispatch({ name: 'campaign.open', input: { path } }, 'gm');
}
