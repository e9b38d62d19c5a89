<script setup lang="ts">
import { BookOpenText, Copy, Play, Swords, Trash2 } from '@lucide/vue';
import { useRouter } from 'vue-router';
import type { SceneView } from '#shared/table/scenes';
import { act, useRead } from '../../core/client';
import { editing } from '../../core/edits';
import { goUnlessMoved } from '../../core/go-to';
import { useOpenNew } from '../../core/selection';
import { useView } from '../../core/view';
import DropMenu from '../../ui/DropMenu.vue';
import IconButton from '../../ui/IconButton.vue';
import RecordHeading from '../../ui/RecordHeading.vue';
import WaitingCreatures from '../bestiary/WaitingCreatures.vue';
import ClockSection from '../clocks/ClockSection.vue';
import FolderPicker from '../folders/FolderPicker.vue';
import { useGameParts } from '../game-parts';
import ListSection from '../lists/ListSection.vue';
import MarkdownEditor from '../notes/MarkdownEditor.vue';
import MentionedIn from '../notes/MentionedIn.vue';
import SceneNotes from '../notes/SceneNotes.vue';
import { useOpenReader } from '../reader/actions';
import NameToggle from './NameToggle.vue';
import SceneCast from './SceneCast.vue';
import ScenePicture from './ScenePicture.vue';

const props = defineProps<{ scene: SceneView }>();
const [router, view, openNew] = [useRouter(), useView(), useOpenNew('scenes')];
const { id } = props.scene;
const { sceneClocks } = useGameParts();

const openReader = useOpenReader();
const waiting = useRead('bestiary.waiting', () => ({ scene: id }));

const TEXTS = [
  { field: 'readAloud', label: 'Read aloud', hint: 'What the players see and hear as it opens' },
  {
    field: 'notes',
    label: 'GM notes',
    hint: 'What is really going on. Type [[ to link to anything. 2d6 rolls at a click.',
  },
] as const;
const texts = useRead('reader.sceneTexts', () => ({ id }));
const fields = editing('scenes.update', { id });

function stage() {
  const go = goUnlessMoved(router);
  return act('scenes.stage', { id }, () => go({ name: 'run' }));
}

const menu = [
  { label: 'Duplicate', icon: Copy, run: () => openNew(act('scenes.duplicate', { id })) },
  { label: 'Remove', icon: Trash2, run: () => act('scenes.remove', { id }) },
];
</script>

<template>
  <RecordHeading :record="scene" :rename="(name) => act('scenes.update', { id, name })">
    <NameToggle :scene="scene" />
    <FolderPicker :record="scene" />
    <IconButton :icon="BookOpenText" label="Read it on Run" @click="openReader({ kind: 'scene', id })" />
    <button class="button" @click="view.dialog = { name: 'rehearsal', scene: id }">
      <Swords /> Rehearse
    </button>
    <button class="button" :class="{ now: !scene.onStage }" @click="stage">
      <Play /> {{ scene.onStage ? 'Go to the stage' : 'Put on stage' }}
    </button>
    <DropMenu :items="menu" label="More" />
  </RecordHeading>
  <div class="columns">
    <div v-for="{ field, label, hint } in TEXTS" :key="field" class="field text">
      <h2 class="eyebrow">{{ label }}</h2>
      <MarkdownEditor
        v-if="texts"
        :value="texts[field].markdown"
        :label="label"
        :placeholder="hint"
        :save="fields.at(field).text()"
      />
    </div>
    <div class="stack">
      <SceneCast :scene="scene" />
      <section v-if="waiting?.length" class="field" aria-label="Creatures">
        <h2 class="eyebrow">Creatures, to bring on from the reader</h2>
        <WaitingCreatures :scene="id" :waiting="waiting" prep />
      </section>
    </div>
    <div class="stack">
      <ScenePicture :scene="scene" />
      <ListSection :scene="scene" prep />
      <component :is="sceneClocks" v-if="sceneClocks" :scene="scene" />
      <ClockSection v-else :scene="scene" prep />
      <SceneNotes :scene="scene.id" />
      <MentionedIn :id="scene.id" />
    </div>
  </div>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 16px 28px;
}

.text {
  min-height: 170px;
  max-height: 62vh;
}

.text > .editor {
  flex: 1;
  min-height: 0;
}

.stack {
  gap: 16px;
}
</style>
