<script setup lang="ts">
import type { Component } from 'vue';
import { offerKeys } from '../core/actions';

/** A button on Run that shows its key. For as long as it is there, that key and the palette work it too. */
const props = defineProps<{
  /** Its name in the palette, and its text unless the slot gives a shorter one. */
  label: string;
  /** Where only one of several like buttons has the key, the others have false. */
  keys: string | false;
  run: () => unknown;
  icon?: Component;
  title?: string;
  disabled?: boolean;
  /** Its key waits for the writes before it. */
  waits?: boolean;
}>();

offerKeys(() => {
  const { label, keys, run, icon, disabled, waits } = props;
  return [keys !== false && { label, keys, run, icon, disabled, waits: waits || undefined }];
});
</script>

<template>
  <button type="button" class="button" :title="title" :disabled="disabled" @click="run()">
    <slot><component :is="icon" v-if="icon" /> {{ label }}</slot>
    {{ ' ' }}<kbd v-if="keys">{{ keys.replace('Escape', 'Esc') }}</kbd>
  </button>
</template>
