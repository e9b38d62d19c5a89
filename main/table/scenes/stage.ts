import { type Campaign, campaignKind } from '#shared/campaign';
import { type Scene, sceneKind } from '#shared/table/scenes';
import type { Reader } from '../../core/context';

export function theCampaign(ctx: Reader): Campaign {
  const [campaign] = ctx.records.all(campaignKind);
  if (!campaign) throw new Error('The campaign record is missing.');
  return campaign;
}

/** There is always a scene on stage. */
export function onStage(ctx: Reader): Scene {
  return ctx.records.get(sceneKind, theCampaign(ctx).stage);
}

export function isOnStage(ctx: Reader, scene: Scene): boolean {
  return theCampaign(ctx).stage === scene.id;
}

export function sceneOrStage(ctx: Reader, id: string | undefined): Scene {
  return id === undefined ? onStage(ctx) : ctx.records.get(sceneKind, id);
}
