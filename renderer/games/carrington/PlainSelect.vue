<script setup lang="ts" generic="Value">
import { ref } from 'vue';
import { freeKeys } from './board';

const props = defineProps<{ label: string; options: readonly (readonly [value: Value, label: string])[] }>();
const chosen = defineModel<Value>({ required: true });

// A select with the focus swallows the table's keys, so one that was clicked gives it up.
const clicked = ref(false);
function changed({ target }: Event) {
  const option = props.options[(target as HTMLSelectElement).selectedIndex];
  if (option) chosen.value = option[0];
  if (clicked.value) freeKeys();
}
</script>

<template>
  <select
    class="input"
    :aria-label="label"
    :title="label"
    @pointerdown="clicked = true"
    @blur="clicked = false"
    @change="changed"
  >
    <option v-for="[value, text] in options" :key="text" :selected="value === chosen">{{ text }}</option>
  </select>
</template>

<style scoped>
select {
  flex: none;
  max-width: 170px;
  min-height: 26px;
  padding: 0 6px;
  font-size: 13px;
  field-sizing: content;
}
</style>
