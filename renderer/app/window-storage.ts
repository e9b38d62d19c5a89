import { useEventListener } from '@vueuse/core';

/**
 * A list in this machine's storage that belongs to one window, so that no other writes over it.
 * The window holds a lock of the list's name. Once it has gone, the next to get that lock inherits the items.
 */
export function windowStorage<Item>(prefix: string, inherit: (items: Item[]) => void) {
  const own = `${prefix}.${crypto.randomUUID()}`;
  void navigator.locks.request(own, () => new Promise(() => undefined));

  const awaited = new Set([own]);
  function awaitOwner(key: string | null) {
    if (!key?.startsWith(prefix) || awaited.has(key)) return;
    awaited.add(key);
    void navigator.locks.request(key, () => {
      awaited.delete(key);
      const left = localStorage.getItem(key);
      if (left === null) return;
      // First, since the storage may have no room for two copies.
      localStorage.removeItem(key);
      inherit(JSON.parse(left) as Item[]);
    });
  }
  try {
    Object.keys(localStorage).forEach(awaitOwner);
  } catch {
    // Storage is switched off, so no window has left anything.
  }
  useEventListener('storage', ({ key, newValue }) => newValue !== null && awaitOwner(key));

  return {
    /** Gives false if the storage is full or switched off. */
    write(items: Item[]): boolean {
      try {
        if (items.length > 0) localStorage.setItem(own, JSON.stringify(items));
        else localStorage.removeItem(own);
        return true;
      } catch {
        return false;
      }
    },
  };
}
