<script setup lang="ts">
import { HeartCrack } from '@lucide/vue';
import { computed } from 'vue';
import type { BlowView, ClashView } from '#shared/games/fayrewood/views';
import { signed } from '#shared/words';
import { oneAtATime } from '../../core/actions';
import { act } from '../../core/client';
import HouseNote from '../../table/rules/HouseNote.vue';
import DieFace from '../../ui/DieFace.vue';
import KeyButton from '../../ui/KeyButton.vue';

/** How some tosses fell, and the damage that waits on them, step by step. */
const props = defineProps<{ clashes: ClashView[]; blows: BlowView[] }>();
const once = oneAtATime();
const only = computed(() =>
  props.clashes.length === 1 && props.blows.length < 2 ? props.clashes[0] : undefined,
);
const apply = (waive = false) => once(() => act('fayrewood.apply', { waive }));
</script>

<template>
  <h2 class="subtitle">{{ only?.outcome?.text ?? 'Damage' }}</h2>
  <div v-if="only" class="row wrap sides">
    <p v-for="(toss, side) in only.outcome?.tosses" :key="side" class="row wrap">
      <bdi class="clip">{{ side === 0 ? only.lead.actorName : only.lead.targetName }}</bdi>
      <DieFace v-for="(die, index) in toss.dice" :key="index" :die="die" />
      <span v-for="({ by, from }, index) in toss.modifiers" :key="index" class="muted"
        >{{ signed(by) }} {{ from }}</span
      >
      <span class="muted">=</span> <b class="figures subtitle">{{ toss.total }}</b>
    </p>
  </div>
  <ul v-if="blows.length > 0" class="grow scroll blows" tabindex="0" aria-label="Damage">
    <li v-for="blow in blows" :key="blow.clash" :class="{ only }">
      <b class="bad">{{ blow.text }}.</b>
      <span class="muted small"> {{ blow.steps.join(' → ') }}</span>
    </li>
  </ul>
  <p v-else class="grow muted">{{ only?.outcome?.dealt }}</p>
  <footer v-if="blows.length > 0" class="row wrap">
    <KeyButton class="now" label="Apply the damage" keys="Enter" :icon="HeartCrack" :run="apply"
      ><HeartCrack /> Apply</KeyButton
    >
    <button class="button" title="Mark nothing, and log it as a ruling" @click="apply(true)">Waive it</button>
    <HouseNote class="at-end" :notes="blows[0]?.house ?? []" table="damage" />
  </footer>
  <footer v-else class="row"><slot /></footer>
</template>

<style scoped>
.row.sides {
  gap: 4px 28px;
}

.blows {
  flex-basis: auto;
  max-height: 200px;
}

.blows b {
  margin-right: 6px;
}

.only b {
  display: block;
  font-size: 16px;
}
</style>
