<script setup lang="ts">
import type { SceneView } from '#shared/table/scenes';
import CardTableau from '../../table/cards/CardTableau.vue';
import StageCast from '../../table/cast/StageCast.vue';
import ClockShelf from '../../table/clocks/ClockShelf.vue';
import ListShelf from '../../table/lists/ListShelf.vue';
import StageHeading from '../../table/scenes/StageHeading.vue';

defineProps<{ scene: SceneView }>();
</script>

<template>
  <StageHeading :scene="scene" />
  <CardTableau :scene="scene.id" />
  <StageCast :scene="scene" />
  <div class="shelves">
    <ClockShelf class="panel" :scene="scene" />
    <ListShelf class="panel" :scene="scene" />
  </div>
</template>

<style scoped>
.shelves {
  display: grid;
  flex: 1 0 auto;
  grid-template-columns: repeat(auto-fit, minmax(280px, 1fr));
  gap: var(--gap);
}

.shelves > .panel {
  padding: 6px 8px 6px 12px;
}
</style>
