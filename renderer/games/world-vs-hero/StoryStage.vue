<script setup lang="ts">
import { BookOpen, Download, Map as MapIcon, Plus, RotateCcw } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import type { SceneView } from '#shared/table/scenes';
import { act } from '../../app/client';
import { useView } from '../../app/view';
import { useStage } from '../../table/stage';
import EmptyState from '../../ui/EmptyState.vue';
import SegmentedControl from '../../ui/SegmentedControl.vue';
import WarningList from '../../ui/WarningList.vue';
import { useNewAdventure } from './actions';
import DeclarePanel from './DeclarePanel.vue';
import EntryTable from './EntryTable.vue';
import MadeScene from './MadeScene.vue';
import OpenRound from './OpenRound.vue';
import { usePlay } from './play';
import SceneTools from './SceneTools.vue';
import TableauFelt from './TableauFelt.vue';

defineProps<{ scene: SceneView }>();
const [stage, view, newAdventure] = [useStage(), useView(), useNewAdventure()];
const { table, here, picked, asked } = usePlay();

const TABS = [
  ['tableau', 'In this Tableau'],
  ['list', 'Whole list'],
  ['round', 'This round'],
  ['scene', 'Scene'],
] as const;
const tab = ref<(typeof TABS)[number][0]>('tableau');
// The table's keys open boxes that are all on this tab.
watch(
  () => stage.prompt,
  (prompt) => prompt && prompt !== 'line' && prompt !== 'note' && (tab.value = 'scene'),
  { immediate: true },
);
watch(
  () => picked.value?.card,
  (card) => card && tab.value === 'scene' && (tab.value = 'tableau'),
);

const last = computed(() => table.value?.scenes.at(-1));
const opening = computed(() => table.value?.next && (table.value.turn === null || asked.value === 'round'));
</script>

<template>
  <template v-if="table">
    <TableauFelt v-if="table.round > 0" :table="table" />
    <DeclarePanel v-if="picked" :table="table" />
    <section v-else-if="last" class="panel last" aria-label="Last scene">
      <MadeScene :key="last.line" :table="table" :scene="last" :index="table.scenes.length - 1" latest />
    </section>
    <OpenRound v-if="opening && table.next" :key="table.round" :table="table" :next="table.next" />
    <section v-else-if="table.over" class="panel row" aria-label="The end">
      <BookOpen class="muted" />
      <h2 class="grow clip">The end of {{ table.name }}</h2>
      <button class="button" @click="act('world-vs-hero.bringToTable', { id: table.id, afresh: true })">
        <RotateCcw /> Play it again
      </button>
      <button class="button now" @click="view.dialog = { name: 'export' }">
        <Download /> Export the story
      </button>
    </section>
    <WarningList v-if="!opening && !view.veiled" :warnings="table.warnings" />

    <section v-if="table.round > 0" class="panel stack lower" aria-label="Location">
      <header class="row">
        <h2 class="grow clip">{{ here?.name ?? 'No location' }}</h2>
        <SegmentedControl v-model="tab" label="What to show" :options="TABS" />
      </header>
      <div class="stack scroll grow">
        <SceneTools v-if="tab === 'scene'" :scene="scene" />
        <ol v-else-if="tab === 'round'" class="story">
          <li v-for="(one, index) in table.scenes" :key="one.line">
            <MadeScene :table="table" :scene="one" :index="index" />
          </li>
          <li v-if="table.scenes.length === 0" class="muted">This round’s Action Scenes will be here.</li>
        </ol>
        <p v-else-if="view.veiled" class="muted">The Conflict List is hidden.</p>
        <EntryTable v-else-if="here" :table="table" :location="here" :all="tab === 'list'" />
      </div>
    </section>
    <SceneTools v-else-if="tab === 'scene'" :scene="scene" />
  </template>

  <template v-else-if="table === null">
    <section class="panel stack grow">
      <EmptyState
        :icon="MapIcon"
        title="No adventure is on the table"
        text="An adventure has heroes, and locations with their Conflict Lists. Names are enough to begin."
      >
        <button class="button now" @click="newAdventure"><Plus /> New adventure</button>
        <a class="button" href="#/adventures">Choose one</a>
      </EmptyState>
    </section>
    <SceneTools v-if="tab === 'scene'" :scene="scene" beside-queue />
  </template>
</template>

<style scoped>
h2 {
  font-size: 17px;
}

.last {
  padding-block: 8px;
}

.lower {
  flex: 1 0 150px;
  gap: 6px;
  padding-block: 8px;
}

.story li + li {
  margin-top: 6px;
  padding-top: 6px;
  border-top: 1px solid var(--line);
}
</style>
