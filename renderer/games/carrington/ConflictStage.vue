<script setup lang="ts">
import { computed } from 'vue';
import type { SceneView } from '#shared/table/scenes';
import StageCast from '../../table/cast/StageCast.vue';
import ClockShelf from '../../table/clocks/ClockShelf.vue';
import ListShelf from '../../table/lists/ListShelf.vue';
import StageHeading from '../../table/scenes/StageHeading.vue';
import { castOf, useBoard } from './board';
import CastSummary from './CastSummary.vue';
import ConflictShelf from './ConflictShelf.vue';
import OpenQuestions from './OpenQuestions.vue';
import RollPanel from './RollPanel.vue';

const props = defineProps<{ scene: SceneView }>();
const board = useBoard();
const withoutGoals = computed(() => ({
  ...props.scene,
  clocks: props.scene.clocks.filter((clock) => !board.value?.goals.some(({ id }) => id === clock.id)),
}));
</script>

<template>
  <StageHeading :scene="scene" />
  <template v-if="board">
    <OpenQuestions :board="board" />
    <RollPanel v-if="board.characters.length > 0" :board="board" />
    <p v-else-if="scene.cast.length > 0" class="panel muted">
      Players make all the rolls. Press <kbd>A</kbd> to add their characters; a name is enough.
    </p>
    <StageCast :scene="scene">
      <template #summary="{ who }">
        <CastSummary
          v-for="one in castOf(board).filter(({ id }) => id === who.id)"
          :key="one.id"
          :who="one"
        />
      </template>
    </StageCast>
    <div class="board">
      <ConflictShelf :board="board" :clocks="withoutGoals.clocks" />
      <div class="panel">
        <ClockShelf :scene="withoutGoals" />
        <ListShelf :scene="scene" />
      </div>
    </div>
  </template>
</template>

<style scoped>
.board {
  display: flex;
  flex: 1 0 auto;
  flex-wrap: wrap;
  gap: var(--gap);
}

.board > * {
  flex: 1 1 280px;
  padding: 4px 8px 4px 12px;
}
</style>
