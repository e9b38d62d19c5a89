<script setup lang="ts">
import { useTimeout } from '@vueuse/core';

defineProps<{ label: string; share?: number }>();
const emit = defineEmits<{ cancel: [] }>();
/** Most imports take no time, and should not flash a bar. */
const isLong = useTimeout(300);
</script>

<template>
  <div v-if="isLong" class="row">
    <div class="field grow">
      <span class="clip muted small">{{ label }}…</span>
      <progress v-bind="share === undefined ? {} : { value: share }" :aria-label="label" />
    </div>
    <button type="button" class="button" @click="emit('cancel')">Cancel</button>
  </div>
</template>

<style scoped>
progress {
  width: 100%;
  accent-color: var(--spot);
}
</style>
