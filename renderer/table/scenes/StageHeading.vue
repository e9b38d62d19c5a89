<script setup lang="ts">
import { Clapperboard, MessageSquareQuote, Pencil, Plus, Swords } from '@lucide/vue';
import { useRouter } from 'vue-router';
import { inReadingOrder } from '#shared/table/folder-tree';
import type { SceneView } from '#shared/table/scenes';
import { act, ask, useRead, valueOf } from '../../core/client';
import type { Choice } from '../../core/menu';
import { useReader } from '../../core/reader';
import { useView } from '../../core/view';
import EditableText from '../../ui/EditableText.vue';
import IconButton from '../../ui/IconButton.vue';
import PickerPopover from '../../ui/PickerPopover.vue';
import { filedChoices } from '../folders/folders';
import NoteText from '../notes/NoteText.vue';
import ReadButton from '../reader/ReadButton.vue';
import { usePrompt } from '../stage';
import NameToggle from './NameToggle.vue';

const props = defineProps<{ scene: SceneView }>();
const [router, view, changing] = [useRouter(), useView(), usePrompt('scene')];
const { id } = props.scene;
const reader = useReader();

/** The start of the scene's texts, while the reader is not there to show the whole. */
const texts = useRead('reader.sceneTexts', () =>
  !reader.open && (props.scene.readAloud || props.scene.notes) ? { id } : null,
);

async function scenes(name: string): Promise<Choice[]> {
  const all = inReadingOrder(valueOf(await ask('folders.contents', { kinds: ['scene'] })) ?? []);
  // The scenes after this one come first, so that Enter alone goes to the next room.
  const here = all.findIndex((one) => one.id === id);
  const others = [...all.slice(here + 1), ...all.slice(0, Math.max(0, here))];
  const known = filedChoices(others, name, (scene) => act('scenes.stage', { id: scene.id }));
  const made = {
    label: 'New scene',
    hint: name,
    icon: Plus,
    run: () => act('scenes.add', { name, folder: props.scene.folder || undefined, party: true, stage: true }),
  };
  return name ? [...known, made] : known;
}
</script>

<template>
  <header class="panel heading">
    <div class="row top">
      <p v-if="!scene.name" class="title grow muted unnamed">Its name is hidden</p>
      <EditableText
        v-else
        class="title grow name"
        :value="scene.name"
        label="Name of the scene"
        :save="(name) => act('scenes.update', { id, name })"
        lazy
        required
      />
      <NameToggle v-if="!reader.open" :scene="scene" />
      <IconButton
        :icon="Pencil"
        label="Prepare this scene"
        @click="router.push({ name: 'scenes', params: { id } })"
      />
      <button
        class="button small quiet"
        aria-label="Rehearse (Shift E)"
        title="See how a fight here is likely to go (Shift E)"
        @click="view.dialog = { name: 'rehearsal' }"
      >
        <Swords /> <span class="words">Rehearse</span>
      </button>
      <ReadButton />
      <PickerPopover
        v-model="changing"
        label="A scene, or a new name"
        :choices="scenes"
        :none="`${view.secretsHidden ? 'Your other scenes are hidden. ' : ''}Type a name to make a scene on the spot.`"
      >
        <button class="button small">
          <Clapperboard /> <span :class="{ words: !reader.open }">Change scene</span> <kbd>E</kbd>
        </button>
      </PickerPopover>
    </div>
    <div v-if="texts && scene.readAloud" class="row aloud">
      <NoteText class="grow start" :note="{ ...scene, html: texts.readAloud.html }" flowing />
      <IconButton
        :icon="MessageSquareQuote"
        label="Put the read-aloud text in the log"
        @click="act('scenes.narrate', {})"
      />
    </div>
    <div v-if="texts && scene.notes" class="row small secret notes">
      <b>GM:</b> <NoteText class="grow start" :note="{ ...scene, html: texts.notes.html }" flowing />
    </div>
    <slot />
  </header>
</template>

<style scoped>
.heading {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  flex: none;
  gap: 2px;
  padding: 6px 8px 8px 12px;
}

/* In a small window the buttons go below, and leave the name its room. */
.top {
  flex-wrap: wrap;
  justify-content: end;
  gap: 4px;
}

.top > .title {
  flex-basis: 160px;
}

.name {
  margin-left: -7px;
  font-size: 22px;
}

.unnamed {
  font-size: 18px;
}

.aloud {
  align-items: start;
  font: 15px var(--title);
}

.notes {
  align-items: baseline;
  gap: 4px;
}

.notes > b {
  flex: none;
}

.heading .start :deep(.page) {
  display: -webkit-box;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
  max-height: 3.3lh;
  overflow: hidden;
  line-height: 1.4;
}

.heading .start :deep(.page > *) {
  margin: 0;
  font-size: inherit;
}

/* On a narrow stage the name needs the room more. Beside the reader there is no Read button, which leaves some. */
@container stage (width < 520px) {
  .name {
    font-size: 18px;
  }

  .words {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
}
</style>
