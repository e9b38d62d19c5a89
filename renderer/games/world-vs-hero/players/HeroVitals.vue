<script setup lang="ts">
import { computed } from 'vue';
import { SUIT_SIGNS } from '#shared/games/world-vs-hero/terms';
import type { PublicView } from '#shared/games/world-vs-hero/views';
import type { SeenPerson } from '#shared/table/player';
import BoxRow from '../../../player/parts/BoxRow.vue';

const props = defineProps<{ game: PublicView; who: SeenPerson; place: number }>();
const hero = computed(() => props.game.heroes.find(({ place }) => place === props.place));
</script>

<template>
  <span v-if="hero && !hero.active" class="muted">Out of the story</span>
  <template v-else-if="hero">
    <BoxRow
      :label="hero.markers > 0 ? 'Markers' : 'No markers'"
      :marked="hero.markers"
      :boxes="hero.markers"
      tone="mixed"
      round
    />
    <ul>
      <li v-for="({ name, suit, rank }, index) in hero.abilities" :key="index">
        <b :class="{ bad: suit === 'H' || suit === 'D' }">{{ SUIT_SIGNS[suit] }}&#xfe0e;</b>
        <bdi>{{ name }}</bdi>
        <span class="muted">[{{ rank }}]</span>
      </li>
    </ul>
  </template>
</template>

<style scoped>
ul {
  width: 100%;
}

li {
  display: grid;
  grid-template-columns: 1.2em 1fr auto;
}
</style>
