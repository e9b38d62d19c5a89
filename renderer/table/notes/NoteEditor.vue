<script setup lang="ts">
import { Printer, Trash2 } from '@lucide/vue';
import { useRouter } from 'vue-router';
import type { Input } from '#shared/contract';
import type { NoteView } from '#shared/table/notes';
import { act } from '../../app/client';
import EditableText from '../../ui/EditableText.vue';
import IconButton from '../../ui/IconButton.vue';
import RecordHeading from '../../ui/RecordHeading.vue';

const props = defineProps<{ note: NoteView }>();
const router = useRouter();
const { id } = props.note;
const update = (changes: Omit<Input<'notes.update'>, 'id'>) => act('notes.update', { id, ...changes });

/** Following a link would take the console away from the table. */
const stay = (event: Event) =>
  event.target instanceof Element && event.target.closest('a') && event.preventDefault();
</script>

<template>
  <RecordHeading :name="note.name" :rename="(name) => update({ name })">
    <label class="check figures"
      ><input type="checkbox" :checked="note.handout" @change="update({ handout: !note.handout })" />
      Handout</label
    >
    <button
      class="button"
      :disabled="!note.handout"
      :title="note.handout ? undefined : 'Mark it as a handout to print it'"
      @click="router.push(`/print/handouts/${id}`)"
    >
      <Printer /> Print
    </button>
    <IconButton :icon="Trash2" label="Remove the note" @click="act('notes.remove', { id })" />
  </RecordHeading>
  <div class="sides grow">
    <EditableText
      class="source"
      :value="note.text"
      label="Text, in Markdown"
      placeholder="Write in Markdown: # a heading, **bold**, - a list, > a quotation"
      :save="(text) => update({ text })"
      multiline
      boxed
    />
    <!-- eslint-disable vue/no-v-html -- main escapes any HTML in a note -->
    <article
      class="scroll page"
      dir="auto"
      tabindex="0"
      aria-label="Preview"
      @click="stay"
      v-html="note.html"
    />
    <!-- eslint-enable vue/no-v-html -->
  </div>
</template>

<style scoped>
.sides {
  display: grid;
  grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
  gap: 24px;
  min-height: 0;
}

.sides .source {
  padding: 12px 14px;
  font:
    13px/1.6 ui-monospace,
    monospace;
  field-sizing: fixed;
}

.page {
  font-size: 15px;
  line-height: 1.55;
}

.page :deep(> *) {
  margin: 0 0 0.8em;
}

.page :deep(:is(ul, ol)) {
  padding-inline-start: 1.5em;
  list-style: revert;
}

.page :deep(blockquote) {
  padding-inline-start: 14px;
  border-inline-start: 2px solid var(--line);
  font-family: var(--title);
}

.page :deep(table) {
  border-collapse: collapse;
}

.page :deep(:is(td, th)) {
  padding: 3px 10px;
  border: 1px solid var(--line);
}

.page :deep(pre) {
  white-space: pre-wrap;
}
</style>
