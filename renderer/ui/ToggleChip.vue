<script setup lang="ts">
defineProps<{ on: boolean; disabled?: boolean }>();
defineEmits<{ toggle: [] }>();
</script>

<template>
  <button
    type="button"
    class="chip"
    data-repeats
    :aria-pressed="on"
    :disabled="disabled"
    @click="$emit('toggle')"
  >
    <span v-if="on" aria-hidden="true">✓</span><slot />
  </button>
</template>
