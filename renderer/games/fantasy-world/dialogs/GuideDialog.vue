<script setup lang="ts">
import { computed, ref } from 'vue';
import { type Chapter, GUIDE } from '#shared/games/fantasy-world/guide/index';
import SegmentedControl from '../../../ui/SegmentedControl.vue';
import PlayDialog from './PlayDialog.vue';

/** The World's side of the rules, to be read without leaving the screen. */
const props = defineProps<{ start: Chapter }>();
const chapter = ref(props.start);
const entries = computed(() => GUIDE.find(({ id }) => id === chapter.value)?.entries ?? []);
const keys = Object.fromEntries(GUIDE.map(({ id }, place) => [place + 1, () => (chapter.value = id)]));
</script>

<template>
  <PlayDialog title="The World’s guide" :width="1080" :keys="keys">
    <SegmentedControl
      v-model="chapter"
      class="wrap chapters"
      label="Chapter"
      :options="GUIDE.map(({ id, name }) => [id, name] as const)"
    />
    <div class="auto-grid entries" role="region" aria-label="Entries" tabindex="0">
      <section v-for="{ title, text } in entries" :key="title">
        <h3 class="subtitle">{{ title }}</h3>
        <p v-for="(paragraph, place) in text.split('\n')" :key="place" :class="{ muted: place > 0 }">
          {{ paragraph }}
        </p>
      </section>
    </div>
  </PlayDialog>
</template>

<style scoped>
.chapters {
  position: sticky;
  top: 0;
}

.entries {
  --least: 280px;

  font-size: 13px;
}
</style>
