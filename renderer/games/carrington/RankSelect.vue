<script setup lang="ts">
import { LADDER, TERRIBLE } from '#shared/games/carrington/terms';
import PickOne from '../../ui/PickOne.vue';

const { from = TERRIBLE } = defineProps<{ label: string; modelValue: number | undefined; from?: number }>();
defineEmits<{ 'update:modelValue': [rank: number] }>();
</script>

<template>
  <PickOne
    :value="modelValue"
    :label="label"
    :options="LADDER.filter(([one]) => one >= from)"
    @pick="$emit('update:modelValue', $event)"
  />
</template>
