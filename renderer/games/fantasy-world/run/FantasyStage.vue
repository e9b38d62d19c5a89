<script setup lang="ts">
import type { SceneView } from '#shared/table/scenes';
import StageCast from '../../../table/cast/StageCast.vue';
import ClockShelf from '../../../table/clocks/ClockShelf.vue';
import ListShelf from '../../../table/lists/ListShelf.vue';
import StageHeading from '../../../table/scenes/StageHeading.vue';
import { useStage } from '../../../table/stage';
import GameDialogs from '../dialogs/GameDialogs.vue';
import { useMoves } from '../play';
import CastSummary from './CastSummary.vue';
import JourneyStrip from './JourneyStrip.vue';
import MoveDesk from './MoveDesk.vue';
import StageTools from './StageTools.vue';

defineProps<{ scene: SceneView }>();
const [stage, { now }] = [useStage(), useMoves()];
</script>

<template>
  <StageHeading :scene="scene">
    <template v-if="now">
      <StageTools :now="now" />
      <JourneyStrip v-if="now.journey" :journey="now.journey" />
      <MoveDesk v-if="stage.cast.length > 0" :now="now" />
    </template>
  </StageHeading>
  <StageCast class="people" :scene="scene">
    <template #summary="{ who }"><CastSummary v-if="now" :who="who" :now="now" /></template>
  </StageCast>
  <div class="below">
    <ClockShelf class="panel" :scene="scene" />
    <ListShelf class="panel" :scene="scene" />
  </div>
  <GameDialogs />
</template>

<style scoped>
/* Each row takes a second line, for its harm boxes. */
.people > :deep(ul > li) {
  flex-wrap: wrap;
  align-content: start;
  gap: 0 4px;
  padding-right: 6px;
}

.people > :deep(ul > li > button.row) {
  height: 26px;
}

.below {
  display: flex;
  flex: 1 0 auto;
  flex-wrap: wrap;
  gap: var(--gap);
}

.below > .panel {
  flex: 1 1 280px;
  padding: 4px 8px 4px 12px;
}
</style>
