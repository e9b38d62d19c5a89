<script setup lang="ts">
import { computed } from 'vue';
import type { PublicConflict } from '#shared/games/carrington/views';
import type { PlayerView, SeenPerson } from '#shared/table/player';
import BoxRow from '../../../player/parts/BoxRow.vue';

const props = defineProps<{
  game: PublicConflict;
  who: SeenPerson & Partial<PlayerView['cast'][number]>;
  place: number;
}>();
const own = computed(() => props.game.cast.find(({ place }) => place === props.place));
</script>

<template>
  <template v-if="own">
    <BoxRow
      v-if="own.shield && !own.shield.gone"
      label="Shield"
      :marked="own.shield.marked"
      :boxes="own.shield.boxes"
      tone="mixed"
      round
    />
    <BoxRow
      v-if="own.stress.boxes > 0"
      label="Stress"
      :marked="own.stress.marked"
      :boxes="own.stress.boxes"
    />
    <span v-if="own.shield?.gone" class="tag mixed">shield broken</span>
    <bdi v-for="(condition, index) in own.conditions" :key="index" class="tag bad">{{ condition }}</bdi>
    <b v-if="own.out && own.out !== 'thing'" class="bad">{{ own.out }}</b>
    <span v-else-if="own.acted && !own.out && who.turn !== 'on'" class="muted">✓ acted</span>
  </template>
</template>
