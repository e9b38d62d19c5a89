<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue';
import type { Blow } from '#shared/games/fantasy-world/inputs';
import { sheetOf } from '#shared/games/fantasy-world/sheet';
import { useStage } from '../../../table/stage';
import PickerPopover from '../../../ui/PickerPopover.vue';
import { useLastResult } from '../last-result';
import { usePlay } from '../play';
import BlowCard from './BlowCard.vue';
import { useBlows } from './blows';
import PlayDialog from './PlayDialog.vue';

const props = defineProps<{ start: Blow[] }>();
const [stage, play, { blowOn, last }] = [useStage(), usePlay(), useLastResult()];
const [dialog, adding] = [useTemplateRef<{ focusFirst(): void }>('dialog'), ref(false)];

const people = computed(() => stage.cast.flatMap((who) => [who, ...who.members]));
const find = (id: string | undefined) => people.value.find((who) => who.id === id);
const { blows, views, error, withKeys, keys, blowFor, change, remove, toggle, fill, deal } = useBlows(
  props.start.filter(({ target }) => find(target)),
);

// An undo can take back the move or the choice that these blows came from.
watch(
  () => JSON.stringify(last.value?.blows ?? []),
  () => play.open(null),
);

const cards = computed(() =>
  (views.value ?? []).flatMap((seen) => {
    const who = find(seen.target);
    return who ? { who, seen, blow: blowFor(who.id) ?? { target: who.id } } : [];
  }),
);
const unharmed = computed(() =>
  people.value.filter(({ id }) => !cards.value.some(({ who }) => who.id === id)),
);

/** What added or spared a victim may be gone, and Enter should mark the harm again. */
const refocus = () => nextTick(() => dialog.value?.focusFirst());

function add(blow: Blow) {
  change(blow.target, blow);
  return refocus();
}

function spare(target: string) {
  remove(target);
  return refocus();
}

const targets = computed(() => {
  const [first] = blows.value;
  return unharmed.value.map(({ id, name }) => ({
    label: name,
    run: () =>
      add(first && first.from !== id ? { target: id, from: first.from, level: first.level } : blowOn(id)),
  }));
});

const reply = computed(() => {
  const [first] = blows.value;
  const [target, from] = [unharmed.value.find(({ id }) => id === first?.from), find(first?.target)];
  if (!target || !from) return undefined;
  return {
    name: from.name,
    run: () => add({ target: target.id, from: from.id, level: sheetOf(from).deals }),
  };
});
const allKeys = { ...keys, a: () => (adding.value = unharmed.value.length > 0), b: () => reply.value?.run() };
</script>

<template>
  <PlayDialog
    ref="dialog"
    title="Harm"
    :width="cards.length > 1 ? 980 : 540"
    :problems="[error?.message]"
    :keys="allKeys"
  >
    <div class="auto-grid">
      <BlowCard
        v-for="{ who, seen, blow } in cards"
        :key="who.id"
        :class="{ likely: cards.length > 1 && who.id === withKeys }"
        :who="who"
        :seen="seen"
        :blow="blow"
        :people="people"
        :has-keys="who.id === withKeys"
        @change="change(who.id, $event)"
        @toggle="toggle(who.id, $event)"
        @fill="fill(who.id)"
        @remove="spare(who.id)"
      />
    </div>
    <p v-if="blows.length === 0" class="muted">
      {{ people.length > 0 ? 'Add whoever is harmed.' : 'Put someone in the scene first.' }}
    </p>
    <p v-else class="small muted">
      <kbd>N</kbd> <kbd>T</kbd> <kbd>S</kbd> <kbd>D</kbd> set the level. <kbd>Backspace</kbd> takes back a
      box.
      <span v-if="cards.length > 1"><kbd>←</kbd> <kbd>→</kbd> turn to another victim.</span>
    </p>
    <template #footer>
      <PickerPopover
        v-if="unharmed.length > 0"
        v-model="adding"
        label="Who is harmed"
        :choices="targets"
        none="Nobody here has that name."
      >
        <button class="button small" :data-first="blows.length === 0 || undefined">
          <Plus /> Add a target <kbd>A</kbd>
        </button>
      </PickerPopover>
      <button v-if="reply" class="button small name-sized" @click="reply.run">
        <bdi class="clip">{{ reply.name }}</bdi> hits back <kbd>B</kbd>
      </button>
      <form class="at-end" @submit.prevent="deal(() => play.open(null))">
        <button class="button now" data-first :disabled="blows.length === 0">
          Mark the harm <kbd>Enter</kbd>
        </button>
      </form>
    </template>
  </PlayDialog>
</template>
