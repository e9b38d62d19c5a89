import type * as electron from 'electron';

/** Only the entry and the preload load Electron. The rest is handed it, so a test can hand over a fake. */
export type Api = Pick<
  typeof electron,
  | 'app'
  | 'BrowserWindow'
  | 'dialog'
  | 'ipcMain'
  | 'Menu'
  | 'powerSaveBlocker'
  | 'protocol'
  | 'screen'
  | 'session'
  | 'shell'
>;
