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
      <p class="muted legend" aria-hidden="true">
        <span class="spot">●</span> spendable ○ reserved <span class="mixed">◆</span> set aside
      </p>
    </template>
    <template #state="{ who }">
      <span v-if="stage.spotlight?.skipped.includes(who.id)" class="muted small figures">skipped</span>
      <span v-else class="state">
        <template v-for="one in [creatures.find(who.id) ?? []].flat()" :key="one.id">
          <span v-if="one.status !== 'conscious'" class="bad small figures">{{ one.status }}</span>
          <ApPips v-else-if="one.ap" :ap="one.ap" :name="one.name" />
        </template>
      </span>
    </template>
    <template #detail="{ who }">
      <div v-if="who.kind === 'group'" :class="{ tight: creatures.all.length > ROOM }">
        <div v-for="one in creatures.inSlot(who.id)" :key="one.id" class="row member">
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
.legend {
  margin-top: -6px;
  font-size: 11px;
  white-space: nowrap;
}

.spot {
  color: var(--spot);
}

.state {
  flex: none;
}

.member {
  gap: 4px;
}

.tight {
  display: flex;
  flex-wrap: wrap;
  gap: 0 6px;
}

.tight .name,
.tight :deep(i:not(:last-child)) {
  display: none;
}

.tight :deep(b) {
  min-width: 0;
}
</style>
