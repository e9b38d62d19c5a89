<script setup lang="ts">
import { Sparkles } from '@lucide/vue';
import { computed, ref } from 'vue';
import { offerKeys } from '../../../core/actions';
import { act, inTurn, useRead } from '../../../core/client';
import { useToasts } from '../../../core/toasts';
import PickerPopover from '../../../ui/PickerPopover.vue';

/** The result just rolled, while an aspect can still improve it. Of several, it shows the worst. */
const [last, toasts, picking] = [useRead('carrington.lastRoll'), useToasts(), ref(false)];
const rolls = computed(() => last.value ?? []);
const worst = computed(() => rolls.value[0]);

const hasPowers = computed(() =>
  rolls.value.some(({ improvements }) => improvements.some((one) => 'power' in one)),
);
const aspects = computed(() =>
  rolls.value.flatMap(({ id, name, improvements }) =>
    improvements.map((one) => {
      const effect = one.improved ? `makes it ${one.improved}` : 'no change';
      return {
        label: one.label,
        hint: (rolls.value.length > 1 ? `${name} · ` : '') + (one.spent ? 'spent' : effect),
        run: () =>
          'power' in one
            ? act('carrington.usePower', { id, power: one.power })
            : act('carrington.spendAspect', { id, aspect: one.aspect }),
      };
    }),
  ),
);

function offer() {
  if (worst.value) picking.value = true;
  else toasts.show('Roll first. An aspect is spent once the dice are seen, and improves the result.');
}

offerKeys(() => [
  {
    label: 'Spend an aspect or a Power on the last roll',
    icon: Sparkles,
    keys: 'S',
    run: () => inTurn(offer),
  },
]);
</script>

<template>
  <div v-if="worst" class="row at-end" role="group" aria-label="The last roll">
    <bdi class="clip muted small">{{ worst.name }}</bdi>
    <b class="figures small" :class="worst.success ? 'good' : 'bad'">{{ worst.outcome }}</b>
    <PickerPopover
      v-model="picking"
      label="What to spend"
      :choices="aspects"
      none="No aspect or Power has those words."
      :width="520"
    >
      <button class="button small">
        <Sparkles /> Spend an aspect{{ hasPowers ? ' or Power' : '' }} <kbd>S</kbd>
      </button>
    </PickerPopover>
  </div>
</template>
