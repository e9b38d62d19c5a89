<script setup lang="ts">
import { computed } from 'vue';
import { sheetOf } from '#shared/games/fantasy-world/sheet';
import type { StageView } from '#shared/games/fantasy-world/views';
import { signOf, termsOf } from '#shared/games/fantasy-world/wording';
import { act } from '../../../core/client';
import { useStage } from '../../../table/stage';
import KeyedChips from '../../../ui/KeyedChips.vue';
import { toneOf } from '../controls';

/** In place of a move, while an NPC or nobody is on. */
const props = defineProps<{ now: StageView }>();
const stage = useStage();
const marks = computed(() => (stage.actor ? sheetOf(stage.actor).marks : []));

const protagonists = computed(() =>
  stage.cast.flatMap(({ id, name, kind }, index) =>
    kind === 'pc' ? { label: name, key: index + 1, run: () => (stage.pickedActor = id) } : [],
  ),
);
const hint = computed(() => stage.actor && props.now.hints[stage.actor.id]);
const phase = computed(() => props.now.mode === 'hectic' && props.now.phase);
const HINTS = { advantage: 'With Advantage, they succeed.', disadvantage: 'At Disadvantage, they fail.' };
const BY_SIZE = { advantage: '+ Strength of numbers', disadvantage: '− Outnumbered' };

const said = computed(() => {
  const task = phase.value === 'declare' ? 'Say what they are about to do.' : 'Say what happens.';
  if (stage.actor) return [stage.actor.name, `The World never rolls. ${task}`];
  if (phase.value === 'assess')
    return ['Take stock', 'Say how things stand. Then declare again, or end the situation.'];
  if (phase.value !== 'resolve')
    return ['The World', 'Only Protagonists make moves. Play to find out, make sense, and rock the boat.'];
  return [
    'Who resolves first?',
    'The order is yours. Click someone in the spotlight, or press N for the top.',
  ];
});
</script>

<template>
  <section class="stack tight roll-area" aria-label="The World acts">
    <h2 class="clip subtitle" dir="auto">{{ said[0] }}</h2>
    <p>
      <span class="muted">{{ said[1] }}</span>
      <b v-if="hint?.edge" class="fw-aside">{{ HINTS[hint.edge] }}</b>
    </p>
    <div v-if="hint?.bySize || marks.length > 0" class="row wrap">
      <span v-if="hint?.bySize" class="chip" :class="toneOf(hint.bySize)">{{ BY_SIZE[hint.bySize] }}</span>
      <span v-for="mark in marks" :key="mark.id" class="chip" :class="toneOf(mark.kind)"
        >{{ signOf(mark.kind) }} {{ termsOf(mark) }}</span
      >
      <button
        v-if="stage.actor && marks.length > 0"
        class="button small"
        @click="act('fantasy-world.npcActs', { id: stage.actor.id })"
      >
        They have acted
      </button>
    </div>
    <div v-if="!stage.actor && phase === 'assess'" class="row">
      <button class="button" @click="act('fantasy-world.pass', {})">Declare again <kbd>N</kbd></button>
      <button class="button" @click="act('fantasy-world.endSituation', {})">End the situation</button>
    </div>
    <KeyedChips v-else label="Who makes a move" caption="A move by" :chips="protagonists" />
  </section>
</template>
