import type { LineKind } from '#shared/table/log';
import { act, ask, valueOf } from '../../app/client';
import { useToasts } from '../../app/toasts';
import { useView } from '../../app/view';

/** Turns, rounds, scenes and sessions are not: they come between, often right after the line that the GM means. */
export const HAPPENINGS: LineKind[] = [
  'narration',
  'cast',
  'roll',
  'draw',
  'cards',
  'clock',
  'note',
  'ruling',
];

/** Stars the last thing that happened, or takes its star off. */
export async function starLast(): Promise<void> {
  const audience = useView().veiled ? 'public' : undefined;
  const [line] = valueOf(await ask('log.page', { kinds: HAPPENINGS, audience, limit: 1 }))?.lines ?? [];
  if (line) await act('log.mark', { id: line.id, mark: line.mark === 'star' ? null : 'star' });
  else useToasts().show('Nothing has happened yet. Roll or note something, then star it for the recap.');
}
