<script setup lang="ts">
/** A labelled row of boxes, some marked. Past a dozen it is just figures. `round` ones are tokens in hand. */
const { tone = 'bad' } = defineProps<{
  label: string;
  marked: number;
  boxes: number;
  tone?: string;
  round?: boolean;
}>();
</script>

<template>
  <span class="boxes" role="img" :aria-label="`${label}: ${marked} of ${boxes}`">
    <span class="muted">{{ label }}</span>
    <b v-if="Math.max(boxes, marked) > 12" :class="tone"
      >{{ marked }}{{ marked === boxes && round ? '' : `/${boxes}` }}</b
    >
    <template v-else>
      <i
        v-for="box in Math.max(boxes, marked)"
        :key="box"
        :class="[{ round }, box <= marked ? ['marked', tone] : 'muted']"
      />
    </template>
  </span>
</template>

<style scoped>
.boxes {
  display: inline-flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.18em;
  white-space: nowrap;
}

.boxes > span {
  margin-right: 0.2em;
}

i {
  width: 0.85em;
  height: 0.85em;
  border: 0.09em solid;
  border-radius: 0.2em;
}

.round {
  border-radius: 50%;
}

.marked {
  background: currentColor;
}
</style>
