<script setup lang="ts">
import { useIntersectionObserver } from '@vueuse/core';
import { useTemplateRef } from 'vue';

/** Ends a page of a long list, and asks for the next when it scrolls into sight. */
const { label = 'Show more' } = defineProps<{ label?: string }>();
const emit = defineEmits<{ more: [] }>();

useIntersectionObserver(useTemplateRef('button'), ([entry]) => {
  if (entry?.isIntersecting) emit('more');
});
</script>

<template>
  <button ref="button" type="button" class="button quiet small" @click="emit('more')">{{ label }}</button>
</template>
