<script setup lang="ts">
import { computed } from 'vue';
import { sum } from '#shared/arithmetic';
import type { ApView } from '#shared/games/action-points/views';

/** Spendable AP are solid, reserved ones hollow, and those set aside a diamond. */
const props = defineProps<{ ap: ApView; name: string }>();

const MOST_PIPS = 12;
const KINDS = { spendable: 'spendable', reserved: 'reserved', setAside: 'set aside' };
const counts = computed(() =>
  Object.entries(KINDS)
    .map(([kind, word]) => ({ kind, word, count: props.ap[kind as keyof ApView] }))
    .filter(({ count }) => count > 0),
);
const pips = computed(() =>
  counts.value.flatMap(({ kind, count }) => Array<string>(Math.min(count, MOST_PIPS)).fill(kind)),
);
const total = computed(() => sum(counts.value.map(({ count }) => count)));
const label = computed(
  () =>
    `${props.name}: ${counts.value.map(({ count, word }) => `${count} AP ${word}`).join(', ') || 'no AP'}`,
);
</script>

<template>
  <span class="row tight small figures" role="img" :aria-label="label" :title="label">
    <span class="dots"><i v-for="(kind, at) in pips.slice(-MOST_PIPS)" :key="at" :class="kind" /></span>
    <b>{{ total }}</b>
  </span>
</template>

<style scoped>
.dots {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 1.5px;
  max-width: 64px;
}

/* In a narrow queue they stack in fours, and leave the name its room. */
@media (width < 1200px) {
  .dots {
    max-width: 33px;
  }
}

b {
  min-width: 15px;
  font-weight: 600;
  text-align: end;
}

i {
  width: 6px;
  height: 6px;
  border-radius: 50%;
}

.spendable {
  background: var(--spot);
}

.reserved {
  border: 1px solid var(--muted);
}

.setAside {
  margin-inline: 0.5px;
  border-radius: 0;
  background: var(--mixed);
  rotate: 45deg;
  scale: 0.9;
}
</style>
