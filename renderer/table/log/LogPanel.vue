<script setup lang="ts">
import { useSaving } from '../../app/client';
import LogComposer from './LogComposer.vue';
import LogLines from './LogLines.vue';

const saving = useSaving();
</script>

<template>
  <section class="panel stack log" aria-label="Log">
    <header class="row">
      <h2 class="eyebrow grow">Log</h2>
      <span v-if="saving.pending > 0" class="muted small">Saving…</span>
      <b v-else-if="saving.failed" class="bad small">Last action not saved</b>
      <span v-else class="muted small">Saved</span>
    </header>
    <LogLines :filter="{}">
      <p class="muted small">Rolls, cards, clocks and your own notes are written here as you play.</p>
    </LogLines>
    <LogComposer />
  </section>
</template>

<style scoped>
.log {
  gap: 6px;
}
</style>
