<script setup lang="ts">
import { useId } from 'vue';
import { itemsIn } from '#shared/words';
import type { Place } from '../../core/edits';
import { useEntryBox } from '../../core/typing';
import EditableText from '../../ui/EditableText.vue';
import RemovableChip from '../../ui/RemovableChip.vue';

/** A list of short texts, each of which can be reworded where it stands. */
const props = defineProps<{
  words: string[];
  label: string;
  hint?: string;
  suggestions?: string[];
  place: Place<string[]>;
}>();
const list = useId();

const { typed, submit: add } = useEntryBox(`words.${props.place.address}`, props.label, (text) =>
  props.place.add(...itemsIn(text, ';')),
);
</script>

<template>
  <span class="row wrap" role="group" :aria-label="label">
    <RemovableChip
      v-for="(word, at) in words"
      :key="`${at} of ${words.length}`"
      :label="`Remove ${word}`"
      @remove="place.item(word, at).remove()"
    >
      <EditableText
        :value="word"
        :label="`${label} ${at + 1}`"
        :save="(text) => place.item(word, at).set(text)"
        lazy
        required
      />
    </RemovableChip>
    <input
      v-model="typed"
      class="chip"
      dir="auto"
      :aria-label="`Add to ${label}`"
      :placeholder="hint ?? '+ Add'"
      :list="suggestions && list"
      @keydown.enter.prevent="add"
      @blur="add"
    />
    <datalist v-if="suggestions" :id="list">
      <option v-for="word in suggestions" :key="word" :value="word" />
    </datalist>
  </span>
</template>

<style scoped>
.chip {
  min-height: 24px;
}

.chip .editable {
  min-height: 0;
  padding: 0 2px;
}

input {
  min-width: 70px;
  border-style: dashed;
  background: none;
  field-sizing: content;
}
</style>
