<script setup lang="ts" generic="Value extends string | number">
import { ref } from 'vue';

const props = defineProps<{
  label: string;
  options: readonly (readonly [value: Value, label: string])[];
  value: Value | undefined;
}>();
const emit = defineEmits<{ pick: [value: Value] }>();

const byPointer = ref(false);

function changed({ target }: Event) {
  const select = target as HTMLSelectElement;
  const option = props.options[select.selectedIndex];
  if (option) emit('pick', option[0]);
  // The table's keys do nothing while a list has the focus.
  if (byPointer.value) select.blur();
}
</script>

<template>
  <select
    class="input pick"
    :aria-label="label"
    :title="label"
    :value="value"
    @pointerdown="byPointer = true"
    @keydown.esc="($event.target as HTMLElement).blur()"
    @blur="byPointer = false"
    @change="changed"
  >
    <option v-for="[one, text] in options" :key="one" :value="one">{{ text }}</option>
  </select>
</template>

<style scoped>
.pick {
  max-width: 170px;
  min-height: 28px;
  padding: 2px 4px;
  background: var(--raised);
  text-overflow: ellipsis;
  field-sizing: content;
}
</style>
