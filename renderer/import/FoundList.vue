<script setup lang="ts">
import { computed } from 'vue';
import type { ImportPreview } from '#shared/import';
import { counted } from '../ui/format';

/** One list in the preview of an import, where it can be named and made a conflict list. */
const props = defineProps<{
  outline: ImportPreview['outlines'][number];
  rowCount: number;
  dice: string | null;
}>();
const name = defineModel<string>('name', { required: true });
const byCard = defineModel<boolean>('byCard', { required: true });
const left = computed(() => props.rowCount - props.outline.rows.length);
</script>

<template>
  <section class="field">
    <input
      v-model="name"
      class="input title"
      dir="auto"
      aria-label="Name of the list"
      maxlength="200"
      required
    />
    <div class="row muted small">
      <span class="grow">
        {{
          dice === null || byCard
            ? `Conflict list, ${counted(rowCount, 'entry', 'entries')}`
            : `${counted(rowCount, 'row')}, rolled on ${dice}`
        }}
      </span>
      <label v-if="dice !== null && outline.fitsCards" class="check"
        ><input v-model="byCard" type="checkbox" /> Pick by card</label
      >
    </div>
    <ol class="small">
      <li v-for="(row, index) in outline.rows" :key="index" class="row">
        <b class="figures">{{ row.key }}</b> <bdi class="clip">{{ row.text }}</bdi>
      </li>
      <li v-if="left > 0" class="muted">and {{ counted(left, 'more', 'more') }}</li>
    </ol>
  </section>
</template>

<style scoped>
.title {
  font-family: var(--title);
  font-size: 16px;
  font-weight: 600;
}

li {
  padding: 2px 0;
  border-top: 1px solid var(--raised);
}

b {
  min-width: 44px;
}
</style>
