<script setup lang="ts">
import { computed } from 'vue';
import type { FieldView, TrackControl } from '#shared/sheets/view';
import type { Place } from '../../core/edits';
import MarkBoxes from '../../ui/MarkBoxes.vue';
import NumberCell from '../../ui/NumberCell.vue';
import NumberStepper from '../../ui/NumberStepper.vue';

/** A track as boxes, a number or a bar. With more boxes than `most`, or as a bar with any `most`, it is only read. */
const props = defineProps<{
  field: FieldView<TrackControl>;
  label: string;
  place: Place<number>;
  most?: number;
}>();
const MOST_BOXES = 12;

const boxes = computed(() => Math.max(props.field.value, props.field.capacity));
</script>

<template>
  <span class="row track" :style="{ '--mark': `var(--${field.tone})` }">
    <template v-if="field.bar">
      <span
        class="bar"
        role="meter"
        :aria-label="label"
        :aria-valuemin="0"
        :aria-valuemax="field.capacity"
        :aria-valuenow="field.value"
        :title="`${label}: ${field.text}`"
        ><i :style="{ width: `${(100 * field.value) / (boxes || 1)}%` }" /><b
          v-for="at in field.marks"
          :key="at"
          :style="{ left: `${100 * at}%` }"
      /></span>
      <NumberCell
        v-if="!most"
        :value="field.value"
        :label="`${label}, left`"
        :save="(left) => place.set(left)"
      />
    </template>
    <span v-else-if="boxes === 0 || boxes > (most ?? Infinity)" class="muted figures" :title="label"
      ><b :class="field.value > 0 && field.tone">{{ field.value }}</b>/{{ field.capacity }}</span
    >
    <NumberStepper
      v-else-if="boxes > MOST_BOXES"
      :value="field.value"
      :label="label"
      v-bind="place.number()"
    />
    <MarkBoxes v-else :label="label" :marked="field.value" :boxes="boxes" v-bind="place.number()" />
  </span>
</template>

<style scoped>
.track {
  flex: none;
  gap: 6px;
}

.bar {
  position: relative;
  width: var(--bar, 70px);
  height: 7px;
  overflow: hidden;
  border-radius: 4px;
  background: var(--line);
}

.bar > i {
  display: block;
  height: 100%;
  background: var(--mark);
}

.bar > b {
  position: absolute;
  inset-block: 0;
  width: 1px;
  background: var(--bg);
}

@media (forced-colors: active) {
  .bar > i {
    background: Highlight;
  }
}
</style>
