<script setup lang="ts">
import type { Reading } from '#shared/table/dice';
import OddsChart from './OddsChart.vue';

/** The odds of what is being typed, or where it goes wrong. */
defineProps<{ reading: Exclude<Reading, { kind: 'text' }>; text: string }>();
</script>

<template>
  <div v-if="reading.kind === 'mistake'" class="small" role="status">
    <p v-if="reading.position !== undefined" class="typed">
      <span>{{ text.slice(0, reading.position) }}</span>
      <mark>{{ text.charAt(reading.position) || ' ' }}</mark>
      <span>{{ text.slice(reading.position + 1) }}</span>
    </p>
    <p class="bad">{{ reading.message }}</p>
  </div>
  <OddsChart v-else-if="reading.odds" :odds="reading.odds" />
  <p v-else class="muted small">{{ reading.noOdds }}</p>
</template>

<style scoped>
.typed {
  font:
    14px ui-monospace,
    monospace;
  white-space: pre-wrap;
}

mark {
  border-bottom: 2px solid var(--bad);
  background: color-mix(in srgb, var(--bad) 25%, transparent);
  color: inherit;
}
</style>
