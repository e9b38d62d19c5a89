<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ icon: Component; label: string; disabled?: boolean; pressed?: 'true' | 'false' }>();
defineEmits<{ click: [event: MouseEvent] }>();
</script>

<template>
  <button
    type="button"
    class="button quiet icon"
    :title="label"
    :aria-label="label"
    :aria-pressed="pressed"
    :data-repeats="pressed"
    :disabled="disabled"
    @click="$emit('click', $event)"
  >
    <component :is="icon" />
  </button>
</template>
