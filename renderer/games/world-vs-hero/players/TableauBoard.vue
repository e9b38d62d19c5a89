<script setup lang="ts">
import { computed } from 'vue';
import { bonusLabel, SIDE_NAMES } from '#shared/games/world-vs-hero/terms';
import type { PublicView } from '#shared/games/world-vs-hero/views';
import type { BoardProps } from '../../../player/game-board';
import CardRow from '../../../player/parts/CardRow.vue';

const props = defineProps<BoardProps<PublicView>>();
const TONES = { world: 'bad', hero: 'mixed' };
const cards = computed(() =>
  props.game.tableau.map((laid) => ({
    card: laid.card,
    markers: (['world', 'hero'] as const)
      .filter((side) => laid[side])
      .map((side) => ({ word: SIDE_NAMES[side], tone: TONES[side] })),
  })),
);
</script>

<template>
  <CardRow class="tableau" :cards="cards">
    <p class="line facts">
      <span>World’s markers <b>{{ game.worldMarkers }}</b></span>
      <span v-if="game.pool">Common pool <b>{{ game.pool }}</b></span>
      <b v-if="game.bonus" class="tag">{{ bonusLabel(game.bonus) }}</b>
      <bdi v-if="game.guideline" class="title">{{ game.guideline }}</bdi>
    </p>
  </CardRow>
</template>

<style scoped>
.facts {
  justify-content: center;
  column-gap: 1.4em;
}

.facts > span b {
  margin-left: 0.15em;
  font-size: 1.2em;
}
</style>
