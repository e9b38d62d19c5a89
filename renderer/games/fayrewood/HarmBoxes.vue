<script setup lang="ts">
import { computed } from 'vue';
import { type Track, TRACK_NAMES } from '#shared/games/fayrewood/terms';
import type { Row } from '#shared/games/fayrewood/views';
import { act } from '../../app/client';
import NumberStepper from '../../ui/NumberStepper.vue';

/** One track of a row, marked and cleared by hand. */
const props = defineProps<{ row: Row; track: Track; small?: boolean }>();
const marked = computed(() => props.row.tracks[props.track].marked);
const boxes = computed(() => Math.max(marked.value, props.row.tracks[props.track].capacity));
const label = computed(() => `${TRACK_NAMES[props.track]} of ${props.row.name}`);
const set = (value: number) => act('cast.update', { id: props.row.id, sheet: { [props.track]: value } });
</script>

<template>
  <span v-if="small && boxes > 4" class="figures" :title="label">{{ marked }}/{{ boxes }}</span>
  <NumberStepper v-else-if="boxes > 12" :value="marked" :label="label" :set="set" />
  <span v-else class="marks" :class="[track, { small }]" role="group" :aria-label="label">
    <button
      v-for="box in boxes"
      :key="box"
      role="checkbox"
      :aria-checked="box <= marked"
      :aria-label="`${TRACK_NAMES[track]} ${box} of ${boxes}`"
      :title="TRACK_NAMES[track]"
      @click="set(box === marked ? box - 1 : box)"
    />
  </span>
</template>

<style scoped>
.marks {
  --mark: var(--bad);
  display: inline-flex;
  flex: none;
  vertical-align: middle;
}

.stress {
  --mark: var(--mixed);
}

button {
  padding: 5px 2px;
}

button:nth-child(5n) {
  margin-right: 4px;
}

button::before {
  content: '';
  display: block;
  width: 14px;
  height: 14px;
  border-radius: 3px;
  box-shadow: inset 0 0 0 1px var(--muted);
}

.small button {
  padding-inline: 1px;
}

.small button::before {
  width: 10px;
}

[aria-checked='true']::before {
  background: var(--mark);
  box-shadow: none;
}
</style>
