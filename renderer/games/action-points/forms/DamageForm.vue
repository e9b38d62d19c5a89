<script setup lang="ts">
import { HeartCrack } from '@lucide/vue';
import { computed, ref } from 'vue';
import { capital, type Pool, POOLS } from '#shared/games/action-points/terms';
import { offerActions } from '../../../app/actions';
import { act, useQuery } from '../../../app/client';
import SegmentedControl from '../../../ui/SegmentedControl.vue';
import NumberBox from '../controls/NumberBox.vue';
import { leaveField } from '../controls/numbers';
import WhoPicker from '../controls/WhoPicker.vue';
import { useDraft } from '../draft';
import BodyChanges from './BodyChanges.vue';

/** Damage that comes from no attack: a fall, a fire, a beating. */
const draft = useDraft();
const picked = ref<string[]>();
const pool = ref<Pool>('blood');
const amount = ref<number>();

const ids = computed(() => picked.value ?? draft.actors);
const input = computed(() =>
  amount.value === undefined ? null : { ids: ids.value, pool: pool.value, amount: amount.value },
);
const { value: preview, error } = useQuery('action-points.previewHarm', () => input.value);

async function deal() {
  if (!input.value || (await act('action-points.harm', input.value)) === undefined) return;
  amount.value = undefined;
  leaveField();
}

offerActions(() => [
  input.value !== null && {
    group: 'At the table',
    label: 'Deal this damage',
    keys: 'Enter',
    icon: HeartCrack,
    run: deal,
  },
]);
</script>

<template>
  <div class="row wrap line">
    <WhoPicker label="Who is hurt" none="Nobody" :ids="ids" @pick="picked = $event" />
    <NumberBox v-model="amount" class="amount" label="loses" usual="how much" />
    <SegmentedControl
      v-model="pool"
      label="Pool"
      :options="POOLS.map((one) => [one, capital(one)] as const)"
    />
    <form @submit.prevent="deal">
      <button class="button now" :disabled="!input"><HeartCrack /> Deal it <kbd>Enter</kbd></button>
    </form>
  </div>
  <BodyChanges :preview="preview" :fault="error?.message" />
</template>
