<script setup lang="ts">
import { nextTick, useTemplateRef, watch } from 'vue';
import ModalDialog from '../../../ui/ModalDialog.vue';
import { usePlay } from '../play';

/** Enter submits the form in its footer, wherever the last click left the focus. Space works a toggle. */
defineProps<{ title: string; width: number; problems?: (string | undefined)[] }>();
const play = usePlay();

// Left alone, the focus would ring the first control, as if that were the one chosen.
const whole = useTemplateRef<HTMLElement>('whole');
watch(whole, () => nextTick(() => whole.value?.querySelector<HTMLElement>('[data-first]')?.focus()));

function submit(event: KeyboardEvent) {
  const [from, body] = [event.target as HTMLElement, event.currentTarget as HTMLElement];
  if (event.isComposing || from.matches('textarea, a, button:not([aria-pressed]):focus-visible')) return;
  event.preventDefault();
  body.querySelector<HTMLFormElement>('footer form')?.requestSubmit();
}
</script>

<template>
  <ModalDialog :title="title" :width="width" holds-work @close="play.open(null)">
    <div ref="whole" class="stack" @keydown.enter="submit">
      <div class="stack scroll body"><slot /></div>
      <p v-for="problem in new Set(problems?.filter(Boolean))" :key="problem" class="small bad" role="status">
        {{ problem }}
      </p>
      <footer v-if="$slots.footer" class="row"><slot name="footer" /></footer>
    </div>
  </ModalDialog>
</template>

<style scoped>
.body > :slotted(*),
footer {
  flex: none;
}

footer {
  justify-content: end;
  gap: 12px;
}
</style>
