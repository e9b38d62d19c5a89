<script setup lang="ts">
import { computed, ref } from 'vue';
import type { JobPreview } from '#shared/import';
import { counted } from '#shared/words';

/** One list in the preview of an import, where it can be named, made a conflict list or left out. */
const props = defineProps<{ list: JobPreview['lists'][number]; several: boolean }>();
const name = defineModel<string>('name', { required: true });
const byCard = defineModel<boolean>('byCard', { required: true });
const skip = defineModel<boolean>('skip', { required: true });

const FOLDED = 4;
const open = ref(false);
const rows = computed(() =>
  props.several && !open.value && props.list.rowCount > FOLDED + 2
    ? props.list.rows.slice(0, FOLDED)
    : props.list.rows,
);
const left = computed(() => props.list.rowCount - rows.value.length);
</script>

<template>
  <section class="field">
    <div class="row">
      <label v-if="several" class="check">
        <input type="checkbox" :checked="!skip" :aria-label="`Import ${list.name}`" @change="skip = !skip" />
      </label>
      <input
        v-model="name"
        class="input title grow"
        dir="auto"
        aria-label="Name of the list"
        maxlength="200"
        required
        :disabled="skip"
      />
    </div>
    <template v-if="!skip">
      <div class="row muted small">
        <span class="grow">
          {{
            list.dice === null || byCard
              ? `Conflict list, ${counted(list.rowCount, 'entry', 'entries')}`
              : `${counted(list.rowCount, 'row')}, rolled on ${list.dice}`
          }}
        </span>
        <span v-if="list.known && name === list.name" class="chip">Already here</span>
        <label v-if="list.dice !== null && list.fitsCards" class="check"
          ><input v-model="byCard" type="checkbox" /> Pick by card</label
        >
      </div>
      <ol class="small">
        <li v-for="(row, index) in rows" :key="index" class="row">
          <b class="figures">{{ row.key }}</b> <bdi class="clip" :title="row.text">{{ row.text }}</bdi>
        </li>
        <li v-if="left > 0" class="muted">
          <button v-if="rows !== list.rows" type="button" class="button quiet small" @click="open = true">
            and {{ counted(left, 'more', 'more') }}
          </button>
          <template v-else>and {{ counted(left, 'more', 'more') }}</template>
        </li>
      </ol>
    </template>
  </section>
</template>

<style scoped>
.title {
  font-family: var(--title);
  font-size: 16px;
  font-weight: 600;
}

.title:disabled {
  color: var(--muted);
  text-decoration: line-through;
}

li {
  padding: 2px 0;
  border-top: 1px solid var(--raised);
}

b {
  flex: none;
  min-width: 44px;
}
</style>
