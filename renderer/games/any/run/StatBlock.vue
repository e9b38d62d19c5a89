<script setup lang="ts">
import { computed } from 'vue';
import type { Rollable } from '#shared/games/any/views';
import { useView } from '../../../core/view';
import NoteText from '../../../table/notes/NoteText.vue';
import { namesOf } from '../../../ui/options';
import PickOne from '../../../ui/PickOne.vue';
import { isRoll, usePlay } from './play';
import { useRolling } from './rolling';

/** Whoever is on, in brief. A click on a figure rolls it, and a click on an attack takes it up. */
defineSlots<{ default(): unknown }>();
const [play, view] = [usePlay(), useView()];
const { rollNow } = useRolling();

const block = computed(() => (play.block?.id === play.actor?.id ? play.block : undefined));
const attack = computed(() =>
  play.deed && !isRoll(play.deed) ? (play.deed.attack ?? block.value?.attacks[0]?.name) : undefined,
);
const isChosen = ({ field }: Rollable) => play.deed && isRoll(play.deed) && play.deed.field === field;
</script>

<template>
  <header class="row wrap">
    <PickOne
      v-if="play.family.length > 1"
      label="Which of the group acts"
      class="title subtitle who"
      :value="play.actor?.id"
      :options="namesOf(play.family)"
      @pick="play.member = $event"
    />
    <h2 v-else class="clip subtitle who" dir="auto">{{ play.actor?.name ?? 'The GM' }}</h2>
    <b v-if="play.actor?.status" class="small figures" :class="play.actor.status.tone">{{
      play.actor.status.text
    }}</b>
    <slot />
  </header>
  <div v-if="block" class="field block">
    <ul class="row wrap tight" :aria-label="`Figures of ${block.name}`">
      <li v-for="({ label, text, rolls }, place) in block.figures" :key="place">
        <button
          v-if="rolls"
          class="chip"
          :class="{ chosen: isChosen(rolls) }"
          :title="`Roll ${label}`"
          @click="rollNow(rolls)"
        >
          <bdi class="muted">{{ label }}</bdi> <b>{{ text }}</b>
        </button>
        <span v-else class="chip plain"><bdi class="muted">{{ label }}</bdi> <b>{{ text }}</b></span>
      </li>
      <li v-for="({ name, text }, place) in block.attacks" :key="`attack ${place}`">
        <button class="chip" :aria-pressed="name === attack" @click="play.choose({ attack: name })">
          <bdi>{{ name }}</bdi> <span class="muted">{{ text }}</span>
        </button>
      </li>
    </ul>
    <p
      v-if="block.texts.length + (play.actor?.conditions.length ?? 0) > 0"
      class="small scroll texts"
      tabindex="0"
    >
      <span v-for="{ name, text, until } in play.actor?.conditions" :key="name"
        ><b class="bad">{{ name }}</b> {{ text }} <i v-if="until" class="muted">{{ until }}</i></span
      >
      <span v-for="({ label, text }, place) in block.texts" :key="place"
        ><bdi class="muted">{{ label }}</bdi> <bdi>{{ text }}</bdi></span
      >
    </p>
    <NoteText v-if="block.html" class="written" :note="{ name: `About ${block.name}`, html: block.html }" />
    <p v-if="view.secretsHidden && block.figures.length === 0" class="muted small">
      Their figures are hidden while secrets are.
    </p>
  </div>
</template>

<style scoped>
.who {
  max-width: 45%;
}

.block {
  min-height: 52px;
}

.chip {
  min-height: 24px;
  padding-inline: 8px;
  white-space: nowrap;
}

.plain {
  padding-inline: 0 6px;
  border-color: transparent;
  font-size: 13px;
}

.chosen {
  border-color: currentColor;
}

.texts {
  max-height: 2lh;
}

.texts > span {
  margin-right: 12px;
}

.written {
  max-height: 54px;
  color: var(--secret);
}

.written :deep(.page) {
  max-width: none;
  font-size: 12px;
  line-height: 1.45;
}

.written :deep(.page > *) {
  margin-block: 0;
  font-size: inherit;
}

.texts:focus,
.written:is(:focus, :has(:focus-visible)) {
  max-height: 40vh;
}
</style>
