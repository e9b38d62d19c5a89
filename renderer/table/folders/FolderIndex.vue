<script setup lang="ts">
import { useSessionStorage } from '@vueuse/core';
import { computed, nextTick, ref, useTemplateRef, watch, watchEffect } from 'vue';
import { folderName, isWithin, pathsDownTo, tidyFolder } from '#shared/table/folder-paths';
import { type Folder, treeOf } from '#shared/table/folder-tree';
import type { FiledRecord } from '#shared/table/folders';
import { act } from '../../core/client';
import { useGoTo } from '../../core/go-to';
import ShowMore from '../../ui/ShowMore.vue';
import FolderRow from './FolderRow.vue';
import { FILED_ICONS } from './folders';

/** Scenes, notes or maps in their folders. A line is moved by dragging it. With `allOpen`, no folder is shut. */
const props = defineProps<{ label: string; items: FiledRecord[]; picked?: string; allOpen?: boolean }>();
const [goTo, nav] = [useGoTo(), useTemplateRef<HTMLElement>('nav')];

/** With no more than this many things, the folders start open. */
const FEW = 20;
const PAGE = 250;
const opened = useSessionStorage<Partial<Record<string, boolean>>>('open-folders', {});
// This is settled once, so that adding something does not shut the folders.
const firstCount = ref(0);
watchEffect(() => (firstCount.value ||= props.items.length));
const isOpen = (path: string) => props.allOpen || (opened.value[path] ?? firstCount.value <= FEW);

type Line = { depth: number; path: string } & (
  | { item: FiledRecord; folder?: never }
  | { folder: Folder<FiledRecord>; item?: never }
);
const linesOf = ({ path, items, folders }: Folder<FiledRecord>, depth: number): Line[] => [
  ...items.map((item) => ({ depth, path, item })),
  ...folders.flatMap((folder) => [
    { depth, path: folder.path, folder },
    ...(isOpen(folder.path) ? linesOf(folder, depth + 1) : []),
  ]),
];
const tree = computed(() => treeOf(props.items));
const lines = computed(() => linesOf(tree.value, 0));
const more = ref(0);
const limit = computed(
  () => PAGE + more.value + lines.value.findIndex(({ item }) => item?.id === props.picked),
);

function reveal(folder: string) {
  for (const path of pathsDownTo(folder)) opened.value[path] = true;
}

// What is picked is brought into sight, wherever it goes.
watch(
  [() => props.picked, () => props.items.find(({ id }) => id === props.picked)?.folder],
  async ([, folder = '']) => {
    reveal(folder);
    await nextTick();
    nav.value?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  },
  { immediate: true },
);

function moveFolder(from: string, to: string) {
  if (isOpen(from)) reveal(to);
  return act('folders.move', { from, to: tidyFolder(to) });
}

let dragged: Line | undefined;
/** The folder that the dragged line would go to. */
const target = ref<string>();
function draggedOver(event: DragEvent, path: string) {
  if (!dragged) return;
  event.stopPropagation();
  target.value = dragged.folder && isWithin(path, dragged.path) ? undefined : path;
  if (target.value !== undefined) event.preventDefault();
}

function dropped() {
  const [line, folder] = [dragged, target.value];
  if (!line || folder === undefined) return;
  if (line.item) void act('folders.put', { ids: [line.item.id], folder });
  else void moveFolder(line.path, `${folder}/${folderName(line.path)}`);
}

function dragging(line?: Line) {
  dragged = line;
  target.value = undefined;
}
</script>

<template>
  <nav
    ref="nav"
    :class="{ target: target === '' }"
    :aria-label="label"
    @dragover="draggedOver($event, '')"
    @drop.prevent="dropped"
  >
    <div
      v-for="line in lines.slice(0, limit)"
      :key="line.item?.id ?? line.path"
      :class="{ target: line.folder && line.path === target }"
      :style="{ marginInlineStart: `${Math.min(line.depth, 6) * 14}px` }"
      draggable="true"
      @dragstart="dragging(line)"
      @dragend="dragging()"
      @dragover="draggedOver($event, line.path)"
    >
      <FolderRow
        v-if="line.folder"
        :folder="line.folder"
        :model-value="isOpen(line.path)"
        :move="(to) => moveFolder(line.path, to)"
        @update:model-value="opened[line.path] = $event"
      />
      <a
        v-else
        class="option"
        :href="`#/${line.item.kind === 'note' ? 'notes' : 'scenes'}/${line.item.id}`"
        :aria-current="line.item.id === picked ? 'page' : undefined"
        draggable="false"
        @click.prevent="goTo(line.item)"
      >
        <component :is="FILED_ICONS[line.item.kind]" class="muted" />
        <bdi class="clip grow">{{ line.item.name }}</bdi>
        <span v-if="line.item.mark === 'onStage'" class="chip now">On stage</span>
        <span v-else-if="line.item.mark" class="chip muted">Handout</span>
      </a>
    </div>
    <ShowMore v-if="lines.length > limit" @more="more += PAGE" />
  </nav>
</template>

<style scoped>
.target {
  border-radius: 7px;
  outline: 2px dashed var(--mixed);
  outline-offset: -2px;
}
</style>
