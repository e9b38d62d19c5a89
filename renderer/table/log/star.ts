import { lineKinds } from '#shared/table/log';
import { act, ask, valueOf } from '../../app/client';
import { useToasts } from '../../app/toasts';
import { useView } from '../../app/view';

/** These come between the things that happen, and often right after the one that the GM means. */
export const BOOKKEEPING: string[] = ['session', 'scene', 'round', 'turn'];

/** Stars the last thing that happened, or takes its star off. */
export async function starLast(): Promise<void> {
  const kinds = lineKinds.options.filter((kind) => !BOOKKEEPING.includes(kind));
  const audience = useView().veiled ? 'public' : undefined;
  const [line] = valueOf(await ask('log.page', { kinds, audience, limit: 1 }))?.lines ?? [];
  if (line) await act('log.mark', { id: line.id, mark: line.mark === 'star' ? null : 'star' });
  else useToasts().show('Nothing has happened yet. Roll or note something, then star it for the recap.');
}
