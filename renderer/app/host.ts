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
  pictureUrl(hash: string): string;
}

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
    pictureUrl,
  };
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

const KEY = 'followspot.key';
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
  const body = new Blob([JSON.stringify(request)], { type: 'application/json' });
  // A browser reports a refusal that comes in mid-upload as a lost connection.
  if (body.size > MAX_REQUEST_BYTES) return turnedAway(TOO_LARGE);
  for (const wait of [...RETRY_AFTER, null]) {
    try {
      return (await (await send('/api/call', { method: 'POST', body })).json()) as Answer;
    } catch {
      if (wait !== null) await pause(wait);
    }
  }
  return turnedAway(LOST_SERVER);
}

type News = { change: Change } | { connected: boolean };

/** Reads the event stream until it ends. EventSource cannot send the key as a header. */
async function readEvents(send: Signed, report: (news: News) => void): Promise<void> {
  const { ok, body } = await send('/api/events');
  if (!ok || !body) return;
  report({ connected: true });
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const events = (rest + read.value).split('\n\n');
    rest = events.pop() ?? '';
    for (const event of events) {
      if (event.startsWith('data: ')) report({ change: JSON.parse(event.slice('data: '.length)) as Change });
    }
  }
}

/** A browser allows six connections to a host, so one tab holds the stream and tells the others. */
function listen(
  send: Signed,
  onChange: (change: Change) => void,
  onLink: (connected: boolean) => void,
): void {
  const tabs = new BroadcastChannel('followspot.events');
  let connected: boolean | undefined;
  let leading = false;
  const hear = (news: News) => {
    if ('change' in news) return onChange(news.change);
    connected = news.connected;
    onLink(connected);
  };
  const report = (news: News) => {
    tabs.postMessage(news);
    hear(news);
  };
  tabs.onmessage = ({ data }: MessageEvent<News | 'asking' | { state: boolean }>) => {
    if (data === 'asking') {
      if (leading && connected !== undefined) tabs.postMessage({ state: connected });
    } else if (!('state' in data)) hear(data);
    else if (connected === undefined) hear({ connected: data.state });
  };
  tabs.postMessage('asking');
  void navigator.locks.request('followspot.events', async () => {
    leading = true;
    for (;;) {
      await readEvents(send, report).catch(() => undefined);
      // Leaving the page also ends the stream, and that is no news to the other tabs.
      await pause(RECONNECT_AFTER / 10);
      if (connected !== false) report({ connected: false });
      await pause(RECONNECT_AFTER);
    }
  });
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

function browserHost(): Host {
  const key = takeKey();
  const send: Signed = (path, init) =>
    fetch(path, { ...init, headers: { Authorization: `Bearer ${key()}` } });
  return {
    call: (request) => post(send, request),
    subscribe: (onChange, onLink) => listen(send, onChange, onLink),
    onMenu: () => undefined,
    menuOwnsUndo: false,
    native: null,
    save: download,
    print: printInFrame,
    pictureUrl,
  };
}

const { followspot: bridge } = window as { followspot?: Bridge };

export const host: Host = bridge ? desktopHost(bridge) : browserHost();
