<script setup lang="ts">
import { figure, POOLS } from '#shared/games/action-points/terms';
import type { CreatureView } from '#shared/games/action-points/views';
import { capital } from '#shared/words';
import PopOver from '../../ui/PopOver.vue';
import PoolBar from './controls/PoolBar.vue';
import { useCreatures } from './creatures';
import SheetBody from './sheet/SheetBody.vue';
import SheetConditions from './sheet/SheetConditions.vue';

/** The end of a creature's row: its conditions and its three pools, which a click opens to be set. */
defineProps<{ who: CreatureView }>();
const creatures = useCreatures();
</script>

<template>
  <div v-if="creatures.isOpen(who)" class="row summary">
    <span class="conditions" :class="who.status === 'conscious' ? 'muted' : 'bad'">
      {{ who.conditions.join(' · ') }}
    </span>
    <span class="pools">
      <template v-for="pool in POOLS" :key="pool">
        <span class="muted" aria-hidden="true">{{ pool.charAt(0) }}</span>
        <PoolBar :pool="pool" :of="who.pools[pool]" :name="who.name" />
      </template>
    </span>
    <PopOver :width="400">
      <template #trigger>
        <button
          class="opener"
          :aria-label="`Pools and conditions of ${who.name}`"
          :title="
            [
              ...POOLS.map((pool) => `${capital(pool)} ${figure(who.pools[pool].left)}`),
              ...who.conditions,
            ].join(' · ')
          "
        />
      </template>
      <div class="stack quick">
        <h2 class="clip" tabindex="0">{{ who.name }}</h2>
        <SheetBody :who="who" :pack="false" />
        <SheetConditions :who="who" />
      </div>
    </PopOver>
  </div>
</template>

<style scoped>
.summary {
  position: relative;
  flex: none;
  gap: 5px;
  max-width: 64%;
}

.opener {
  position: absolute;
  inset: -2px -4px;
  border-radius: 6px;
}

.opener:hover {
  box-shadow: inset 0 0 0 1px var(--muted);
}

.conditions {
  display: -webkit-box;
  overflow: hidden;
  font-size: 11px;
  line-height: 13px;
  text-align: end;
  overflow-wrap: normal;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

.pools {
  display: grid;
  flex: none;
  grid-template-columns: 10px 62px;
  align-items: center;
  gap: 0 2px;
  font-size: 8px;
  font-weight: 600;
  line-height: 9px;
  text-align: center;
  text-transform: uppercase;
}

.quick {
  padding: 6px;
}

h2 {
  font-size: 18px;
  outline: none;
}
</style>
