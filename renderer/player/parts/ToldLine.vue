<script setup lang="ts">
import { House } from '@lucide/vue';
import { computed } from 'vue';
import { addendsOf } from '#shared/table/addends';
import { cardFace } from '#shared/table/card-faces';
import { HOUSE_MEANING, partHouseSteps } from '#shared/table/house-marks';
import type { SeenLine } from '#shared/table/player';
import { withMinus } from '#shared/words';
import DieFace from '../../ui/DieFace.vue';
import { namesApart } from '../../ui/format';
import NarratedText from '../../ui/NarratedText.vue';

/** A line of the players' log. A `brief` one leaves out the words and the reasons. */
const props = defineProps<{ line: SeenLine; brief?: boolean }>();
const steps = computed(() => partHouseSteps(props.line.steps));
</script>

<template>
  <div class="told">
    <p>
      <b v-if="line.actor"><bdi>{{ line.actor }}</bdi> · </b>
      <span :class="['scene', 'round', 'session'].includes(line.kind) ? 'title' : 'muted'">{{
        namesApart(line.title)
      }}</span>
    </p>
    <p v-if="line.dice?.length || line.cards?.length || line.total !== undefined" class="thrown">
      <b
        v-for="card in line.cards"
        :key="card"
        class="die suit"
        :class="cardFace(card).colour"
        role="img"
        :aria-label="cardFace(card).spoken"
        >{{ cardFace(card).short }}</b
      >
      <DieFace v-for="(die, index) in line.dice" :key="index" :die="die" />
      <span v-for="({ figure, from }, index) in addendsOf(line)" :key="index" class="muted"
        >{{ figure }} <small v-if="!brief">{{ from }}</small></span
      >
      <b v-if="line.total !== undefined" class="figures total"
        ><span class="muted">= </span>{{ withMinus(line.total) }}</b
      >
    </p>
    <p v-if="line.outcome" class="title outcome" :class="line.outcome.tone">
      {{ namesApart(line.outcome.text) }}
    </p>
    <template v-if="!brief">
      <NarratedText v-if="line.html" :html="line.html" />
      <p v-else-if="line.text" class="words" dir="auto">{{ line.text }}</p>
      <p v-if="line.steps?.length" class="muted">
        <small>{{ namesApart(steps.reasons.join(' · ')) }}</small>
        <House v-if="steps.house.length > 0" class="house" role="img" :aria-label="HOUSE_MEANING" />
      </p>
    </template>
  </div>
</template>

<style scoped>
.house.lucide {
  display: inline;
  width: 0.75em;
  height: 0.75em;
  margin-inline-start: 0.3em;
}

.told {
  display: grid;
  gap: 0.3em;
}

.thrown {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.25em;
  font-size: var(--dice-size, 1em);
}

.told .thrown .die {
  min-width: 1.6em;
  padding: 0 0.25em;
  border-radius: 0.3em;
  line-height: 1.5;
}

.suit {
  background: var(--card);
  color: var(--suit-black);
}

.suit.red {
  color: var(--suit-red);
}

.total {
  font-size: 1.3em;
  line-height: 1;
}

.outcome {
  font-size: var(--dice-size, 1em);
  line-height: 1.15;
  text-wrap: balance;
}

.words {
  white-space: pre-line;
}
</style>
