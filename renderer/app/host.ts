import { type Bridge, MAX_REQUEST_BYTES, type MenuAction, TOO_LARGE, turnedAway } from '#shared/bridge';
import type { Answer, Change, Reply, Request } from '#shared/messages';

/** All that differs between the desktop app and a browser. */
export interface Host {
  /** Never rejects: a failure is a reply. */
  call(request: Request): Promise<Answer>;
  /** `onLink(true)` comes each time the link is made, the first included. Changes may have been missed before it. */
  subscribe(onChange: (change: Change) => void, onLink: (connected: boolean) => void): void;
  onMenu(listener: (action: MenuAction) => void): void;
  /** Whether the menu bar takes the keys for undo and redo, so that the page must leave them alone. */
  menuOwnsUndo: boolean;
  /** The system's own dialogs, where there are any. Each gives null if it was cancelled. */
  native: { pickCampaign(): Promise<string | null>; pickFolder(): Promise<string | null> } | null;
  /** The value is the path, or in a browser the name. Null if it was cancelled. */
  save(name: string, bytes: Uint8Array, type: string): Promise<Reply<string | null>>;
  /** Opens the system's print dialog. */
  print(html: string): Promise<Reply<null>>;
  /** Opens the player screen, or closes it. */
  playerScreen(open: boolean): Promise<Reply<null>>;
  pictureUrl(hash: string): string;
}

const LOST_SHELL = {
  code: 'disconnected',
  message: 'This window has lost touch with Followspot. Close it and start Followspot again.',
} as const;
const LOST_SERVER = {
  code: 'disconnected',
  message:
    'Followspot cannot be reached. Check that it is still running, or start it again and open its new address.',
} as const;

const pictureUrl = (hash: string) => `/pictures/${hash}`;
const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

function desktopHost(bridge: Bridge): Host {
  const parsed = async <Value>(sent: Promise<string>): Promise<Reply<Value>> => {
    try {
      return JSON.parse(await sent) as Reply<Value>;
    } catch {
      return { ok: false, error: LOST_SHELL };
    }
  };
  return {
    async call(request) {
      try {
        return JSON.parse(await bridge.call(JSON.stringify(request))) as Answer;
      } catch {
        return turnedAway(LOST_SHELL);
      }
    },
    subscribe(onChange, onLink) {
      bridge.onChange((change) => onChange(JSON.parse(change) as Change));
      queueMicrotask(() => onLink(true));
    },
    onMenu: (listener) => bridge.onMenu(listener),
    menuOwnsUndo: true,
    native: { pickCampaign: () => bridge.pickCampaign(), pickFolder: () => bridge.pickFolder() },
    save: (name, bytes) => parsed(bridge.save(name, bytes)),
    print: (html) => parsed(bridge.print(html)),
    playerScreen: (open) => parsed(bridge.playerScreen(open)),
    pictureUrl,
  };
}

const KEY = 'followspot.key';
const EVENTS = 'followspot.events';
const RETRY_AFTER = [100, 400, 1000];
const RECONNECT_AFTER = 1000;

const keyIn = (address: string) => /^#\/?key=([\w-]+)/.exec(new URL(address).hash)?.[1];

/** Moves the key out of the address and into storage, which outlasts a reload and which this port's tabs share. */
function takeKey(): () => string {
  let own = '';
  const keep = (key: string, hash: string) => {
    own = key;
    try {
      localStorage.setItem(KEY, key);
    } catch {
      // Storage is switched off, so the key has to stay in the address to outlast a reload.
      return;
    }
    history.replaceState(null, '', location.pathname + hash);
  };
  const first = keyIn(location.href);
  if (first) keep(first, '');
  // An address that differs only in its key loads nothing. The router may have rewritten it by now, so ask the event.
  addEventListener('hashchange', ({ oldURL, newURL }) => {
    const key = keyIn(newURL);
    if (!key) return;
    keep(key, new URL(oldURL).hash);
    location.reload();
  });
  return () => {
    try {
      return localStorage.getItem(KEY) ?? own;
    } catch {
      return own;
    }
  };
}

type Signed = (path: string, init?: RequestInit) => Promise<Response>;

async function post(send: Signed, request: Request): Promise<Answer> {
  const body = new TextEncoder().encode(JSON.stringify(request));
  // A browser reports a refusal that comes in mid-upload as a lost connection.
  if (body.length > MAX_REQUEST_BYTES) return turnedAway(TOO_LARGE);
  for (const wait of [...RETRY_AFTER, null]) {
    try {
      return (await (await send('/api/call', { method: 'POST', body })).json()) as Answer;
    } catch {
      if (wait !== null) await pause(wait);
    }
  }
  return turnedAway(LOST_SERVER);
}

