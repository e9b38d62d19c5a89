<script setup lang="ts">
import { useEventListener, useTimeoutFn } from '@vueuse/core';
import { onBeforeUnmount, ref, useTemplateRef, watch } from 'vue';

/** Text that is edited where it stands, and saves itself. */
const props = defineProps<{
  value: string;
  label: string;
  /** Gives undefined if it was refused. The typed text then stays, to be mended. */
  save: (text: string) => Promise<unknown>;
  placeholder?: string;
  /** Enter makes a new line. */
  multiline?: boolean;
  /** Emptying it brings the old text back. */
  required?: boolean;
  /** Half-typed text means nothing, so it saves only on Enter or on leaving. */
  lazy?: boolean;
  /** Drawn as a box even when idle. */
  boxed?: boolean;
  /** Takes the focus on arrival, ready to be typed over. */
  fresh?: boolean;
}>();
const emit = defineEmits<{ keydown: [event: KeyboardEvent]; paste: [event: ClipboardEvent] }>();

const PAUSE = 500;
const box = useTemplateRef<HTMLTextAreaElement>('box');
const draft = ref(props.value);
const refused = ref(false);
let dirty = false;
let saving = 0;

function revert() {
  dirty = refused.value = false;
  draft.value = props.value;
}

// Our own save comes back trimmed, and must not eat the space that was just typed.
watch(
  () => props.value,
  (value) => {
    if (!dirty && saving === 0 && value !== draft.value.trim()) revert();
  },
);
watch(box, (element) => props.fresh && element?.select());

async function flush() {
  pause.stop();
  if (!dirty || (props.required && draft.value.trim() === '')) return;
  dirty = false;
  saving++;
  refused.value = (await props.save(draft.value)) === undefined;
  saving--;
  if (refused.value) dirty = true;
}
const pause = useTimeoutFn(flush, PAUSE, { immediate: false });

function typed() {
  if (!props.multiline) draft.value = draft.value.replace(/\s*\n\s*/g, ' ');
  dirty = true;
  if (!props.lazy) pause.start();
}

async function left() {
  await flush();
  if (!refused.value && saving === 0 && document.activeElement !== box.value) revert();
}

function pressed(event: KeyboardEvent) {
  if (event.isComposing) return;
  emit('keydown', event);
  if (event.defaultPrevented) return;
  if (event.key === 'Escape' && (props.lazy || refused.value)) revert();
  if (event.key === 'Escape' || (event.key === 'Enter' && !props.multiline)) {
    event.preventDefault();
    box.value?.blur();
  }
}

onBeforeUnmount(flush);
useEventListener(document, 'visibilitychange', () => void flush());
</script>

<template>
  <textarea
    ref="box"
    v-model="draft"
    class="editable"
    :class="{ input: boxed }"
    rows="1"
    dir="auto"
    :spellcheck="multiline"
    :aria-label="label"
    :aria-multiline="multiline"
    :aria-invalid="refused"
    :placeholder="placeholder"
    @input="typed"
    @blur="left"
    @keydown="pressed"
    @paste="emit('paste', $event)"
  />
</template>

<style scoped>
.editable {
  display: block;
  min-width: 0;
  max-width: 100%;
  resize: none;
  field-sizing: content;
}

.editable:not(.input) {
  padding: 3px 6px;
  border: 1px solid transparent;
  border-radius: 6px;
  background: none;
}

.editable:not(.input):hover {
  border-color: var(--line);
}

.editable:not(.input):focus {
  background: var(--bg);
}

.editable.editable[aria-invalid='true'] {
  border: 1px dashed var(--bad);
}
</style>
