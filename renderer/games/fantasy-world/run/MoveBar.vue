<script setup lang="ts">
import { Dices } from '@lucide/vue';
import { computed, watch } from 'vue';
import { knows, type Move } from '#shared/games/fantasy-world/moves';
import { sheetOf } from '#shared/games/fantasy-world/sheet';
import type { StageView } from '#shared/games/fantasy-world/views';
import { capital } from '#shared/words';
import { offerKeys } from '../../../core/actions';
import { useStage } from '../../../table/stage';
import PickerPopover from '../../../ui/PickerPopover.vue';
import { isUnfinished, useLastResult } from '../last-result';
import { useAllMoves, usePlay } from '../play';
import MovePanel from './MovePanel.vue';
import ResultPanel from './ResultPanel.vue';
import WorldPanel from './WorldPanel.vue';

/** The moves of whoever is rolling, over the one that is picked or its result. */
const props = defineProps<{ now: StageView }>();
const [stage, play, { last, shown, show, pick }] = [useStage(), usePlay(), useLastResult()];

// B and P are the table's, in every game.
const KEYS: Record<string, string> = {
  brawl: 'F',
  'take-a-risk': 'T',
  sway: 'Y',
  threaten: 'G',
  'look-around': 'O',
  'read-someone': 'Q',
  'recall-lore': 'K',
  intervene: 'I',
};
const ON_THE_BAR = 5;

const actor = computed(() => (stage.actor?.kind === 'pc' ? stage.actor : undefined));
const [all, sheet] = [useAllMoves(), computed(() => sheetOf(actor.value ?? { sheet: {} }))];
const known = computed(() => (all.value ?? []).filter((one) => knows(sheet.value, one) && !one.flow));
const move = computed(() => {
  const likeliest = props.now.mode === 'hectic' ? 'brawl' : 'take-a-risk';
  return known.value.find(({ id }) => id === play.move) ?? known.value.find(({ id }) => id === likeliest);
});
const isPicked = (one: Move) => actor.value !== undefined && !shown.value && one.id === move.value?.id;
const owed = computed(() => !shown.value && last.value && isUnfinished(last.value));

watch(
  () => props.now.mode,
  () => (play.move = undefined),
);
watch(
  () => stage.pickedActor,
  (picked) => picked === undefined || show(false),
);
// A result that was called back is put away again when the spotlight moves.
watch(
  () => stage.spotlight?.current,
  () => play.result?.shown && show(false),
);

/** Their own moves come first, and those that there is no need to make come last. */
const placeOf = ({ type, passive }: Move) => (passive ? 2 : Number(type === 'common'));
const choices = computed(() =>
  known.value
    .toSorted((a, b) => placeOf(a) - placeOf(b))
    .map((one) => ({
      label: one.name,
      hint: one.passive ? 'Always in force' : one.class ? capital(one.class) : one.trigger,
      keys: KEYS[one.id],
      run: () => pick(one.id),
    })),
);

/** The log tells a screen reader of the roll. This tells it which move is picked, and what the result asks. */
const spoken = computed(
  () => shown.value?.text ?? (actor.value && move.value && `${actor.value.name}: ${move.value.name}`),
);

offerKeys(() =>
  known.value.map(({ id, name }) => ({
    label: `Move: ${name}`,
    icon: Dices,
    keys: KEYS[id],
    run: () => pick(id),
  })),
);
</script>

<template>
  <div class="row wrap bar" role="group" aria-label="Moves">
    <button
      v-for="one in known.slice(0, ON_THE_BAR)"
      :key="one.id"
      class="button small"
      :aria-pressed="isPicked(one)"
      :title="one.trigger"
      :disabled="!actor"
      @click="pick(one.id)"
    >
      {{ one.name }} <kbd v-if="KEYS[one.id]">{{ KEYS[one.id] }}</kbd>
    </button>
    <PickerPopover
      :shortcut="!!actor && { label: 'More moves', icon: Dices, keys: 'M' }"
      label="Find a move"
      :choices="choices"
      none="They have no such move."
    >
      <button class="button small" :disabled="!actor">More <kbd>M</kbd></button>
    </PickerPopover>
  </div>
  <p class="unseen" role="status">{{ spoken }}</p>
  <ResultPanel v-if="shown" :key="shown.id" :result="shown" />
  <MovePanel
    v-else-if="actor && move"
    :key="`${actor.id} ${move.id}`"
    :actor="actor"
    :move="move"
    :now="now"
  />
  <WorldPanel v-else :now="now" />
  <button v-if="owed" class="button small quiet owed" @click="show(true)">
    Back to the unfinished {{ last?.name }}
  </button>
</template>

<style scoped>
.bar {
  margin: 3px 0 4px;
}

/* Each of the three panels has the same height, so that the cast stays where it is. */
.owed {
  justify-self: start;
  min-height: 20px;
}
</style>
