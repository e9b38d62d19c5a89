<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ icon: Component; title: string; text: string }>();
</script>

<template>
  <div class="empty stack">
    <component :is="icon" class="muted emblem" />
    <h2>{{ title }}</h2>
    <p class="muted">{{ text }}</p>
    <div class="row wrap"><slot /></div>
  </div>
</template>

<style scoped>
.empty {
  align-items: center;
  max-width: 460px;
  margin: auto;
  padding: 16px;
  text-align: center;
}

.emblem {
  width: 32px;
  height: 32px;
}

h2 {
  font-size: 20px;
}

.row {
  justify-content: center;
}
</style>
