import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { getMimeType } from 'hono/utils/mime';
import type { Role } from '#shared/command';
import type { Dispatcher } from '../app/dispatcher';

export interface Site {
  /** The folder of built pages, or the address of the dev server. */
  pages: string | URL;
  dispatcher: Pick<Dispatcher, 'picture'>;
  /** Who is asking for a picture. Null for a stranger. */
  roleOf: (request: Request) => Role | null;
}

// A print preview is a srcdoc frame, which inherits this policy and holds its fonts and pictures as data.
const POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'self'",
].join('; ');

/** Where the players' page is, in every host. It is built apart, into this folder of the GM's pages. */
export const PLAYER_PAGE = '/player/';

const PICTURE = /^\/pictures\/([0-9a-f]{64})$/;

const plain = (status: number, text: string) =>
  new Response(text, { status, headers: { 'Content-Type': 'text/plain; charset=utf-8' } });
const notFound = () => plain(404, 'There is nothing at this address.');

/** The file that an address names, or null if it lies outside the root. Parsing folds `../` but leaves `..%2f`. */
export function fileUnder(root: string, pathname: string, paths: path.PlatformPath = path): string | null {
  let decoded: string;
  try {
    decoded = decodeURIComponent(pathname);
  } catch {
    return null;
  }
  const file = paths.join(root, decoded === '/' ? 'index.html' : decoded);
  const relative = paths.relative(root, file);
  return relative.startsWith('..') || paths.isAbsolute(relative) ? null : file;
}

async function builtPage(root: string, pathname: string): Promise<Response> {
  const file = fileUnder(root, pathname);
  const bytes = file && (await readFile(file).catch(() => null));
  if (!file || !bytes) return notFound();
  return new Response(bytes, {
    headers: { 'Content-Type': getMimeType(file) ?? 'application/octet-stream', 'Cache-Control': 'no-cache' },
  });
}

async function devPage(server: URL, request: Request): Promise<Response> {
  const { pathname, search } = new URL(request.url);
  // Vite tells a stylesheet from a module by what the browser accepts.
  const found = await fetch(server.origin + pathname + search, {
    headers: { Accept: request.headers.get('Accept') ?? '*/*' },
  });
  return new Response(await found.arrayBuffer(), {
    status: found.status,
    headers: {
      'Content-Type': found.headers.get('Content-Type') ?? 'text/plain',
      'Cache-Control': 'no-store',
    },
  });
}

function picture({ dispatcher, roleOf }: Site, request: Request, hash: string): Response {
  const role = roleOf(request);
  if (!role) return plain(403, 'Pictures are shown only in Followspot’s own pages.');
  const found = dispatcher.picture(hash, role);
  if (!found) return notFound();
  return new Response(new Uint8Array(found.bytes), {
    headers: { 'Content-Type': found.type, 'Cache-Control': 'private, max-age=31536000, immutable' },
  });
}

async function respond(site: Site, base: string, request: Request): Promise<Response> {
  if (request.method !== 'GET' && request.method !== 'HEAD') return notFound();
  const { pathname } = new URL(request.url);
  const within = pathname.startsWith(base) ? pathname.slice(base.length - 1) : null;
  const hash = PICTURE.exec(within ?? '')?.[1];
  if (hash) return picture(site, request, hash);
  if (typeof site.pages !== 'string') return devPage(site.pages, request);
  return within === null ? notFound() : builtPage(path.join(site.pages, base), within);
}

/** Serves the pages and the pictures, the same way in every host. */
export function webHandler(site: Site, base = '/'): (request: Request) => Promise<Response> {
  // Vite's client listens on a socket, and pings from a worker when that drops.
  const policy =
    typeof site.pages === 'string'
      ? POLICY
      : `${POLICY}; connect-src 'self' ws://${site.pages.host}; worker-src 'self' blob:`;
  return async (request) => {
    const response = await respond(site, base, request).catch(() =>
      plain(500, 'This could not be read just now.'),
    );
    response.headers.set('Content-Security-Policy', policy);
    response.headers.set('X-Content-Type-Options', 'nosniff');
    response.headers.set('Referrer-Policy', 'same-origin');
    response.headers.set('Cross-Origin-Resource-Policy', 'same-origin');
    return response;
  };
}

/** The same for the players' page, with nothing of the GM's in reach. */
export const playerWeb = (site: Site) => webHandler(site, PLAYER_PAGE);
