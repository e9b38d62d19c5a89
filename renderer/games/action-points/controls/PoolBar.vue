<script setup lang="ts">
import { computed } from 'vue';
import { figure, type Pool } from '#shared/games/action-points/terms';
import type { PoolView } from '#shared/games/action-points/views';
import { capital } from '#shared/words';

const props = defineProps<{ pool: Pool; of: PoolView; name?: string }>();
const label = computed(() => [props.name, capital(props.pool)].filter(Boolean).join(': '));
</script>

<template>
  <span
    class="bar"
    :class="pool"
    role="meter"
    :aria-label="label"
    :aria-valuemin="0"
    :aria-valuemax="of.max"
    :aria-valuenow="of.left"
    :title="`${label} ${figure(of.left)} of ${figure(of.max)}`"
  >
    <i :style="{ width: `${(100 * of.left) / of.max}%` }" />
    <b v-for="{ at } in of.thresholds" :key="at" :style="{ left: `${100 * at}%` }" />
  </span>
</template>

<style scoped>
.bar {
  position: relative;
  display: block;
  height: var(--bar, 5px);
  overflow: hidden;
  border-radius: 3px;
  background: var(--line);
}

i {
  display: block;
  height: 100%;
  background: var(--mixed);
}

.stamina i {
  background: var(--good);
}

.blood i {
  background: var(--bad);
}

b {
  position: absolute;
  top: 0;
  width: 1px;
  height: 100%;
  background: var(--bg);
}
</style>
