<script setup lang="ts">
import { act } from '../../../core/client';
import { useStage } from '../../../table/stage';
import { useLastResult } from '../last-result';
import { usePlay } from '../play';
import PlayDialog from './PlayDialog.vue';

const [stage, play, { pick }] = [useStage(), usePlay(), useLastResult()];

const ROUTES = [
  ['perilous', 'Perilous, and known', 'Each Protagonist rolls once, and the table votes after each.'],
  ['vague', 'On vague directions', 'The same, with Disadvantage for everyone.'],
  ['safe', 'Safe', 'No rolls. Days of travel end in a Long Rest.'],
] as const;

const setOut = (route: (typeof ROUTES)[number][0]) =>
  act('fantasy-world.journey', { route }, () => {
    play.open(route === 'safe' ? { name: 'rest', arrival: true } : null);
    if (route !== 'safe') pick('journey', [stage.actor, ...stage.cast].find((who) => who?.kind === 'pc')?.id);
  });
const keys = Object.fromEntries(ROUTES.map(([route], index) => [index + 1, () => setOut(route)]));
</script>

<template>
  <PlayDialog title="Journey" :width="480" :keys="keys">
    <p class="muted">What is the route like?</p>
    <button
      v-for="([route, name, text], index) in ROUTES"
      :key="route"
      class="panel option field fw-card"
      @click="setOut(route)"
    >
      <b class="row">{{ name }} <kbd class="muted">{{ index + 1 }}</kbd></b>
      <span class="small muted">{{ text }}</span>
    </button>
  </PlayDialog>
</template>
