<script setup lang="ts">
import { type Key, offerKeys } from '../core/actions';
import { type Choice, narrowing } from '../core/menu';
import ChoiceList from './ChoiceList.vue';
import PopOver from './PopOver.vue';

const props = withDefaults(
  defineProps<{
    label: string;
    /** All that there is to pick, which typing narrows, or a function that finds what fits the typed text. */
    choices: Choice[] | ((text: string) => Promise<Choice[]>);
    none?: string;
    width?: number;
    /** The key that opens it on Run, and its line in the palette. */
    shortcut?: Omit<Key, 'run'> | false;
  }>(),
  { shortcut: undefined },
);
const shown = defineModel<boolean>({ default: false });

function find(text: string) {
  const { choices } = props;
  return (Array.isArray(choices) ? narrowing(() => choices) : choices)(text);
}

// A long list has a picker on every row, and those must not all be asked for keys.
if (props.shortcut !== undefined)
  offerKeys(() => [props.shortcut && { ...props.shortcut, run: () => (shown.value = true) }]);
</script>

<template>
  <PopOver v-model="shown" :width="width ?? 340">
    <template #trigger><slot /></template>
    <template #default="{ close }">
      <ChoiceList :label="label" :choices="find" :none="none" @done="close" />
      <slot name="footer" :close="close" />
    </template>
  </PopOver>
</template>
