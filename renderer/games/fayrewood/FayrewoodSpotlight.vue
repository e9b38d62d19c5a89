<script setup lang="ts">
import { Check, Repeat, Skull } from '@lucide/vue';
import { computed } from 'vue';
import { SIDE_NAMES } from '#shared/games/fayrewood/terms';
import type { SceneView } from '#shared/table/scenes';
import { act } from '../../core/client';
import SpotlightPanel from '../../table/spotlight/SpotlightPanel.vue';
import { useStage } from '../../table/stage';
import { useBoard } from './board';

defineProps<{ scene: SceneView }>();
const [board, stage] = [useBoard(), useStage()];
const conflict = computed(() => board.value?.conflict);
const declaring = computed(() => conflict.value?.phase === 'declare');
const fighters = (id: string) => board.value?.fighters.filter((fighter) => fighter.id === id) ?? [];
</script>

<template>
  <SpotlightPanel :scene="scene">
    <template v-if="conflict" #round
      >Turn {{ conflict.turn }} · {{ declaring ? 'declaring' : 'resolving' }}</template
    >
    <template v-if="declaring" #pass>
      <button
        class="button now"
        :disabled="!stage.actor"
        @click="act('fayrewood.ready', { id: stage.actor?.id })"
      >
        Next to declare <kbd>N</kbd>
      </button>
    </template>
    <template v-else-if="conflict" #pass>
      <button class="button" @click="act('spotlight.next', {})">Pass the spotlight <kbd>N</kbd></button>
    </template>
    <template v-if="conflict" #state="{ who }">
      <span v-for="{ id, dead, side, state } in fighters(who.id)" :key="id" class="row tight muted small">
        <template v-if="dead"><Skull /> dead</template>
        <template v-else>
          <template v-if="declaring && state === 'declared'"
            ><Check class="good" /><span class="unseen">declared</span></template
          >
          <template v-else-if="declaring && state === 'standing'"
            ><Repeat /><span class="unseen">has a commitment</span></template
          >
          {{ SIDE_NAMES[side].toLowerCase() }}
        </template>
      </span>
    </template>
  </SpotlightPanel>
</template>
