<script setup lang="ts">
import { X } from '@lucide/vue';
import { ref } from 'vue';

const props = defineProps<{ tags: string[]; save: (tags: string[]) => Promise<unknown> }>();
const typed = ref('');

async function add() {
  const text = typed.value;
  const added = text.split(',').flatMap((tag) => tag.replace(/^\s*\[|\]\s*$/g, '').trim() || []);
  typed.value = '';
  if (added.length > 0 && (await props.save([...props.tags, ...added])) === undefined) typed.value = text;
}
</script>

<template>
  <div class="row wrap">
    <span v-for="tag in tags" :key="tag" class="chip">
      <bdi>{{ tag }}</bdi>
      <button
        class="row muted"
        :aria-label="`Remove the Tag ${tag}`"
        @click="save(tags.filter((other) => other !== tag))"
      >
        <X />
      </button>
    </span>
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
