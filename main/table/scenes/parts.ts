import { campaignKind } from '#shared/campaign';
import { type Scene, sceneKind } from '#shared/table/scenes';
import type { Writer } from '../../core/context';
import { tell } from '../log/tell';
import { isOnStage, theCampaign } from './stage';

export function stage(ctx: Writer, scene: Scene): void {
  if (isOnStage(ctx, scene)) return;
  ctx.records.update(campaignKind, theCampaign(ctx).id, { stage: scene.id });
  tell(ctx, 'scene', { about: [scene], title: scene.name });
}

/** Puts a list or a clock in a scene, once. */
export function include(
  ctx: Writer,
  sceneId: string,
  shelf: 'lists' | 'clocks',
  id: string,
  first = false,
): void {
  const had = ctx.records.get(sceneKind, sceneId)[shelf];
  const ids = new Set(first ? [id, ...had] : [...had, id]);
  ctx.records.update(sceneKind, sceneId, { [shelf]: [...ids] });
}
