<script setup lang="ts">
import type { PlayerView, SeenPerson } from '#shared/table/player';
import { useBoardOf } from '../boards';
import BoxRow from './BoxRow.vue';
import MeterBar from './MeterBar.vue';
import SeenValue from './SeenValue.vue';

/** How someone stands: by their sheet, their game, their counters and their Tags. With no `place`, they are off stage. */
defineProps<{ view: PlayerView; who: SeenPerson; place: number | null }>();
const boardOf = useBoardOf();
</script>

<template>
  <div class="vitals">
    <b v-if="who.status" :class="who.status.tone">{{ who.status.text }}</b>
    <SeenValue v-for="field in who.vitals" :key="field.label" :field="field" />
    <component
      :is="boardOf(view).vitals"
      v-if="place !== null && boardOf(view).vitals"
      :game="view.game"
      :who="who"
      :place="place"
    />
    <template v-for="({ label, value, max }, index) in who.counters" :key="index">
      <BoxRow
        v-if="max !== null && max <= 12 && value >= 0"
        :label="label"
        :marked="value"
        :boxes="max"
        tone="plain"
      />
      <MeterBar v-else-if="max !== null" tone="plain" :label="label" :value="value" :max="max" />
      <span v-else><span class="muted">{{ label }}</span> <b>{{ value }}</b></span>
    </template>
    <bdi v-for="(tag, index) in who.tags" :key="index" class="tag">{{ tag }}</bdi>
  </div>
</template>

<style scoped>
.vitals {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.25em 0.7em;
  font-size: 0.86em;
}

.vitals:empty {
  display: none;
}
</style>
