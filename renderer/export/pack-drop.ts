import { useEventListener } from '@vueuse/core';
import type { PACK_EXTENSION } from '#shared/pack';
import { useView } from '../app/view';

/** Written out, since the window takes only types from a file that loads Zod. */
export const PACK_ENDING: typeof PACK_EXTENSION = '.followpack';

export const isPack = (file?: File) => file?.name.toLowerCase().endsWith(PACK_ENDING) === true;

/** A pack dropped anywhere opens its preview, before any screen or dialog can take it for something else. */
export function catchDroppedPacks(): void {
  const view = useView();
  useEventListener(
    'drop',
    (event) => {
      const [file, ...others] = event.dataTransfer?.files ?? [];
      if (!isPack(file) || others.length > 0) return;
      event.preventDefault();
      event.stopPropagation();
      view.dialog = { name: 'add-pack', file };
    },
    { capture: true },
  );
}
