import { computed, type ComputedRef } from 'vue';
import { useRouter } from 'vue-router';
import type { Created } from '#shared/command';
import { act } from './client';
import { goUnlessMoved } from './go-to';

/** The record that the address names or, if that is gone, the first there is. */
export function usePicked(
  id: () => string | undefined,
  all: () => Created[] | undefined,
): ComputedRef<Created | null> {
  return computed(() => {
    const found = all()?.find((one) => one.id === id()) ?? all()?.[0];
    return found ? { id: found.id } : null;
  });
}

/** Gives a function that goes to what was just made, ready for it to be named. */
export function useOpenNew(screen: string): (made: Promise<Created | undefined>) => Promise<void> {
  const router = useRouter();
  return async (made) => {
    const go = goUnlessMoved(router);
    const id = (await made)?.id;
    if (id) await go({ name: screen, params: { id }, query: { new: null } });
  };
}

/** Makes a blank record and goes to it. */
export function useMakers() {
  const [scenes, lists, notes] = [useOpenNew('scenes'), useOpenNew('lists'), useOpenNew('notes')];
  const bestiary = useOpenNew('bestiary');
  return {
    creature: () => bestiary(act('bestiary.add', { name: 'New creature' })),
    scene: (folder?: string) => scenes(act('scenes.add', { name: 'New scene', folder, party: true })),
    conflictList: () => lists(act('lists.add', { name: 'New conflict list' })),
    table: () => lists(act('lists.add', { name: 'New table', dice: 'd6' })),
    note: (folder?: string) => notes(act('notes.add', { name: 'New note', folder })),
  };
}
