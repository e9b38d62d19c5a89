<script setup lang="ts">
import type { Entry } from '#shared/games/world-vs-hero/views';
import { spokenRow } from '#shared/table/list-calls';

defineProps<{ entry: Entry }>();
</script>

<template>
  <bdi v-if="entry.creature">
    <b>{{ entry.creature.name }}</b> {{ entry.creature.description }}
    <template
      v-for="(some, label) in {
        Physical: entry.creature.physical,
        Metaphysical: entry.creature.metaphysical,
      }"
      :key="label"
    >
      <span v-if="some.length > 0">
        <i class="muted small">{{ label }}</i> {{ some.join(', ') }}{{ ' ' }}</span
      >
    </template>
    <span v-if="entry.creature.behaviour" class="muted"> · {{ spokenRow(entry.creature.behaviour) }}</span>
  </bdi>
  <bdi v-else-if="entry.text">{{ spokenRow(entry.text) }}</bdi>
  <i v-else class="muted">{{ entry.slot ? 'An empty slot' : 'Empty' }}</i>
</template>

<style scoped>
i.small {
  margin-left: 4px;
}
</style>
