<script setup lang="ts">
import { ref } from 'vue';
import type { ActionScene } from '#shared/games/world-vs-hero/records';
import { WITHDRAWN } from '#shared/games/world-vs-hero/terms';
import type { AdventureView } from '#shared/games/world-vs-hero/views';
import { MAX_PASSAGE } from '#shared/limits';
import { act } from '../../core/client';
import { useForm } from '../../core/drafts';
import { asOptions } from '../../ui/options';
import PickOne from '../../ui/PickOne.vue';
import WordsBox from '../../ui/WordsBox.vue';
import { usePlay } from './play';

const { table, scene, index } = defineProps<{ table: AdventureView; scene: ActionScene; index: number }>();
const emit = defineEmits<{ done: [] }>();

const OUTCOMES = ['The scene stands', 'The scene is changed', WITHDRAWN];
const byHero = scene.side === 'world';
const people = byHero
  ? table.heroes.map(({ id, name, active }) => [id, active ? name : `${name} (out of the story)`] as const)
  : asOptions(table.worldPlayers);
const who = ref(byHero ? table.heroes.find(({ active }) => active)?.id : usePlay().here?.owner);
const { draft, sent } = useForm(`dispute.${scene.line}`, { about: '', other: '' });

async function settle(outcome: string) {
  const input = { scene: index, [byHero ? 'hero' : 'by']: who.value, about: draft.value.about || undefined };
  await act('world-vs-hero.dispute', { ...input, outcome }, () => {
    sent();
    emit('done');
  });
}
</script>

<template>
  <form class="field padded" @submit.prevent="settle(draft.other)">
    <div v-if="people.length > 0" class="row">
      <span class="eyebrow figures" aria-hidden="true">Disputed by</span>
      <PickOne v-model:value="who" label="Disputed by" :options="people" />
    </div>
    <WordsBox
      v-model="draft.about"
      label="What is disputed"
      hint="What is disputed, if you like"
      :limit="MAX_PASSAGE"
    />
    <span class="eyebrow">How the table settles it</span>
    <button v-for="outcome in OUTCOMES" :key="outcome" type="button" class="button" @click="settle(outcome)">
      {{ outcome }}
    </button>
    <div class="row">
      <WordsBox
        v-model="draft.other"
        class="grow"
        label="Another outcome"
        hint="Or in your own words"
      /><button class="button" :disabled="!draft.other.trim()">Record it</button>
    </div>
  </form>
</template>
