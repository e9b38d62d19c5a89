<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { nextTick, useTemplateRef, watch } from 'vue';
import { fieldInFocus } from '../../../core/focus';
import { keysOf } from '../../../core/keys';
import ModalDialog from '../../../ui/ModalDialog.vue';
import { usePlay } from '../play';

/** Enter submits the form in its footer, wherever the last click left the focus. Space works a toggle. */
const props = defineProps<{
  title: string;
  width: number;
  problems?: (string | undefined)[];
  /** Its own single keys, with letters in lower case. */
  keys?: Record<string, () => unknown>;
}>();
const play = usePlay();
const whole = useTemplateRef<HTMLElement>('whole');
const part = (selector: string) => whole.value?.querySelector<HTMLElement>(selector);

/** Left alone, the focus would ring the first control as if that were chosen, or wait on Close. */
function focusFirst() {
  const astray = !whole.value?.contains(document.activeElement);
  (part('[data-first]') ?? (astray ? whole.value : null))?.focus();
}
watch(whole, () => nextTick(focusFirst));
defineExpose({ focusFirst });

function actionOf(key: string, from: HTMLElement) {
  if (key === 'Enter') {
    if (from.matches('textarea, a, button:not([aria-pressed]):focus-visible')) return undefined;
    return () => whole.value?.querySelector<HTMLFormElement>('footer form')?.requestSubmit();
  }
  if (fieldInFocus() || (key.startsWith('Arrow') && from.matches('select, [type=radio]'))) return undefined;
  if (key === '=') return () => part('footer .roll input')?.focus();
  return props.keys?.[/^(Shift )?.$/.test(key) ? key.slice(-1).toLowerCase() : key];
}

useEventListener('keydown', (event) => {
  const from = event.target as HTMLElement;
  if (event.defaultPrevented || event.isComposing) return;
  // A picker or the palette may be open over it.
  if (from !== document.body && !from.closest('[role=dialog]')?.contains(whole.value)) return;
  const action = actionOf(keysOf(event), from);
  if (!action) return;
  event.preventDefault();
  if (!event.repeat) action();
});
</script>

<template>
  <ModalDialog :title="title" :width="width" holds-work @close="play.open(null)">
    <div ref="whole" class="stack whole" tabindex="-1">
      <div class="stack scroll body"><slot /></div>
      <div class="small bad fw-status" role="status">
        <p v-for="problem in new Set(problems?.filter(Boolean))" :key="problem">{{ problem }}</p>
      </div>
      <footer v-if="$slots.footer" class="row wrap no-shrink"><slot name="footer" /></footer>
    </div>
  </ModalDialog>
</template>

<style scoped>
.whole {
  outline: none;
}

.body > :slotted(*) {
  flex: none;
}

footer.row {
  justify-content: end;
  gap: 6px 12px;
}
</style>
