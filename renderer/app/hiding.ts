import { type Ref, ref, watch } from 'vue';
import { useMirror } from './mirror';
import { useOutbox } from './outbox';
import { useToasts } from './toasts';
import { useView } from './view';

/**
 * While secrets are hidden, every request says so, and is answered with only what the players may know.
 * This fetches the screen afresh when they are hidden or shown. It gives whether the old one must be covered meanwhile.
 */
export function followHiding(): Ref<boolean> {
  const [view, mirror, outbox, toasts] = [useView(), useMirror(), useOutbox(), useToasts()];
  const covered = ref(false);
  watch(
    () => view.secretsHidden,
    (hidden) => {
      covered.value = hidden;
      if (!hidden) return;
      toasts.clearPassing();
      // A dialog may preview the GM's copy of something. An import is left open, as it holds work.
      if (view.dialog?.name !== 'import') view.dialog = null;
    },
    { flush: 'sync' },
  );
  watch(
    [() => view.secretsHidden, () => mirror.connected],
    async ([hidden, connected], [wasHidden], onCleanup) => {
      if (!connected || (hidden === wasHidden && !covered.value)) return;
      const turn = { overtaken: false };
      onCleanup(() => (turn.overtaken = true));
      // The answer to a write that is on its way brings reads that were made the old way.
      await outbox.caughtUp();
      mirror.refresh(['all']);
      await mirror.settled();
      if (!turn.overtaken && !mirror.showsOldAnswers()) covered.value = false;
    },
  );
  return covered;
}
