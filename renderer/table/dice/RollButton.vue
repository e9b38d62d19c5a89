<script setup lang="ts">
import { Dices } from '@lucide/vue';
import { ref } from 'vue';
import type { TableDice } from '#shared/table/dice';
import { offerActions } from '../../app/actions';
import { useToasts } from '../../app/toasts';

/** Rolls here, or takes the real dice typed beside it. While it shows, Enter rolls. */
const props = withDefaults(
  defineProps<{
    /** Gives undefined if it was refused. What was typed then stays, to be mended. */
    roll: (typed: TableDice) => Promise<unknown>;
    label?: string;
    hint?: string;
    disabled?: boolean;
    /** There is nothing to roll, so nothing to type. */
    noDice?: boolean;
  }>(),
  { label: 'Roll', hint: 'Each face, or their total' },
);
const FUDGE: Partial<Record<string, number>> = { '+': 1, '-': -1 };
const typed = ref('');
let rolling = false;

/** One number is a total, and several are faces. */
function tableDice(): TableDice | undefined {
  const numbers = typed.value
    .replaceAll('−', '-')
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((face) => FUDGE[face] ?? Number(face));
  if (!numbers.every(Number.isInteger)) return undefined;
  if (numbers.length === 0) return {};
  return numbers.length === 1 ? { total: numbers[0] } : { dice: numbers };
}

async function submit() {
  if (props.disabled || rolling) return;
  const dice = tableDice();
  if (!dice) {
    useToasts().show('Type real dice as whole numbers: each face, as 4 5, or their total.', 'trouble');
    return;
  }
  rolling = true;
  const done = (await props.roll(dice)) !== undefined;
  rolling = false;
  if (!done) return;
  typed.value = '';
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

offerActions(() => [
  !props.disabled && { group: 'At the table', label: props.label, icon: Dices, keys: 'Enter', run: submit },
]);
</script>

<template>
  <form class="row roll" @submit.prevent="submit">
    <button class="button now" :disabled="disabled"><Dices /> {{ label }} <kbd>Enter</kbd></button>
    <input
      v-if="!noDice"
      v-model="typed"
      class="input"
      aria-label="Real dice"
      placeholder="or real dice"
      :title="hint"
      :disabled="disabled"
    />
  </form>
</template>

<style scoped>
.roll {
  flex: none;
  gap: 6px;
}

input {
  width: 104px;
}
</style>
