<script setup lang="ts">
import type { Counter } from '#shared/table/cast';
import { act } from '../../app/client';
import NumberStepper from '../../ui/NumberStepper.vue';

/** Boxes to tick where the maximum is small, and otherwise a number. */
const {
  owner,
  counter,
  mostBoxes = 12,
} = defineProps<{ owner: string; counter: Counter; mostBoxes?: number }>();

const change = (changes: { value?: number; by?: number }) =>
  act('cast.setCounter', { id: owner, counter: counter.id, ...changes });
</script>

<template>
  <span
    v-if="counter.max !== null && counter.max <= mostBoxes"
    class="boxes"
    role="group"
    :aria-label="counter.label"
  >
    <button
      v-for="box in counter.max"
      :key="box"
      role="checkbox"
      :aria-checked="box <= counter.value"
      :aria-label="`${counter.label} ${box} of ${counter.max}`"
      @click="change({ value: box === counter.value ? box - 1 : box })"
    />
  </span>
  <span v-else class="row number">
    <NumberStepper
      :value="counter.value"
      :label="counter.label"
      :set="(value) => change({ value })"
      :step="(by) => change({ by })"
    />
    <span v-if="counter.max !== null" class="muted small figures">/ {{ counter.max }}</span>
  </span>
</template>

<style scoped>
.boxes {
  display: inline-flex;
  flex: none;
}

.boxes button {
  padding: 5px 2px;
}

.boxes button::before {
  content: '';
  display: block;
  width: 14px;
  height: 14px;
  border: 1px solid var(--muted);
  border-radius: 4px;
}

.boxes button:hover::before {
  border-color: var(--text);
}

.boxes [aria-checked='true']::before {
  border-color: var(--bad);
  background: var(--bad);
}

.number {
  flex: none;
  gap: 0;
}
</style>
