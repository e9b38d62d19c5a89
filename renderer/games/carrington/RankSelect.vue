<script setup lang="ts">
import { LADDER, TERRIBLE } from '#shared/games/carrington/terms';
import PlainSelect from './PlainSelect.vue';

const { from = TERRIBLE } = defineProps<{ label: string; from?: number }>();
const rank = defineModel<number>({ required: true });
</script>

<template>
  <PlainSelect v-model="rank" :label="label" :options="LADDER.filter(([one]) => one >= from)" />
</template>
