<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { duration, type Need, NEEDS, type RestKind } from '#shared/games/action-points/terms';
import type { TableDice } from '#shared/table/dice';
import { act, useQuery } from '../../../core/client';
import { useView } from '../../../core/view';
import RollButton from '../../../table/dice/RollButton.vue';
import SegmentedControl from '../../../ui/SegmentedControl.vue';
import NumberBox from '../controls/NumberBox.vue';
import WhoPicker from '../controls/WhoPicker.vue';
import { useCreatures } from '../creatures';
import { useDraft } from '../draft';
import BodyChanges from './BodyChanges.vue';

const [creatures, draft, view] = [useCreatures(), useDraft(), useView()];
const picked = ref<string[]>();
// Someone hidden may be among them.
watch(
  () => view.secretsHidden,
  () => (picked.value = undefined),
);
const pickedKind = ref<RestKind | 'want' | 'wait'>();
const count = ref<number>();
const [provided, refill] = [ref(true), ref(true)];
const without = ref<Need[]>(['food']);

const ids = computed(() => picked.value ?? (creatures.party.length > 0 ? creatures.party : draft.actors));
const rests = computed(() => creatures.state?.rests ?? []);
const kinds = computed(() => [
  ...rests.value.map(({ kind, label, seconds }) => [kind, `${label}, ${duration(seconds)}`] as const),
  ['want', 'Go without'] as const,
  ['wait', 'Wait'] as const,
]);
const kind = computed({
  get: () => pickedKind.value ?? rests.value[0]?.kind ?? 'short',
  set: (one) => ([pickedKind.value, count.value] = [one, undefined]),
});

const rest = computed(() =>
  kind.value === 'want' || kind.value === 'wait'
    ? null
    : {
        ids: ids.value,
        kind: kind.value,
        times: count.value,
        provided: provided.value,
        refill: refill.value,
      },
);
const want = computed(() =>
  kind.value === 'want' ? { ids: ids.value, without: without.value, days: count.value } : null,
);
const resting = useQuery('action-points.previewRest', () => rest.value);
const wanting = useQuery('action-points.previewDeprive', () => want.value);
const query = computed(() => (rest.value ? resting : wanting));
const rolls = computed(() => Boolean(resting.value.value?.rolls.length));
const byPercent = computed(() => rests.value.some((one) => one.kind === 'breather'));

function go(typed: TableDice) {
  if (rest.value) return act('action-points.rest', { ...rest.value, ...typed });
  if (want.value) return act('action-points.deprive', want.value);
  return act('action-points.wait', { seconds: Math.round((count.value ?? 1) * 60) });
}

const verb = computed(() => (rest.value ? 'Rest' : want.value ? 'Go without' : 'Wait'));
</script>

<template>
  <div class="row wrap">
    <WhoPicker v-if="kind !== 'wait'" label="Who rests" none="Nobody" :ids="ids" @pick="picked = $event" />
    <SegmentedControl v-model="kind" label="Kind of rest" :options="kinds" />
  </div>
  <div class="row wrap">
    <template v-if="kind === 'long'">
      <label class="check small"><input v-model="provided" type="checkbox" /> Slept, fed and watered</label>
      <label v-if="byPercent" class="check small">
        <input v-model="refill" type="checkbox" /> Refill Wind and Stamina first
      </label>
    </template>
    <NumberBox v-else v-model="count" :label="want ? 'Days' : rest ? 'How many' : 'Minutes'" :usual="1" />
    <label v-for="need in want ? NEEDS : []" :key="need" class="check small">
      <input v-model="without" type="checkbox" :value="need" /> No {{ need }}
    </label>
    <span v-if="kind === 'wait'" class="muted small">Whoever has no air loses Wind meanwhile.</span>
    <RollButton
      :roll="go"
      :label="verb"
      :no-dice="!rolls"
      hint="Each face in order, or one total for each roll"
    />
  </div>
  <BodyChanges :preview="query.value.value" :fault="query.error.value?.message" />
</template>
