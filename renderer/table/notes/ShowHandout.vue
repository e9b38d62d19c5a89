<script setup lang="ts">
import { Presentation, X } from '@lucide/vue';
import { DialogClose, DialogContent, DialogPortal, DialogRoot, DialogTitle, DialogTrigger } from 'reka-ui';
import { ref } from 'vue';
import { useRead } from '../../app/client';
import NoteText from './NoteText.vue';

/** Fills the window with a handout, less its secrets, so that the laptop can be turned round. */
const props = defineProps<{ id: string; small?: boolean }>();
const shown = ref(false);
const note = useRead('notes.get', () => (shown.value ? { id: props.id, players: true } : null));
</script>

<template>
  <DialogRoot v-model:open="shown">
    <DialogTrigger as-child
      ><button class="button" :class="{ small }"><Presentation /> Show</button></DialogTrigger
    >
    <DialogPortal>
      <DialogContent class="shown-handout" :class="note?.style" v-bind="{ 'aria-describedby': undefined }">
        <DialogTitle>{{ note?.name }}</DialogTitle>
        <NoteText v-if="note" :note="note" />
        <DialogClose as-child
          ><button class="button quiet icon" aria-label="Close"><X /></button
        ></DialogClose>
      </DialogContent>
    </DialogPortal>
  </DialogRoot>
</template>

<style>
.shown-handout {
  position: fixed;
  inset: 0;
  z-index: 35;
  display: grid;
  grid-template: auto minmax(0, auto) / minmax(0, 900px);
  place-content: center;
  gap: 20px;
  padding: 32px;
  background: var(--bg);
  font-size: 24px;
  outline: none;
}

.shown-handout > h2 {
  font-size: 44px;
}

.shown-handout > .scroll {
  outline: none;
}

.shown-handout:is(.letter, .poster) {
  font-family: var(--title);
}

.shown-handout.poster {
  outline: 6px double var(--muted);
  outline-offset: -20px;
  text-align: center;
}

.shown-handout.poster .scroll .page :is(ul, ol) {
  padding: 0;
  list-style-position: inside;
}

.shown-handout.poster .scroll .page ul {
  list-style: none;
}

.shown-handout.poster .scroll .page blockquote {
  border: 0;
}

.shown-handout > .button {
  position: absolute;
  top: 28px;
  right: 28px;
}
</style>
