<script setup lang="ts">
import { computed } from 'vue';
import { POOLS } from '#shared/games/action-points/terms';
import type { PublicView } from '#shared/games/action-points/views';
import type { SeenPerson } from '#shared/table/player';
import { capital } from '#shared/words';
import BoxRow from '../../../player/parts/BoxRow.vue';
import MeterBar from '../../../player/parts/MeterBar.vue';

const props = defineProps<{ game: PublicView; who: SeenPerson; place: number }>();
const TONES = { wind: 'mixed', stamina: 'good', blood: 'bad' };

const creatures = computed(() => props.game.creatures.filter(({ place }) => place === props.place));
const stateOf = ({ status, prone, subdued }: Omit<PublicView['creatures'][number], 'pools' | 'ap'>) =>
  status === 'conscious' ? [prone && 'prone', subdued && 'subdued'].filter(Boolean).join(', ') : status;
</script>

<template>
  <template v-for="({ pools, ap, ...one }, index) in creatures" :key="index">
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
      :label="ap > 0 ? 'AP' : 'No AP'"
      :marked="Math.max(0, ap)"
      :boxes="Math.max(0, ap)"
      tone="plain"
      round
    />
    <bdi v-if="who.kind === 'group' || stateOf(one)" class="tag" :class="{ bad: stateOf(one) }">{{
      [who.kind === 'group' && one.name, stateOf(one)].filter(Boolean).join(': ')
    }}</bdi>
  </template>
</template>

<style scoped>
.pools {
  --meter-columns: 4em minmax(2em, 1fr) 3.8em;
  width: 100%;
}
</style>
