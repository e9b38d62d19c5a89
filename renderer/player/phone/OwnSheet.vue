<script setup lang="ts">
import { computed } from 'vue';
import type { PhoneView } from '#shared/table/player';
import PersonVitals from '../parts/PersonVitals.vue';

const props = defineProps<{ view: PhoneView; you: NonNullable<PhoneView['you']> }>();
const lines = computed(() => props.you.fields.filter(({ value }) => value !== ''));
/** A figure shares its row with others, and a list has a line for each item. */
const isFigure = ({ label, value }: { label: string; value: string }) =>
  value.length <= 9 && label.length <= 15;
</script>

<template>
  <PersonVitals class="slab own" :view="view" :who="you" :place="you.place" />
  <p v-if="you.description" class="words" dir="auto">{{ you.description }}</p>
  <dl v-if="lines.length > 0">
    <div v-for="line in lines" :key="line.label" class="slab" :class="{ figure: isFigure(line) }">
      <dt class="muted">{{ line.label }}</dt>
      <dd v-for="(item, index) in line.value.split(/; |\n/)" :key="index" dir="auto">{{ item }}</dd>
    </div>
  </dl>
  <p v-else-if="you.counters.length === 0" class="muted">
    The GM keeps no numbers for you here. Your own sheet has them.
  </p>
</template>

<style scoped>
.slab.own {
  gap: 0.5em 0.9em;
  font-size: 1em;
}

.words {
  font-family: var(--title);
  white-space: pre-line;
}

dl {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}

dl > div {
  flex: 1 0 100%;
  padding: 7px 12px;
}

dt {
  font-size: 13px;
}

dl > .figure {
  flex-basis: 30%;
  padding-inline: 4px;
  text-align: center;
}

.figure dd {
  font: 600 19px var(--title);
}
</style>
