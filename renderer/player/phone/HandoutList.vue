<script setup lang="ts">
import type { SeenNote } from '#shared/table/player';
import NotePage from '../parts/NotePage.vue';

defineProps<{ handouts: SeenNote[] }>();
</script>

<template>
  <details
    v-for="note in handouts"
    :key="note.name"
    class="slab"
    :class="{ paper: note.style !== 'plain' }"
    :open="handouts.length === 1"
  >
    <summary class="title" dir="auto">{{ note.name }}</summary>
    <NotePage :note="note" />
  </details>
  <p v-if="handouts.length === 0" class="muted">Nothing yet. What the GM gives you is kept here.</p>
</template>

<style scoped>
summary {
  margin: -0.6em -0.7em;
  padding: 0.65em 0.7em;
  font-size: 18px;
}

.note-page {
  margin-top: 0.8em;
}

.note-page > :deep(h2) {
  display: none;
}
</style>
