<script setup lang="ts">
import { useTemplateRef } from 'vue';
import { fit, onReflow } from './fitting';

/** Makes what it holds as large as will fit, up to `most` ems. */
const { most = 1 } = defineProps<{ most?: number }>();
const [box, content] = [useTemplateRef<HTMLElement>('box'), useTemplateRef<HTMLElement>('content')];
onReflow(box, () => box.value && content.value && fit(box.value, content.value, 0.4, most));
</script>

<template>
  <div ref="box" class="fit-box">
    <div ref="content" class="fitted"><slot /></div>
  </div>
</template>

<style scoped>
.fit-box {
  display: flex;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
}

.fitted {
  display: grid;
  flex: none;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.6em;
  margin-block: var(--fit-margin, 0);
}
</style>
