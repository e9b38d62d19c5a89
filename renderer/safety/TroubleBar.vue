<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue';
import { computed, watch } from 'vue';
import { chooseCampaign } from '../app/campaigns';
import { act, saveAgain, useRead } from '../app/client';
import { useMirror } from '../app/mirror';
import { useUnsaved } from '../app/unsaved';
import { useView } from '../app/view';

/** Stays across the top for as long as anything is not being saved, with the ways to carry on. */
const [view, mirror, unsaved] = [useView(), useMirror(), useUnsaved()];
const safety = useRead('campaign.safety');
const cause = computed(() => (mirror.connected ? safety.value?.trouble?.cause : undefined));

const message = computed(() => {
  if (mirror.linkTrouble) return mirror.linkTrouble;
  if (safety.value?.trouble) return safety.value.trouble.message;
  return unsaved.waiting.length > 0 ? 'Some of what you typed is not saved.' : safety.value?.backupFailure;
});

// Each of these is a sign that what failed may work now.
watch(
  () => [unsaved.campaign, mirror.connected, cause.value],
  () => unsaved.campaign && mirror.connected && !cause.value && saveAgain(),
  { immediate: true },
);

async function tryAgain() {
  if (cause.value) await act('campaign.touch', {});
  else await saveAgain();
}
</script>

<template>
  <div v-if="message" class="row trouble-bar" role="alert">
    <TriangleAlert class="bad" />
    <p class="grow">{{ message }}</p>
    <button v-if="unsaved.waiting.length > 0" class="button small" @click="view.dialog = { name: 'unsaved' }">
      Your typing is kept
    </button>
    <button
      v-if="cause === 'unwritable' || (mirror.connected && !cause && unsaved.waiting.length > 0)"
      class="button small"
      @click="tryAgain"
    >
      Try again
    </button>
    <button v-if="cause === 'missing'" class="button small" @click="chooseCampaign">Find it</button>
    <button
      v-if="cause === 'missing' || cause === 'unwritable'"
      class="button small strong"
      @click="view.dialog = { name: 'copy', carryOn: true }"
    >
      Carry on in a copy
    </button>
    <button v-else-if="cause" class="button small strong" @click="view.dialog = { name: 'backups' }">
      Restore a backup
    </button>
  </div>
</template>

<style scoped>
.trouble-bar {
  flex: none;
  padding: 6px var(--gap) 6px 24px;
  border-bottom: 1px solid var(--bad);
  background: color-mix(in srgb, var(--bad) 14%, var(--bg));
}
</style>