/** What the tab that holds the event stream tells the others. A new tab asks, and is told the `state`. */
type News = { change: Change } | { link: boolean } | { state: boolean } | { asking: true };

/** EventSource would do this, but it cannot send the key as a header. */
async function readChanges(body: NonNullable<Response['body']>, onChange: (change: Change) => void) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const events = (rest + read.value).split('\n\n');
    rest = events.pop() ?? '';
    for (const event of events) {
      if (event.startsWith('data: ')) onChange(JSON.parse(event.slice('data: '.length)) as Change);
    }
  }
}

/** A browser allows six connections to a host, so one tab holds the stream and tells the others. */
async function listen(send: Signed, onChange: (change: Change) => void, onLink: (up: boolean) => void) {
  const tabs = new BroadcastChannel(EVENTS);
  let linked: boolean | undefined;
  let holding = false;
  const hear = (news: News) => {
    if ('change' in news) onChange(news.change);
    if ('asking' in news && holding) tabs.postMessage({ state: true });
    if ('state' in news && linked !== news.state) onLink((linked = news.state));
    // A link that is made anew is always news, as changes may have been missed.
    if ('link' in news) onLink((linked = news.link));
  };
  const tell = (news: News) => {
    tabs.postMessage(news);
    hear(news);
  };
  tabs.onmessage = ({ data }: MessageEvent<News>) => hear(data);
  tabs.postMessage({ asking: true });

  const hold = async (): Promise<number> => {
    const stream = await send('/api/events').catch(() => null);
    if (!stream?.ok || !stream.body) {
      tell({ state: false });
      return RECONNECT_AFTER;
    }
    holding = true;
    tell({ link: true });
    await readChanges(stream.body, (change) => tell({ change })).catch(() => undefined);
    holding = false;
    return RECONNECT_AFTER / 10;
  };
  // The wait is outside the lock, as a hidden tab's timers can run a minute late.
  for (;;) await pause(await navigator.locks.request(EVENTS, hold));
}

function download(name: string, bytes: Uint8Array, type: string): Promise<Reply<string>> {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Nothing says when the browser has finished with it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return Promise.resolve({ ok: true, value: name });
}

let printFrame: HTMLIFrameElement | undefined;

async function printInFrame(html: string): Promise<Reply<null>> {
  // Some browsers return from print() with the dialog still open, so a frame stays until the next is needed.
  printFrame?.remove();
  const frame = (printFrame = document.createElement('iframe'));
  frame.sandbox.add('allow-same-origin', 'allow-modals');
  frame.inert = true;
  // With `display: none` it would get no layout, and so load no fonts.
  frame.style.cssText = 'position: fixed; top: 0; left: -100vw; width: 100vw; border: 0; visibility: hidden';
  frame.srcdoc = html;
  try {
    await new Promise((resolve) => {
      frame.onload = resolve;
      document.body.append(frame);
    });
    const page = frame.contentWindow;
    if (!page) throw new Error('The frame has gone.');
    await Promise.allSettled([...page.document.images].map((image) => image.decode()));
    await page.document.fonts.ready;
    page.print();
    return { ok: true, value: null };
  } catch {
    const message = 'This browser would not open its print dialog. Save a PDF, and print that.';
    return { ok: false, error: { code: 'refused', message } };
  }
}

/** The window is found by its name, so a console that was reloaded can still close it. */
async function playerPopup(send: Signed, wanted: boolean): Promise<Reply<null>> {
  const found = await send('/api/screen').catch(() => null);
  if (!found?.ok) return { ok: false, error: LOST_SERVER };
  const popup = open(wanted ? await found.text() : '', 'followspot-players', 'popup,width=960,height=540');
  if (!wanted) popup?.close();
  if (popup) return { ok: true, value: null };
  const message =
    'The browser blocked the player screen’s window. Allow pop-ups for this page, and try again.';
  return { ok: false, error: { code: 'refused', message } };
}

function browserHost(): Host {
  const key = takeKey();
  const send: Signed = (path, init) =>
    fetch(path, { ...init, headers: { Authorization: `Bearer ${key()}` } });
  return {
    call: (request) => post(send, request),
    subscribe: (onChange, onLink) => void listen(send, onChange, onLink),
    onMenu: () => undefined,
    menuOwnsUndo: false,
    native: null,
    save: download,
    print: printInFrame,
    playerScreen: (open) => playerPopup(send, open),
    pictureUrl,
  };
}

const { followspot: bridge } = window as { followspot?: Bridge };

export const host: Host = bridge ? desktopHost(bridge) : browserHost();
