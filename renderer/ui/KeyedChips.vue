<script setup lang="ts">
/** A row of things to pick from. `key` is the digit that picks one, if any does. */
defineProps<{
  label: string;
  caption?: string | false;
  /** The chips are switches, so every quick click counts. */
  repeats?: boolean;
  chips: { label: string; run: () => unknown; key?: number | false; taken?: boolean; hint?: string }[];
}>();
</script>

<template>
  <div v-if="chips.length > 0" class="row wrap tight" role="group" :aria-label="label">
    <span v-if="caption" class="eyebrow">{{ caption }}</span>
    <button
      v-for="(chip, place) in chips"
      :key="place"
      class="chip"
      :aria-pressed="chip.taken"
      :data-repeats="repeats || undefined"
      :title="chip.hint"
      @click="chip.run"
    >
      <span v-if="chip.taken" aria-hidden="true">✓</span>
      <kbd v-else-if="chip.key && chip.key <= 9" aria-hidden="true">{{ chip.key }}</kbd>
      <bdi class="clip">{{ chip.label }}</bdi>
    </button>
    <slot />
  </div>
</template>
