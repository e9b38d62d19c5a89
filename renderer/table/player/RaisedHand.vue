<script setup lang="ts">
import { Hand } from '@lucide/vue';
import { computed } from 'vue';
import type { Named } from '#shared/records';
import { act } from '../../core/client';
import { usePlayers } from './players';

/** Shows only while someone's hand is up, numbered if others are too. A click lowers it. */
const props = defineProps<{ who: Named }>();
const players = usePlayers();
const place = computed(() => players.hands.findIndex(({ id }) => id === props.who.id) + 1);
const label = computed(() => `${props.who.name} has a hand up. Lower it`);
</script>

<template>
  <button
    v-if="place"
    class="row small raised"
    :aria-label="label"
    :title="label"
    @click="act('players.lowerHand', { id: who.id })"
  >
    <Hand /><template v-if="players.hands.length > 1">{{ place }}</template><slot />
  </button>
</template>

<style scoped>
.raised {
  flex: none;
  gap: 2px;
  max-width: 100%;
  height: 24px;
  padding: 0 6px;
  border-radius: 12px;
  background: var(--mixed);
  color: var(--bg);
  font-weight: 700;
}

.lucide {
  transform-origin: bottom;
  animation: wave 0.3s 6 alternate ease-in-out;
}

@keyframes wave {
  to {
    rotate: 25deg;
  }
}
</style>
