<script setup lang="ts">
import type { Place } from '../../core/edits';
import { useEntryBox } from '../../core/typing';
import RemovableChip from '../../ui/RemovableChip.vue';

const props = defineProps<{ tags: string[]; place: Place<string[]> }>();

const { typed, submit: add } = useEntryBox(`tags.${props.place.address}`, 'Tags', async (text) => {
  const added = text.split(',').flatMap((tag) => tag.replace(/^\s*\[|\]\s*$/g, '').trim() || []);
  return added.length > 0 ? props.place.add(...added) : null;
});
</script>

<template>
  <div class="row wrap">
    <RemovableChip v-for="tag in tags" :key="tag" :label="`Remove the Tag ${tag}`" @remove="place.drop(tag)">
      <bdi>{{ tag }}</bdi>
    </RemovableChip>
    <input
      v-model="typed"
      class="chip"
      dir="auto"
      aria-label="Add a Tag"
      placeholder="+ Tag"
      @keydown.enter.prevent="add"
      @blur="add"
    />
  </div>
</template>

<style scoped>
input {
  width: 110px;
  border-style: dashed;
  background: none;
}
</style>
