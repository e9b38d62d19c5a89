<script setup lang="ts">
import { BookOpen, Download, RotateCcw } from '@lucide/vue';
import { storeToRefs } from 'pinia';
import { computed } from 'vue';
import type { SceneView } from '#shared/table/scenes';
import { act } from '../../core/client';
import { useView } from '../../core/view';
import WarningList from '../../ui/WarningList.vue';
import CardOffer from './CardOffer.vue';
import DeclarePanel from './DeclarePanel.vue';
import FirstSteps from './FirstSteps.vue';
import LocationPanel from './LocationPanel.vue';
import MadeScene from './MadeScene.vue';
import OpenRound from './OpenRound.vue';
import { usePlay } from './play';
import SceneTools from './SceneTools.vue';
import TableauCards from './TableauCards.vue';

defineProps<{ scene: SceneView }>();
const view = useView();
const { table, picked, asked, side } = storeToRefs(usePlay());

const last = computed(() => table.value?.scenes.at(-1));
const opening = computed(() => table.value?.next && (table.value.turn === null || asked.value === 'round'));
</script>

<template>
  <template v-if="table">
    <TableauCards v-if="table.round > 0" :table="table" />
    <DeclarePanel v-if="picked" :key="picked.card" :table="table" />
    <template v-else>
      <section v-if="last && !last.unseen" class="panel play" aria-label="Last scene">
        <MadeScene :key="last.line" :table="table" :scene="last" :index="table.scenes.length - 1" latest />
      </section>
      <section v-if="table.turn && !opening" class="panel row wrap play" aria-label="Turn">
        <p v-if="side === 'world'">
          <b>The World’s turn.</b>{{ ' ' }}
          <span class="muted"
            >Pick a card: its number picks an entry{{ view.secretsHidden ? '' : ' below' }}.</span
          >
        </p>
        <template v-else>
          <p><b>The heroes’ turn.</b> <span class="muted">Pick a card.</span></p>
          <CardOffer v-for="({ card }, index) in table.tableau" :key="card" :card="card" :place="index + 1" />
        </template>
      </section>
    </template>
    <OpenRound
      v-if="opening && table.next"
      :key="`${table.id} ${table.round}`"
      :table="table"
      :next="table.next"
    />
    <section v-else-if="table.over" class="panel row wrap play" aria-label="The end">
      <BookOpen class="muted" />
      <h2 class="clip grow roomy subtitle">The end of {{ table.name }}</h2>
      <button class="button" @click="act('world-vs-hero.bringToTable', { id: table.id, afresh: true })">
        <RotateCcw /> Play it again
      </button>
      <button class="button now" @click="view.dialog = { name: 'export' }">
        <Download /> Export the story
      </button>
    </section>
    <WarningList v-if="!opening && !view.secretsHidden" :warnings="table.warnings" />
    <LocationPanel v-if="table.round > 0" :table="table" :scene="scene" />
    <SceneTools v-else :scene="scene" />
  </template>

  <template v-else-if="table === null">
    <FirstSteps />
    <SceneTools :scene="scene" beside-queue />
  </template>
</template>
