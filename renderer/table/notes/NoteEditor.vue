<script setup lang="ts">
import { Pin, Printer, Trash2 } from '@lucide/vue';
import { useLocalStorage } from '@vueuse/core';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { inReadingOrder } from '#shared/table/folder-tree';
import type { NoteView } from '#shared/table/notes';
import { act, ask, useRead, valueOf } from '../../core/client';
import type { Direct } from '../../core/edited-only';
import { editing } from '../../core/edits';
import IconButton from '../../ui/IconButton.vue';
import PickerPopover from '../../ui/PickerPopover.vue';
import RemovableChip from '../../ui/RemovableChip.vue';
import RecordHeading from '../../ui/RecordHeading.vue';
import SegmentedControl from '../../ui/SegmentedControl.vue';
import { ticked } from '../../ui/ticked';
import FolderPicker from '../folders/FolderPicker.vue';
import { filedChoices } from '../folders/folders';
import GiveHandout from './GiveHandout.vue';
import MarkdownEditor from './MarkdownEditor.vue';
import MentionedIn from './MentionedIn.vue';
import NoteText from './NoteText.vue';
import ShowHandout from './ShowHandout.vue';

const props = defineProps<{ note: NoteView }>();
const router = useRouter();
const { id } = props.note;
const update = (changes: Omit<Direct<'notes.update'>, 'id'>) => act('notes.update', { id, ...changes });

const VIEWS = [
  ['write', 'Write'],
  ['both', 'Both'],
  ['read', 'Read'],
] as const;
const STYLES = [
  ['plain', 'Plain'],
  ['letter', 'Letter'],
  ['poster', 'Poster'],
] as const;
const sides = useLocalStorage<string>('note-view', 'both');

const scenes = useRead('scenes.all');
const pinnedTo = computed(() => scenes.value?.filter((scene) => props.note.scenes.includes(scene.id)));
const sceneChoices = async (name: string) =>
  filedChoices(
    inReadingOrder(valueOf(await ask('folders.contents', { kinds: ['scene'] })) ?? []),
    name,
    (scene) => act('notes.pin', { id, scene: scene.id }),
  );
</script>

<template>
  <RecordHeading :record="note" :rename="(name) => update({ name })">
    <SegmentedControl v-model="sides" label="View" :options="VIEWS" />
    <ShowHandout v-if="note.handout" :id="id" />
    <button class="button" @click="router.push(`/print/${note.handout ? 'handouts' : 'notes'}/${id}`)">
      <Printer /> Print
    </button>
    <IconButton :icon="Trash2" label="Remove the note" @click="act('notes.remove', { id })" />
  </RecordHeading>
  <div class="row wrap facts">
    <label class="check figures"
      ><input type="checkbox" :checked="note.handout" @change="update({ handout: ticked($event) })" />
      Handout</label
    >
    <SegmentedControl
      v-if="note.handout"
      :model-value="note.style"
      label="Style"
      :options="STYLES"
      @update:model-value="update({ style: $event })"
    />
    <GiveHandout v-if="note.handout" :note="note" />
    <span class="grow" />
    <FolderPicker :record="note" />
    <RemovableChip
      v-for="scene in pinnedTo"
      :key="scene.id"
      :label="`Unpin from ${scene.name}`"
      @remove="act('notes.pin', { id, scene: scene.id, pinned: false })"
    >
      <Pin /> <bdi class="clip">{{ scene.name }}</bdi>
    </RemovableChip>
    <PickerPopover label="Which scene?" :choices="sceneChoices" none="No scene matches.">
      <button class="button small quiet"><Pin /> Pin to a scene</button>
    </PickerPopover>
  </div>
  <div class="sides grow">
    <MarkdownEditor
      v-if="sides !== 'read'"
      :value="note.text"
      label="Text, in Markdown"
      :save="editing('notes.update', { id }).at('text').text()"
    />
    <NoteText v-if="sides !== 'write'" class="preview" :note="note" />
  </div>
  <MentionedIn :id="id" />
</template>

<style scoped>
.row.facts {
  gap: 6px 12px;
  min-height: 31px;
  margin-block: -10px -6px;
}

.sides {
  display: grid;
  grid-template-rows: minmax(0, 1fr);
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 24px;
  min-height: 0;
}

.preview {
  max-width: 760px;
  font-size: 15px;
}
</style>
