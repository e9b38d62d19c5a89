<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue';
import type { SeenNote } from '#shared/table/player';
import NotePage from '../parts/NotePage.vue';
import { fit, onReflow } from './fitting';

/** A note that would be too small to read on one page is set in two columns, on as many pages as it takes. */
const props = defineProps<{ note: SeenNote; turns: number }>();
const [box, content] = [useTemplateRef<HTMLElement>('box'), useTemplateRef<HTMLElement>('content')];
const pages = ref(1);
const page = computed(() => ((props.turns % pages.value) + pages.value) % pages.value);

onReflow(box, () => {
  if (!box.value || !content.value) return;
  content.value.classList.remove('columns');
  content.value.classList.toggle('columns', !fit(box.value, content.value, 1.1, 1.7));
  // Each page is as wide as the box, its margins included.
  pages.value = Math.max(1, Math.ceil(content.value.scrollWidth / box.value.clientWidth - 0.02));
});
</script>

<template>
  <div class="sheet" :class="[note.style, note.style === 'plain' ? 'slab' : 'paper']">
    <div ref="box" class="window">
      <div ref="content" class="content" :style="{ translate: `${-100 * page}%` }">
        <NotePage :note="note" />
      </div>
    </div>
    <p v-if="pages > 1" class="caption folio">Page {{ page + 1 }} of {{ pages }}</p>
  </div>
</template>

<style scoped>
.sheet {
  --picture-height: 62cqh;
  position: relative;
  width: 100%;
  height: 100%;
  padding: 1.5em 0.6em 1.9em;
  border-radius: 0.6em;
}

.sheet.poster {
  outline: 0.3em double var(--muted);
  outline-offset: -0.9em;
}

.window {
  display: flex;
  height: 100%;
  overflow: hidden;
}

.content {
  flex: none;
  width: 100%;
  margin-block: auto;
  padding-inline: 11cqw;
}

.content.columns {
  height: 100%;
  padding-inline: 2cqw;
  column-count: 2;
  column-gap: 4cqw;
  column-fill: auto;
}

.folio {
  position: absolute;
  right: 2.4em;
  bottom: 1em;
}
</style>
