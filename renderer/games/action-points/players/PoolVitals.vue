<script setup lang="ts">
import { computed } from 'vue';
import { capital, POOLS } from '#shared/games/action-points/terms';
import type { PublicView } from '#shared/games/action-points/views';
import type { SeenPerson } from '#shared/table/player';
import BoxRow from '../../../player/parts/BoxRow.vue';
import MeterBar from '../../../player/parts/MeterBar.vue';

const props = defineProps<{ game: PublicView; who: SeenPerson; place: number }>();
const TONES = { wind: 'mixed', stamina: 'good', blood: 'bad' };

const creatures = computed(() => props.game.creatures.filter(({ place }) => place === props.place));
/** A pack's are counted, as `2 prone`. */
const states = computed(() => {
  const all = creatures.value.flatMap(({ status, prone, subdued }) =>
    status === 'conscious' ? [prone ? 'prone' : [], subdued ? 'subdued' : []].flat() : status,
  );
  return [...new Set(all)].map((state) =>
    props.who.kind === 'group' ? `${all.filter((one) => one === state).length} ${state}` : state,
  );
});
</script>

<template>
  <template v-for="({ pools, ap }, index) in creatures" :key="index">
    <div v-if="pools" class="pools">
      <MeterBar
        v-for="pool in POOLS"
        :key="pool"
        :label="capital(pool)"
        :value="pools[pool].left"
        :max="pools[pool].max"
        :tone="TONES[pool]"
      />
    </div>
    <BoxRow
      v-if="ap !== null"
      :label="`${ap} AP`"
      :marked="Math.max(0, ap)"
      :boxes="Math.max(0, ap)"
      tone="plain"
      round
    />
  </template>
  <b v-for="state in states" :key="state" class="tag bad">{{ state }}</b>
</template>

<style scoped>
.pools {
  --meter-columns: 4em minmax(2em, 1fr) 3.8em;
  width: 100%;
}
</style>
