import { Clapperboard, ListOrdered, NotebookPen, Play, Printer, ScrollText, Users } from '@lucide/vue';
import type { ImportTarget } from '#shared/import';

/** The rail, from the top. `kind` is the kind of search hit that a screen opens. */
export const SCREENS = [
  { name: 'run', label: 'Run', icon: Play, keys: 'Shift R', kind: 'clock' },
  { name: 'cast', label: 'Cast', icon: Users, keys: 'Shift C', kind: 'cast' },
  { name: 'scenes', label: 'Scenes', icon: Clapperboard, keys: 'Shift S', kind: 'scene' },
  { name: 'lists', label: 'Lists', icon: ListOrdered, keys: 'Shift L', kind: 'list' },
  { name: 'notes', label: 'Notes', icon: NotebookPen, keys: 'Shift N', kind: 'note' },
  { name: 'log', label: 'Log', icon: ScrollText, keys: 'Shift G', kind: 'log' },
  { name: 'print', label: 'Print', icon: Printer, keys: 'Shift P', kind: null },
] as const;

/** What an import is taken for, unless the GM says otherwise. */
export function importTargetOf({ name }: { name?: unknown }): ImportTarget {
  return name === 'cast' || name === 'notes' ? name : 'lists';
}
