<script setup lang="ts">
import { computed } from 'vue';
import { POOLS } from '#shared/games/action-points/terms';
import { optionsOf } from '#shared/sheets/fields';
import { act, useQuery } from '../../../core/client';
import RollButton from '../../../table/dice/RollButton.vue';
import SegmentedControl from '../../../ui/SegmentedControl.vue';
import NumberBox from '../controls/NumberBox.vue';
import WhoPicker from '../controls/WhoPicker.vue';
import { useDraft } from '../draft';
import BodyChanges from './BodyChanges.vue';

/** Damage that comes from no attack: a fall, a fire, a beating. */
const draft = useDraft();
const ids = computed(() => draft.injury.ids ?? draft.actors);
const mistyped = computed(() => Number.isNaN(draft.injury.amount));
const input = computed(() => {
  const { pool, amount } = draft.injury;
  return amount === undefined || mistyped.value ? null : { ids: ids.value, pool, amount };
});
const { value: preview, error } = useQuery('action-points.previewHarm', () => input.value);

const deal = async () =>
  input.value ? act('action-points.harm', input.value, () => (draft.injury.amount = undefined)) : undefined;
</script>

<template>
  <div class="row wrap">
    <WhoPicker label="Who is hurt" none="Nobody" :ids="ids" @pick="draft.injury.ids = $event" />
    <span class="muted">loses</span>
    <NumberBox v-model="draft.injury.amount" class="amount" label="Amount lost" usual="how much" bare />
    <SegmentedControl v-model="draft.injury.pool" label="Pool" :options="optionsOf(POOLS)" />
    <RollButton :roll="deal" label="Deal it" :disabled="!input" no-dice />
  </div>
  <BodyChanges
    :preview="preview"
    :fault="mistyped ? 'Type how much is lost as a number, such as 4.' : error?.message"
  />
</template>
