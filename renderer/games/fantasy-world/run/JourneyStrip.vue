<script setup lang="ts">
import { computed } from 'vue';
import type { StageView } from '#shared/games/fantasy-world/views';
import { act } from '../../../core/client';
import { useStage } from '../../../table/stage';
import KeyedChips from '../../../ui/KeyedChips.vue';
import { useLastResult } from '../last-result';
import { usePlay } from '../play';

const props = defineProps<{ journey: NonNullable<StageView['journey']> }>();
const [stage, play, { pick }] = [useStage(), usePlay(), useLastResult()];
const travellers = computed(() =>
  stage.cast
    .filter(({ kind }) => kind === 'pc')
    .map(({ id, name }) => ({
      label: name,
      taken: props.journey.rolled.includes(id),
      run: () => pick('journey', id),
    })),
);
const VOTES = {
  go: ['All go', 'The next one rolls, or they arrive'],
  stay: ['All stay', 'They stop, and the World reacts'],
  split: ['Split vote', 'They stop for a Long Rest'],
};

const vote = (vote: keyof typeof VOTES) =>
  act('fantasy-world.vote', { vote }, ({ next }) => {
    if (next === 'roll') travellers.value.find(({ taken }) => !taken)?.run();
    else play.move = undefined;
    if (next === 'rest' || next === 'arrival') play.open({ name: 'rest', arrival: next === 'arrival' });
    if (next === 'reaction') play.open({ name: 'reaction' });
  });
</script>

<template>
  <div class="row wrap tight">
    <KeyedChips label="Journey" caption="Journey" :chips="travellers" />
    <span class="small muted at-end">After each roll:</span>
    <button
      v-for="([label, hint], one) in VOTES"
      :key="one"
      class="button small"
      :class="{ strong: journey.voting && one === 'go' }"
      :title="hint"
      @click="vote(one)"
    >
      {{ label }}
    </button>
  </div>
</template>
