import type { Session, WebContents, WebPreferences } from 'electron';
import type { Api } from './api';
import { mayUse, outsideLink } from './trust';

export const SAFE_PAGE = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  spellcheck: false,
} satisfies WebPreferences;

export function lockSession(session: Session): void {
  session.setPermissionRequestHandler((_contents, permission, answer, { requestingUrl }) =>
    answer(mayUse(permission, requestingUrl)),
  );
  session.setPermissionCheckHandler((_contents, permission, origin) => mayUse(permission, origin));
  // The spellchecker downloads dictionaries, even for a window that has it switched off.
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);
}

/** No page goes anywhere or opens a window. The router's moves are not navigations. */
export function lockContents({ shell }: Api, contents: WebContents): void {
  const follow = (address: string) => {
    const link = outsideLink(address);
    if (link) shell.openExternal(link).catch(() => undefined);
  };
  contents.on('will-navigate', (event) => {
    // A page may reload itself, as it does under `npm run dev`.
    if (event.url === contents.getURL()) return;
    event.preventDefault();
    follow(event.url);
  });
  contents.setWindowOpenHandler(({ url }) => {
    follow(url);
    return { action: 'deny' };
  });
}
