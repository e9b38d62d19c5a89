<script setup lang="ts">
import { Minus, Plus, Timer } from '@lucide/vue';
import { computed } from 'vue';
import { FACINGS, MOST_AP } from '#shared/games/action-points/terms';
import type { Preview } from '#shared/games/action-points/views';
import { optionsOf } from '#shared/sheets/fields';
import { offerKeys } from '../../../core/actions';
import { leaveField } from '../../../core/focus';
import { following } from '../../../ui/options';
import PickOne from '../../../ui/PickOne.vue';
import WordsBox from '../../../ui/WordsBox.vue';
import NumberBox from '../controls/NumberBox.vue';
import { useDraft, type When } from '../draft';

/** How many AP go into an action, what else bears on it, and when it happens. */
const props = defineProps<{ preview: Preview | undefined }>();
const draft = useDraft();

// Half-typed text has no preview, and the controls must not disappear while the GM is typing it.
const ap = computed<Preview['ap']>((last) => (props.preview ? props.preview.ap : (last ?? null)));

const PACES = [1 / 8, 1 / 4, 1 / 2, 3 / 4, 1, 1.25, 1.5, 2, 3, 4, 8];
const SINGLE_STEPS = 12;

/** Where the slider stops. A short action can take any number of AP that a turn can hold. */
const stops = computed(() => {
  const base = ap.value?.base ?? 1;
  const singles =
    base <= 8 ? Array.from({ length: Math.min(SINGLE_STEPS, base * 8) }, (_, at) => at + 1) : [];
  const paced = PACES.map((pace) => Math.min(MOST_AP, Math.ceil(base * pace)));
  return [...new Set([...singles, ...paced])].sort((a, b) => a - b);
});
const spent = computed(() => draft.chosen.ap ?? ap.value?.spent ?? 1);
const place = computed(() => stops.value.findLastIndex((stop) => stop <= spent.value));
const slide = (to: number) => (draft.chosen.ap = stops.value[to] ?? draft.chosen.ap);
const paid = computed(() => draft.when === 'deferred' || draft.when === 'focus');

const whens = computed(() => {
  const { deferred, focus } = draft.actor?.fighter ?? {};
  const all: [When, string][] = [
    ['now', 'Now'],
    ['runOver', 'Run over into next turn'],
    ['held', 'Held Action'],
    ['overwatch', 'Overwatch'],
  ];
  if (deferred) all.push(['deferred', 'Fire it now']);
  if (focus) all.push(['focus', 'Finish it now']);
  return all;
});
const timed = computed(() => draft.fighting || draft.mode === 'attack');

offerKeys(() => {
  const [fewer, more] = [() => slide(place.value - 1), () => slide(place.value + 1)];
  const later = () => {
    draft.chosen.when = following(
      whens.value.map(([when]) => when),
      draft.when,
    );
  };
  const paced = ap.value !== null && !draft.weaponHidden;
  return [
    paced && { label: 'Spend fewer AP', keys: '[', icon: Minus, run: fewer },
    paced && { label: 'Spend more AP', keys: ']', icon: Plus, run: more },
    timed.value && { label: 'Now, run over, hold or overwatch', keys: 'O', icon: Timer, run: later },
  ];
});
</script>

<template>
  <div class="row wrap">
    <span v-if="ap && !paid" class="row joined">
      <NumberBox
        v-model="draft.chosen.ap"
        label="AP"
        :usual="draft.weaponHidden ? 'usual' : ap.base"
        hint="More AP than usual give a bonus, and fewer a penalty"
      />
      <template v-if="!draft.weaponHidden"
        ><kbd class="muted">[</kbd>
        <input
          type="range"
          aria-label="AP spent"
          :aria-valuetext="`${spent} AP`"
          :max="stops.length - 1"
          :value="place"
          @input="slide(($event.target as HTMLInputElement).valueAsNumber)"
          @pointerup="leaveField"
        />
        <kbd class="muted">]</kbd></template
      >
    </span>
    <NumberBox v-model="draft.chosen.modifier" label="Modifier" :usual="0" hint="For the circumstances" />
    <slot />
    <span v-if="timed" class="row joined">
      <PickOne label="When" :options="whens" :value="draft.when" @pick="draft.chosen.when = $event" />
      <kbd class="muted">O</kbd>
    </span>
    <span v-if="draft.when === 'held' || draft.when === 'overwatch'" class="row joined">
      <span class="muted small">Facing</span>
      <PickOne
        label="Facing"
        :options="optionsOf(FACINGS)"
        :value="draft.facing"
        @pick="draft.chosen.facing = $event"
      />
      <WordsBox
        v-if="draft.when === 'held'"
        :model-value="draft.chosen.trigger ?? ''"
        class="slim fit"
        label="Trigger"
        hint="if… (the trigger)"
        @update:model-value="draft.chosen.trigger = $event"
      />
    </span>
  </div>
</template>

<style scoped>
[type='range'] {
  width: 96px;
  height: 26px;
  margin: 0;
  accent-color: var(--text);
}
</style>
