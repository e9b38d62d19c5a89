<script setup lang="ts">
import { Dices } from '@lucide/vue';
import { computed, ref, useTemplateRef } from 'vue';
import type { TableDice } from '#shared/table/dice';
import { offerKeys, oneAtATime } from '../../core/actions';
import { prepareToLeaveField } from '../../core/focus';
import ClippedName from '../../ui/ClippedName.vue';
import { typedDice } from './roller';

/** A box for what the table rolled. */
export interface DiceBox {
  label?: string;
  placeholder?: string;
  hint?: string;
  /** Whose dice it takes, written small inside it. */
  owner?: string;
  /** The `=` key goes to this box, and not to the first. */
  keyed?: boolean;
}

/** Rolls here, or takes the real dice typed beside it. While it shows, Enter rolls. */
const props = withDefaults(
  defineProps<{
    /** Gives undefined if it was refused. What was typed then stays, to be mended. */
    roll: (typed: TableDice, theirs: TableDice) => Promise<unknown>;
    label?: string;
    hint?: string;
    /** In place of the usual box: another kind, or one for each of two sides. */
    boxes?: DiceBox[];
    disabled?: boolean;
    /** There is nothing to roll, so nothing to type. */
    noDice?: boolean;
  }>(),
  { label: 'Roll', hint: 'Each face, or their total', boxes: () => [{}] },
);

const [typed, form, once] = [ref<string[]>([]), useTemplateRef<HTMLElement>('form'), oneAtATime()];
const shown = computed(() => (props.noDice ? [] : props.boxes));
const keyed = computed(() => props.boxes.find((box) => box.keyed) ?? props.boxes[0]);

async function submit() {
  if (props.disabled) return;
  const [ours, theirs] = [0, 1].map((side) => typedDice((shown.value[side] && typed.value[side]) ?? ''));
  const leaveField = prepareToLeaveField();
  if (!ours || !theirs || (await once(() => props.roll(ours, theirs))) === undefined) return;
  typed.value = [];
  leaveField();
}

const startTyping = () => form.value?.querySelector<HTMLElement>('.keyed')?.focus();

offerKeys(() => [
  !props.disabled && { label: props.label, icon: Dices, keys: 'Enter', run: submit },
  !props.disabled && !props.noDice && { label: 'Type real dice', icon: Dices, keys: '=', run: startTyping },
]);
</script>

<template>
  <form ref="form" class="row roll" @submit.prevent="submit">
    <button class="button now" :disabled="disabled"><Dices /> {{ label }} <kbd>Enter</kbd></button>
    <label v-for="(box, side) in shown" :key="side" class="row keyed-box">
      <ClippedName v-if="box.owner" class="muted" :name="box.owner" aria-hidden="true" />
      <input
        v-model="typed[side]"
        class="input"
        :class="{ keyed: box === keyed }"
        :aria-label="box.label ?? 'Real dice'"
        :placeholder="box.placeholder ?? 'real dice'"
        :title="box.hint ?? hint"
        :disabled="disabled"
      />
      <kbd v-if="box === keyed && !typed[side]" class="muted" aria-hidden="true">=</kbd>
    </label>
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

.clipped {
  position: absolute;
  top: 2px;
  left: 9px;
  max-width: 68px;
  font: 600 10px/12px var(--body);
}

.clipped + input {
  height: 32px;
  padding: 12px 8px 0;
  font-size: 13px;
}
</style>
