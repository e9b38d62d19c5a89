import { defineStore } from 'pinia';
import { ref, type ShallowRef, shallowRef } from 'vue';
import type { Change, Reply, Request, Topic } from '#shared/messages';
import { host } from './host';
import { useToasts } from './toasts';
import { useView } from './view';

/** One read that some screen is showing. */
interface Mirrored {
  request: Request;
  reply: ShallowRef<Reply | undefined>;
  reads: Topic[];
  users: number;
  loading?: Promise<void>;
  stale: boolean;
}

/** Holds what the screens ask for, and fetches it again when a change touches it. */
export const useMirror = defineStore('mirror', () => {
  const toasts = useToasts();
  const mirrored = new Map<string, Mirrored>();
  const connected = ref(true);
  let revision: number | undefined;

  async function fetchUntilFresh(entry: Mirrored) {
    while (entry.stale && entry.users > 0) {
      entry.stale = false;
      const { reply, reads } = await host.call(entry.request);
      entry.reads = reply.ok ? reads : ['all'];
      // What was last seen stays on screen through a fault that may pass.
      const passing = !reply.ok && ['disconnected', 'storage', 'not-a-campaign'].includes(reply.error.code);
      if (!passing || !entry.reply.value) entry.reply.value = reply;
    }
    entry.loading = undefined;
  }

  function load(entry: Mirrored) {
    entry.stale = true;
    entry.loading ??= fetchUntilFresh(entry);
  }

  function refresh(topics: Topic[]) {
    for (const entry of mirrored.values()) {
      const touched =
        topics.includes('all') || entry.reads.some((topic) => topic === 'all' || topics.includes(topic));
      if (touched) load(entry);
    }
  }

  /** A change arrives twice, pushed and with its reply. */
  function apply(change: Change) {
    if (revision !== undefined && change.revision <= revision) return;
    const missedOne = revision !== undefined && change.revision > revision + 1;
    revision = change.revision;
    if (change.notice) {
      const run = () => (useView().dialog = { name: 'backups' });
      toasts.show(change.notice, 'lasting', { label: 'See the backups', run });
    }
    refresh(missedOne ? ['all'] : change.topics);
  }

  host.subscribe(apply, (linked) => {
    connected.value = linked;
    if (!linked) return;
    // The host may be a new process, which counts from the start.
    revision = undefined;
    refresh(['all']);
  });

  function watchRead(request: Request) {
    const key = JSON.stringify(request);
    const entry = mirrored.get(key) ?? {
      request,
      reply: shallowRef(),
      reads: ['all'],
      users: 0,
      stale: false,
    };
    mirrored.set(key, entry);
    if (++entry.users === 1) load(entry);
    return {
      reply: entry.reply,
      release: () => {
        if (--entry.users === 0) mirrored.delete(key);
      },
    };
  }

  /** Resolves when everything on screen is up to date. */
  async function settled() {
    await Promise.all([...mirrored.values()].flatMap((entry) => entry.loading ?? []));
  }

  return { connected, apply, refresh, watchRead, settled };
});
