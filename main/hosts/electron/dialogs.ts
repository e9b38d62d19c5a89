import path from 'node:path';
import type { BrowserWindow, OpenDialogOptions } from 'electron';
import type { Download } from '#shared/export';
import { EXTENSION } from '#shared/limits';
import { takeDownload } from '../../files/downloads';
import { nearestFolder } from '../../files/names';
import { saveFile } from '../save';
import type { Api } from './api';
import type { Preferences } from './preferences';

/** The system's file dialogs. Each opens where the last of its kind ended, and gives null if it is cancelled. */
export class Dialogs {
  constructor(
    private readonly api: Api,
    private readonly window: BrowserWindow,
    private readonly preferences: Preferences,
    private readonly campaigns: string,
  ) {}

  private async pick(options: OpenDialogOptions): Promise<string | null> {
    const defaultPath = nearestFolder(this.preferences.values.campaignFolder ?? this.campaigns);
    const { canceled, filePaths } = await this.api.dialog.showOpenDialog(this.window, {
      ...options,
      defaultPath,
    });
    return canceled ? null : (filePaths[0] ?? null);
  }

  async pickCampaign(): Promise<string | null> {
    const file = await this.pick({
      title: 'Open a campaign',
      properties: ['openFile'],
      filters: [
        { name: 'Followspot campaigns', extensions: [EXTENSION.slice(1)] },
        { name: 'All files', extensions: ['*'] },
      ],
    });
    if (file) this.preferences.set({ campaignFolder: path.dirname(file) });
    return file;
  }

  async pickFolder(): Promise<string | null> {
    const folder = await this.pick({
      title: 'Choose a folder',
      properties: ['openDirectory', 'createDirectory'],
    });
    if (folder) this.preferences.set({ campaignFolder: folder });
    return folder;
  }

  async save(name: string, given: Uint8Array | Pick<Download, 'download'>): Promise<string | null> {
    const content = 'download' in given ? takeDownload(given.download).content : () => given;
    const folder = nearestFolder(this.preferences.values.saveFolder ?? this.campaigns);
    const ending = path.extname(name).slice(1);
    const { canceled, filePath } = await this.api.dialog.showSaveDialog(this.window, {
      defaultPath: path.join(folder, path.basename(name)),
      filters: ending ? [{ name: ending.toUpperCase(), extensions: [ending] }] : [],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    if (canceled) return null;
    await saveFile(filePath, content());
    this.preferences.set({ saveFolder: path.dirname(filePath) });
    return filePath;
  }
}
