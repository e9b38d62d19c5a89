import { useEventListener, useTimeoutFn } from '@vueuse/core';
import { computed, onBeforeUnmount, ref, shallowReactive } from 'vue';

/** Text on its way from a field to the file. */
export interface Typed {
  /** Tells one field from another, so that its later text takes the place of its earlier. */
  field: string;
  label: string;
  text: string;
}

interface Field {
  label: () => string;
  text: () => string;
  /** Gives undefined if it was refused. */
  save: (text: string) => Promise<unknown>;
  /** Whether the text as it stands means anything. */
  ready?: () => boolean;
}

const PAUSE = 400;
/** Someone who never pauses is still saved this often. */
const AT_LEAST_EVERY = 2000;

const waiting = shallowReactive(new Set<string>());
const inFlight = ref(0);
/** Whether some field holds text that has not been answered for yet. */
export const isTyping = computed(() => waiting.size + inFlight.value > 0);

let leaving: Typed | undefined;
/** The text that a field is saving at this moment, for whatever carries it. */
export const typedNow = () => leaving;

/** Saves a field after a pause, and at once when the page is hidden or closed. */
export function useSelfSaving({ label, text, save, ready = () => true }: Field) {
  const field = crypto.randomUUID();
  const refused = ref(false);
  let [dirty, saving] = [false, 0];

  function rest() {
    pause.stop();
    deadline.stop();
    waiting.delete(field);
  }

  async function flush() {
    rest();
    if (!dirty || !ready()) return;
    dirty = false;
    saving++;
    inFlight.value++;
    leaving = { field, label: label(), text: text() };
    let saved: Promise<unknown>;
    try {
      saved = save(leaving.text);
    } finally {
      leaving = undefined;
    }
    refused.value = (await saved) === undefined;
    saving--;
    inFlight.value--;
    dirty ||= refused.value;
  }
  const pause = useTimeoutFn(flush, PAUSE, { immediate: false });
  const deadline = useTimeoutFn(flush, AT_LEAST_EVERY, { immediate: false });

  onBeforeUnmount(flush);
  useEventListener(document, 'visibilitychange', () => void flush());
  useEventListener('pagehide', () => void flush());

  return {
    refused,
    flush,
    /** A `lazy` field waits to be flushed. */
    typed: (lazy = false) => {
      dirty = true;
      waiting.add(field);
      if (lazy) return;
      pause.start();
      if (!deadline.isPending.value) deadline.start();
    },
    /** Whether the field may be given the stored text without losing any of the GM's. */
    isIdle: () => !dirty && saving === 0,
    /** The field holds the stored text again. */
    settle: () => {
      rest();
      dirty = refused.value = false;
    },
  };
}
