import { castKind } from '#shared/table/cast';
import { noteKind } from '#shared/table/notes';
import type { Exhibit } from '#shared/table/player';
import { sceneKind } from '#shared/table/scenes';
import type { PublicReader } from '../../../core/gate/public-reader';
import { seenNote } from './seen';

/** A record that is held up, from a reader that it was handed to. Null where there is nothing of it to show. */
export function exhibitOf(ctx: PublicReader, id: string, turns: number): Exhibit | null {
  const note = ctx.records.find(noteKind, id);
  if (note) return { kind: 'note', turns, ...seenNote(ctx, note) };
  const scene = ctx.records.find(sceneKind, id);
  if (scene?.picture) return { kind: 'picture', picture: scene.picture, name: scene.name, text: '' };
  const who = ctx.records.find(castKind, id);
  if (!who?.name && !who?.portrait) return null;
  return { kind: 'picture', picture: who.portrait, name: who.name, text: who.description };
}
