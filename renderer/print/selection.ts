import { computed, type Ref, shallowRef } from 'vue';
import type { Printable, PrintPart } from '#shared/print';

/** What is ticked, across every kind of page. */
export function useTicks(choices: Readonly<Ref<Printable[] | undefined>>) {
  const ticked = shallowRef<Partial<Record<string, string[]>>>({});

  /** In the order offered, less whatever has gone or is not for this copy. */
  const parts = computed(() =>
    (choices.value ?? [])
      .map(({ what, items }) => {
        const wanted = new Set(ticked.value[what]);
        return { what, ids: items.map(({ id }) => id).filter((id) => wanted.has(id)) };
      })
      .filter(({ ids }) => ids.length > 0),
  );
  return {
    parts,
    idsOf: (what: string) => parts.value.find((part) => part.what === what)?.ids ?? [],
    tick: (what: string, ids: string[]) => (ticked.value = { ...ticked.value, [what]: ids }),
    only: (some: PrintPart[]) =>
      (ticked.value = Object.fromEntries(some.map(({ what, ids }) => [what, ids]))),
  };
}
