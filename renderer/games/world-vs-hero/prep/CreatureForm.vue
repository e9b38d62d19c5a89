<script setup lang="ts">
import { readCreature, writeCreature } from '#shared/games/world-vs-hero/creature';
import { SLOT } from '#shared/games/world-vs-hero/terms';
import type { Entry } from '#shared/games/world-vs-hero/views';
import { useForm } from '../../../core/drafts';
import { editing } from '../../../core/edits';

const { list, entry } = defineProps<{ list: string; entry: Entry }>();
const emit = defineEmits<{ done: [] }>();

const creature = readCreature(entry.text);
const { draft: parts, sent } = useForm(`creature.${entry.id}`, {
  name: creature?.name ?? '',
  description: creature?.description ?? (entry.slot ? '' : entry.text),
  physical: creature?.physical.join(', ') ?? '',
  metaphysical: creature?.metaphysical.join(', ') ?? '',
  behaviour: creature?.behaviour ?? '',
});
const LABELS = {
  name: 'Name',
  description: 'Description',
  physical: 'Physical Abilities',
  metaphysical: 'Metaphysical Abilities',
  behaviour: 'Behaviour',
} as const;

async function write(text: string) {
  if (!(await editing('lists.setRow', { id: list, row: entry.id }).at('text').set(text))) return;
  sent();
  emit('done');
}
</script>

<template>
  <form class="stack padded" @submit.prevent="write(writeCreature(parts))">
    <label v-for="(label, part) in LABELS" :key="part" class="field">
      <span class="eyebrow">{{ label }}</span>
      <input v-model.trim="parts[part]" class="input" dir="auto" :required="part === 'name'" />
    </label>
    <div class="row">
      <button class="button strong grow">Write the creature</button>
      <button
        v-if="!entry.slot"
        type="button"
        class="button"
        title="Each adventure fills it for itself"
        @click="write(SLOT)"
      >
        Make it a slot
      </button>
    </div>
  </form>
</template>
