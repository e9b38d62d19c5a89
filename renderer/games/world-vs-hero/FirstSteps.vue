<script setup lang="ts">
import { Map as MapIcon, Plus } from '@lucide/vue';
import { oneAtATime } from '../../core/actions';
import { useRead } from '../../core/client';
import EmptyState from '../../ui/EmptyState.vue';
import KeyButton from '../../ui/KeyButton.vue';
import { useNewAdventure } from './actions';

/** What Run shows while no adventure is on the table. */
const adventures = useRead('world-vs-hero.adventures');
const [newAdventure, once] = [useNewAdventure(), oneAtATime()];
const make = () => once(newAdventure);
</script>

<template>
  <section class="panel stack grow" aria-label="First steps">
    <EmptyState
      :icon="MapIcon"
      title="Start with an adventure"
      text="Add the heroes and a location or two, and deal round 1. The World and the heroes then take turns to pick a card and tell a scene. Names are enough to begin."
    >
      <KeyButton class="now" label="Make an adventure" keys="Enter" :icon="Plus" :run="make"
        ><Plus /> New adventure</KeyButton
      >
      <a v-if="adventures?.length" class="button" href="#/adventures">Choose one</a>
    </EmptyState>
  </section>
</template>
