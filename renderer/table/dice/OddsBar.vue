<script setup lang="ts">
import { percent } from '#shared/words';

/** The chances of a roll's outcomes, as one bar. One that cannot happen is left out. */
defineProps<{ bands: { label: string; chance: number; tone: 'good' | 'mixed' | 'bad' | 'muted' }[] }>();

// Rounds half to even, so that 62.5 and 37.5 still add up to 100.
const whole = new Intl.NumberFormat('en', { style: 'percent', roundingMode: 'halfEven' });
const rounded = (chance: number) => (chance < 0.01 || chance > 0.99 ? percent(chance) : whole.format(chance));
</script>

<template>
  <ul class="odds small" aria-label="Odds">
    <template v-for="{ label, chance, tone } in bands" :key="label">
      <li v-if="chance > 0" :class="tone" :style="{ flexGrow: chance * 100 }" :title="percent(chance)">
        {{ label }} {{ rounded(chance) }}
      </li>
    </template>
  </ul>
</template>

<style scoped>
.odds {
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
}

.odds.grow {
  flex-basis: 300px;
}

li {
  flex-basis: 0;
  padding: 2px 8px 0 0;
  border-top: 6px solid;
  font-weight: 600;
  white-space: nowrap;
}
</style>
