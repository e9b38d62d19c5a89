<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue';

defineProps<{ warnings: string[] }>();
</script>

<template>
  <div v-if="warnings.length > 0" class="notice" role="status">
    <TriangleAlert />
    <ul class="scroll grow" tabindex="0" aria-label="Warnings">
      <li v-for="(warning, index) in warnings" :key="index">{{ warning }}</li>
    </ul>
  </div>
</template>

<style scoped>
ul {
  max-height: 110px;
}
</style>
