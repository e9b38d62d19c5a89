<script setup lang="ts">
import { Pin } from '@lucide/vue';
import { useSaving } from '../../app/client';
import { useView } from '../../app/view';
import PinnedNotes from '../notes/PinnedNotes.vue';
import PinPicker from '../notes/PinPicker.vue';
import { useStage } from '../stage';
import LogComposer from './LogComposer.vue';
import LogLines from './LogLines.vue';

const [saving, stage, view] = [useSaving(), useStage(), useView()];
</script>

<template>
  <section class="panel stack log" aria-label="Log">
    <header class="row">
      <h2 class="eyebrow grow">Log</h2>
      <PinPicker v-if="stage.scene && !view.veiled" :scene="stage.scene.id"
        ><button
          class="button quiet icon"
          aria-label="Pin a note to this scene"
          title="Pin a note to this scene"
        >
          <Pin /></button
      ></PinPicker>
      <span v-if="saving.pending > 0" class="muted small">Saving…</span>
      <b v-else-if="saving.failed" class="bad small">Last action not saved</b>
      <span v-else class="muted small">Saved</span>
    </header>
    <PinnedNotes v-if="stage.scene && !view.veiled" :key="stage.scene.id" :scene="stage.scene.id" />
    <LogLines :filter="{}">
      <p class="muted small">Rolls, cards, clocks and your own notes are written here as you play.</p>
    </LogLines>
    <LogComposer />
  </section>
</template>

<style scoped>
header {
  margin-block: -5px;
}

.log {
  gap: 6px;
}
</style>
