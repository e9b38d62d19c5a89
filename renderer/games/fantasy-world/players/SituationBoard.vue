<script setup lang="ts">
import { Hourglass } from '@lucide/vue';
import type { PublicView } from '#shared/games/fantasy-world/views';
import type { BoardProps } from '../../../player/game-board';
import BoxRow from '../../../player/parts/BoxRow.vue';

defineProps<BoardProps<PublicView>>();
</script>

<template>
  <p v-if="game.tags.length > 0" class="slab line">
    <span class="caption">Here</span>
    <bdi v-for="(tag, index) in game.tags" :key="index" class="tag">{{ tag }}</bdi>
  </p>
  <section
    v-for="({ name, step, notes }, index) in game.hourglasses"
    :key="index"
    class="slab"
    :aria-label="name"
  >
    <h3 class="line">
      <Hourglass class="bad" /> <bdi class="grow">{{ name }}</bdi>
      <BoxRow label="Hourglass" :marked="step" :boxes="notes.length" />
    </h3>
    <ol class="line">
      <template v-for="(note, at) in notes" :key="at">
        <li v-if="note" :class="{ muted: at >= step }">
          <b :class="{ bad: at < step }">{{ at + 1 }}</b> {{ note }}
        </li>
      </template>
    </ol>
  </section>
</template>

<style scoped>
h3 {
  font-size: 1.05em;
}

ol {
  column-gap: 1.1em;
  margin-top: 0.3em;
  font-size: 0.86em;
}
</style>
