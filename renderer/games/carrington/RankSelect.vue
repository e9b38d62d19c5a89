<script setup lang="ts">
import { LADDER, TERRIBLE } from '#shared/games/carrington/terms';
import PickOne from '../../ui/PickOne.vue';

/** With `none`, it can be left with no rank. */
const { from = TERRIBLE } = defineProps<{
  label: string;
  modelValue: number | undefined;
  from?: number;
  none?: string;
}>();
defineEmits<{ 'update:modelValue': [rank: number]; clear: [] }>();
</script>

<template>
  <PickOne
    :value="modelValue"
    :label="label"
    :none="none"
    :options="LADDER.filter(([one]) => one >= from)"
    @pick="$emit('update:modelValue', $event)"
    @clear="$emit('clear')"
  />
</template>
