<script setup lang="ts">
import { duration } from '#shared/games/action-points/terms';
import type { SceneView } from '#shared/table/scenes';
import SpotlightPanel from '../../table/spotlight/SpotlightPanel.vue';
import { useStage } from '../../table/stage';
import ApPips from './controls/ApPips.vue';
import { useCreatures } from './creatures';

defineProps<{ scene: SceneView }>();
const [creatures, stage] = [useCreatures(), useStage()];

/** Past this many rows, a pack's members show a figure each, side by side. */
const ROOM = 12;
</script>

<template>
  <SpotlightPanel v-if="!creatures.state?.fight" :scene="scene" />
  <SpotlightPanel v-else :scene="scene">
    <template #round>
      Round {{ creatures.state.fight.round }} · {{ duration(creatures.state.fight.seconds) }}
    </template>
    <template #top>
      <p class="muted tiny figures" aria-hidden="true">
        <span class="spot">●</span> spendable ○ reserved <span class="mixed">◆</span> set aside
      </p>
    </template>
    <template #state="{ who }">
      <span v-if="stage.spotlight?.skipped.includes(who.id)" class="muted">skipped</span>
      <template v-for="one in [creatures.find(who.id) ?? []].flat()" v-else :key="one.id"
        ><span v-if="one.status !== 'conscious'" class="bad">{{ one.status }}</span
        ><ApPips v-else-if="one.ap" :ap="one.ap" :name="one.name"
      /></template>
    </template>
    <template #detail="{ who }">
      <div v-if="who.kind === 'group'" :class="{ packed: creatures.all.length > ROOM }">
        <div v-for="one in creatures.inSlot(who.id)" :key="one.id" class="row tight">
          <bdi class="clip grow muted name">{{ one.name }}</bdi>
          <span v-if="one.status !== 'conscious'" class="bad figures" :title="`${one.name}: ${one.status}`">
            {{ one.status === 'dead' ? 'dead' : 'out' }}
          </span>
          <ApPips v-else-if="one.ap" :ap="one.ap" :name="one.name" />
        </div>
      </div>
    </template>
  </SpotlightPanel>
</template>

<style scoped>
.packed {
  display: flex;
  flex-wrap: wrap;
  gap: 0 6px;
}

.packed .name,
.packed :deep(i:not(:last-child)) {
  display: none;
}

.packed :deep(b) {
  min-width: 0;
}
</style>
