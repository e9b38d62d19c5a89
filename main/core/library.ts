import { mkdirSync } from 'node:fs';
import path from 'node:path';
import type { Change } from '#shared/messages';
import { CampaignFile } from '../campaign/file';
import { onDisk } from '../campaign/storage-errors';
import { theCampaign } from '../table/scenes/stage';
import type { Routes } from './context';
import { freePath } from './folders';
import type { Game } from './game';
import { makeCampaign } from './new-campaign';
import { gameOf, OpenCampaign, type World } from './open-campaign';
import { Recent } from './recent';
import { Refusal } from './refusal';

export interface Folders {
  /** Where the list of recent campaigns is kept. With none, as for a script, nothing is remembered. */
  data: string | null;
  /** Where new campaigns go. */
  campaigns: string;
}

interface CreateOptions {
  game: string;
  name?: string;
  demo?: boolean;
  path?: string;
  folder?: string;
}

/** The campaigns on this machine, and the one that is open. */
export class Library {
  current: OpenCampaign | null = null;
  readonly recent: Recent | null;

  constructor(
    readonly games: Game[],
    readonly folders: Folders,
    private readonly routes: Routes,
    private readonly world: World,
    private readonly announce: (change: Omit<Change, 'revision'>) => void,
  ) {
    this.recent = folders.data === null ? null : new Recent(folders.data);
  }

  create(options: CreateOptions): string {
    const game = this.games.find(({ info }) => info.id === options.game);
    if (!game) {
      const known = this.games.map(({ info }) => info.id).join(', ');
      throw new Refusal('invalid', `There is no game called “${options.game}”. Choose from: ${known}.`);
    }
    const demo = options.demo ?? false;
    const name = options.name ?? (demo ? game.demo.name : path.parse(options.path ?? 'New campaign').name);
    const file = options.path ? path.resolve(options.path) : this.placeFor(name, options.folder);
    makeCampaign({ path: file, name, game, demo }, this.routes, this.world);
    return this.open(file);
  }

  private placeFor(name: string, chosen?: string): string {
    const folder = path.resolve(chosen ?? this.folders.campaigns);
    onDisk(folder, () => mkdirSync(folder, { recursive: true }));
    return freePath(folder, name);
  }

  /** If the file is refused, the campaign that was open stays open. */
  open(given: string): string {
    const file = CampaignFile.open(path.resolve(given));
    let game: Game;
    try {
      game = gameOf(file, this.games);
    } catch (error) {
      file.close();
      throw error;
    }
    this.release();
    this.current = new OpenCampaign(file, game, this.world);
    this.remember();
    this.announce({ topics: ['all'] });
    return file.path;
  }

  close(): void {
    this.release();
    this.announce({ topics: ['all'] });
  }

  private release(): void {
    const leaving = this.current;
    this.current = null;
    try {
      // A script's few milliseconds are no part of the evening, and one that only reads must leave the file alone.
      if (this.recent) leaving?.stopCounting(this.world.now());
    } finally {
      leaving?.file.close();
    }
  }

  /** Puts the open campaign at the head of the recent list, under its present name. */
  remember(): void {
    if (!this.current || !this.recent) return;
    const { file, game } = this.current;
    const { name } = this.current.read(theCampaign).value;
    this.recent.add({ path: file.path, name, game: game.info.name, openedAt: this.world.now() });
  }

  /** The open campaign, as it is on disk now. */
  require(): OpenCampaign {
    if (!this.current) throw new Refusal('no-campaign', 'No campaign is open. Open one, or make a new one.');
    const outside = this.current.catchUp();
    if (outside === 'changed') this.announce({ topics: ['all'] });
    if (outside === 'overwritten') {
      const name = path.basename(this.current.file.path);
      this.announce({
        topics: ['all'],
        notice: `“${name}” was overwritten by another program, perhaps a sync client, and lacks your latest actions. You are seeing what the file holds now. That program may have kept your version.`,
      });
    }
    return this.current;
  }
}
