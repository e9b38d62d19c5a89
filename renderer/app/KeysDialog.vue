<script setup lang="ts">
import { computed } from 'vue';
import ModalDialog from '../ui/ModalDialog.vue';
import { type Action, useActions } from './actions';

defineEmits<{ close: [] }>();
const actions = useActions();

/** Keys that belong to one control, and so are no action. */
const LOCAL: Partial<Record<Action['group'], { label: string; keys: string }[]>> = {
  'At the table': [
    { label: 'Move someone along the queue', keys: 'Alt ↑ ↓' },
    { label: 'Send a note or roll to the GM alone', keys: 'Shift Enter' },
  ],
  Anywhere: [{ label: 'Leave a field, or close what is open', keys: 'Esc' }],
};

function rowsOf(some: Action[]) {
  const keyed = some.filter(({ keys }) => keys);
  return [...Map.groupBy(keyed, ({ family, label }) => family ?? label)].map(([label, run]) => ({
    label,
    keys: [...new Set([run[0]?.keys, run.at(-1)?.keys])].join('–'),
  }));
}

const groups = computed(() =>
  [...Map.groupBy(actions.all, (action) => action.group)].map(([name, some]) => ({
    name,
    rows: [...rowsOf(some), ...(LOCAL[name] ?? [])],
  })),
);
</script>

<template>
  <ModalDialog title="Keys" :width="780" @close="$emit('close')">
    <div class="groups">
      <section v-for="group in groups" :key="group.name" :data-group="group.name">
        <h3 class="eyebrow">{{ group.name }}</h3>
        <dl>
          <div v-for="row in group.rows" :key="row.label" class="row">
            <dt class="grow">{{ row.label }}</dt>
            <dd>
              <kbd>{{ row.keys }}</kbd>
            </dd>
          </div>
        </dl>
      </section>
    </div>
  </ModalDialog>
</template>

<style scoped>
.groups {
  display: grid;
  grid-auto-columns: 1fr;
  gap: 16px 36px;
}

[data-group='At the table'] {
  grid-area: 1 / 1 / span 2;
}

.groups:has([data-group='At the table']) {
  grid-template-columns: 1fr 1fr;
}

.row {
  min-height: 29px;
  border-bottom: 1px solid var(--raised);
}
</style>
