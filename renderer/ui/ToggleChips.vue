<script setup lang="ts" generic="Value extends string">
import ToggleChip from './ToggleChip.vue';

/** A chip for each option, in the parent's row. `picked` is the value that is on, or all that are. */
defineProps<{
  options: readonly (readonly [value: Value, label: string, ...unknown[]])[];
  picked: string | string[] | undefined;
}>();
defineEmits<{ toggle: [value: Value] }>();
</script>

<template>
  <ToggleChip
    v-for="[value, label] in options"
    :key="value"
    :on="[picked].flat().includes(value)"
    @toggle="$emit('toggle', value)"
    >{{ label }}</ToggleChip
  >
</template>
