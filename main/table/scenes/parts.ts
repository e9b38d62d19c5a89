import { sceneKind } from '#shared/table/scenes';
import type { Writer } from '../../core/context';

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
