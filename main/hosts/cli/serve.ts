import { Dispatcher } from '../../app/dispatcher';
import { chromePdf } from '../chrome';
import { builtPages, devSettings, keepCampaign } from '../dev';
import { wholeDocument } from '../paper';
import { places } from '../places';
import { Phones } from '../players/phones';
import { startServer } from '../server';
import { hasDisplay, keepHeapSmall, onStop } from './machine';
import { say, tell } from './terminal';

export interface ServeOptions {
  port?: number;
  open: boolean;
}

async function openBrowser(address: string): Promise<void> {
  try {
    const { default: open } = await import('open');
    await open(address);
  } catch {
    tell('No browser could be opened. Paste the address into one.');
  }
}

/** Serves until it is told to stop. `built` is the folder that the build made. */
export async function serve(built: string, file: string | undefined, options: ServeOptions): Promise<void> {
  const dev = devSettings();
  const dispatcher: Dispatcher = new Dispatcher({
    folders: places(),
    toPdf: (html) => chromePdf(wholeDocument(html, dispatcher.library)),
    phones: (own) => new Phones(own, builtPages(built, dev)),
  });
  const stopped = new Promise((resolve) => onStop(resolve));
  let server;
  try {
    if (dev) keepCampaign(dispatcher, dev);
    if (file !== undefined) dispatcher.library.open(file);
    dispatcher.watch();
    const pages = dev?.pages ?? builtPages(built);
    server = await startServer({ dispatcher, pages, port: options.port, key: dev?.key });
    await say(server.address);
    keepHeapSmall();
    if (process.stderr.isTTY)
      tell('The console is at that address. Keep its key to yourself. Ctrl+C stops it.');
    if (options.open && hasDisplay()) void openBrowser(server.address);
    await stopped;
  } finally {
    await server?.stop();
    dispatcher.close();
  }
}
