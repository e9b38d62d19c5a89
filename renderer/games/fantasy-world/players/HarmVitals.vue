<script setup lang="ts">
import { computed } from 'vue';
import { boxName, levelOfBox } from '#shared/games/fantasy-world/terms';
import type { PublicView } from '#shared/games/fantasy-world/views';
import type { SeenPerson } from '#shared/table/player';
import BoxRow from '../../../player/parts/BoxRow.vue';

const props = defineProps<{ game: PublicView; who: SeenPerson; place: number }>();
const own = computed(() => props.game.cast[props.place]);
const SIGNS = { temp: '', serious: '✚ ', deadly: '☠\ufe0e ' };
</script>

<template>
  <template v-if="own">
    <BoxRow
      v-if="own.hardiness"
      label="Hardiness"
      :marked="own.hardiness.left"
      :boxes="own.hardiness.max"
      tone="good"
      round
    />
    <span v-for="box in own.harm" :key="box" class="tag" :class="levelOfBox(box) === 'temp' ? 'mixed' : 'bad'"
      >{{ SIGNS[levelOfBox(box)] }}{{ boxName(box, who) }}</span
    >
    <bdi v-if="own.doing" class="doing">{{ own.doing }}</bdi>
  </template>
</template>

<style scoped>
.doing {
  width: 100%;
  font-family: var(--title);
}
</style>
