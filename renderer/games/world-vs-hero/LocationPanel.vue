<script setup lang="ts">
import { Pencil } from '@lucide/vue';
import { storeToRefs } from 'pinia';
import { watch } from 'vue';
import type { AdventureView } from '#shared/games/world-vs-hero/views';
import type { SceneView } from '#shared/table/scenes';
import { useView } from '../../core/view';
import ReadButton from '../../table/reader/ReadButton.vue';
import { useStage } from '../../table/stage';
import SegmentedControl from '../../ui/SegmentedControl.vue';
import EntryTable from './EntryTable.vue';
import MadeScene from './MadeScene.vue';
import { usePlay } from './play';
import SceneTools from './SceneTools.vue';

/** Where the round is played: its Conflict List, the story so far, and the scene that stands for it. */
defineProps<{ table: AdventureView; scene: SceneView }>();
const [stage, view] = [useStage(), useView()];
const { here, tab } = storeToRefs(usePlay());

const TABS = [
  ['tableau', 'In this Tableau'],
  ['list', 'Whole list'],
  ['round', 'This round'],
  ['scene', 'Scene and clocks'],
] as const;

// The table's keys open boxes that are all on this tab.
watch(
  () => stage.prompt,
  (prompt) => prompt && prompt !== 'line' && (tab.value = 'scene'),
  { immediate: true },
);
</script>

<template>
  <section class="panel stack play location" aria-label="Location">
    <header class="row wrap">
      <h2 class="clip grow roomy subtitle" dir="auto">{{ here?.name ?? 'No location' }}</h2>
      <a class="button small quiet" :href="`#/adventures/${table.id}`"><Pencil /> Prepare</a>
      <ReadButton v-if="tab !== 'scene'" class="quiet" />
      <SegmentedControl v-model="tab" label="What to show" :options="TABS" />
    </header>
    <div v-if="tab === 'scene'" class="stack scroll grow"><SceneTools :scene="scene" /></div>
    <ol v-else-if="tab === 'round'" class="stack tight scroll grow">
      <template v-for="(one, index) in table.scenes" :key="one.line">
        <li v-if="!one.unseen" class="divided"><MadeScene :table="table" :scene="one" :index="index" /></li>
      </template>
      <li v-if="table.scenes.length === 0" class="muted">This round’s Action Scenes will be here.</li>
    </ol>
    <p v-else-if="view.secretsHidden" class="muted">The Conflict List is hidden.</p>
    <div v-else-if="here" class="scroll grow" tabindex="0">
      <EntryTable :table="table" :location="here" :all="tab === 'list'" />
    </div>
    <p v-else class="muted">This round’s location has gone. Pick another from the World’s menu.</p>
  </section>
</template>

<style scoped>
.panel.location {
  flex: 1 0 170px;
}
</style>
