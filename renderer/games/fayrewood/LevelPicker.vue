<script setup lang="ts">
import { ref } from 'vue';
import { dieName, releaseFocus } from './board';

/** A level, shown with its die. With `blank`, it can be left unwritten. */
defineProps<{ label: string; level: number | null; ladder: number[]; blank?: string }>();
const emit = defineEmits<{ set: [level: number | null] }>();

// Someone who steps through the levels with the arrows keeps the focus.
const pointed = ref(false);
function changed({ target }: Event) {
  const { value } = target as HTMLSelectElement;
  emit('set', value === '' ? null : Number(value));
  if (pointed.value) releaseFocus();
}
</script>

<template>
  <select
    class="input small"
    :aria-label="label"
    :value="level ?? ''"
    @pointerdown="pointed = true"
    @keydown="pointed = false"
    @change="changed"
  >
    <option v-if="blank" value="">{{ blank }}</option>
    <option v-for="(sides, at) in ladder" :key="at" :value="at">{{ at }} · {{ dieName(sides) }}</option>
  </select>
</template>

<style scoped>
select {
  flex: none;
  min-height: 28px;
  padding: 2px 4px;
}
</style>
