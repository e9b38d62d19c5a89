<script setup lang="ts">
import type { SceneView } from '#shared/table/scenes';
import ClockSection from '../clocks/ClockSection.vue';
import ListSection from '../lists/ListSection.vue';

/** The clocks and the lists of the scene on stage, side by side. On a `crowded` stage, an empty one does not explain itself. */
defineProps<{ scene: SceneView; crowded?: boolean }>();
</script>

<template>
  <div class="sections" :class="{ crowded }">
    <ClockSection class="panel" :scene="scene" />
    <ListSection class="panel" :scene="scene" />
  </div>
</template>

<style scoped>
.sections {
  display: grid;
  flex: 1 0 auto;
  grid-template-columns: repeat(auto-fit, minmax(280px, 1fr));
  gap: var(--gap);
}

.sections > .panel {
  padding: 6px 8px 6px 12px;
}

.crowded > .panel {
  padding-block: 1px;
}

.crowded > :deep(.panel > p) {
  display: none;
}
</style>
