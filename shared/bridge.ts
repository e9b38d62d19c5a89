/** What the Electron preload puts on `window.followspot`. Messages cross as JSON text, since a Vue proxy cannot be cloned. */
export interface Bridge {
  /** Takes a `Request`, and gives an `Answer`. */
  call(request: string): Promise<string>;
  /** Each message is a `Change`. */
  onChange(listener: (change: string) => void): void;
  onMenu(listener: (action: MenuAction) => void): void;
  /** A native dialog. Null if it was cancelled. */
  pickCampaign(): Promise<string | null>;
  pickFolder(): Promise<string | null>;
  /** Asks where, then writes. Gives a `Reply` whose value is the path, or null if it was cancelled. */
  save(name: string, bytes: Uint8Array): Promise<string>;
  /** Opens the system's print dialog. Gives a `Reply`. */
  print(html: string): Promise<string>;
}

/** What the menu bar asks the page to do. */
export type MenuAction =
  | 'new'
  | 'open'
  | 'close'
  | 'import'
  | 'export'
  | 'print'
  | 'undo'
  | 'redo'
  | 'find'
  | 'theme'
  | 'keys'
  | 'about';
