<script setup lang="ts">
import { X } from '@lucide/vue';

/** A chip that ends in a cross. `label` says what the cross does. */
defineProps<{ label: string; hint?: string }>();
defineEmits<{ remove: [] }>();
</script>

<template>
  <span class="chip">
    <slot />
    <button class="row no-shrink muted" :aria-label="label" :title="hint" @click="$emit('remove')">
      <X />
    </button>
  </span>
</template>
