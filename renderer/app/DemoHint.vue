<script setup lang="ts">
import { X } from '@lucide/vue';
import { useLocalStorage } from '@vueuse/core';
import { useRead } from '../core/client';
import IconButton from '../ui/IconButton.vue';

/** In a demo, names the next step. `campaign` is the id of the one that is open. */
const props = defineProps<{ campaign: string }>();
const putAway = useLocalStorage<string[]>('hintsPutAway', []);
const hint = useRead('campaign.hint', () => (putAway.value.includes(props.campaign) ? null : {}));
</script>

<template>
  <aside v-if="hint" class="panel row hint" aria-label="Next step">
    <p class="grow" aria-live="polite">
      <b class="eyebrow">Try this</b>
      <!-- Every second part stood in square brackets, and is a key. -->
      <template v-for="(part, place) in hint.split(/\[([^\]\s]+)\]/)" :key="place"
        ><kbd v-if="place % 2">{{ part }}</kbd><template v-else>{{ part }}</template></template
      >
    </p>
    <IconButton :icon="X" label="Put the hints away" @click="putAway = [...putAway, campaign]" />
  </aside>
</template>

<style scoped>
.hint {
  flex: none;
  align-items: start;
  gap: 4px;
  padding: 8px 6px 8px 12px;
  border-color: var(--mixed);
  font-size: 13px;
}

.eyebrow {
  display: block;
  color: var(--mixed);
}
</style>
