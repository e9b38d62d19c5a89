<script setup lang="ts">
import { ChevronDown, ChevronUp } from '@lucide/vue';
import { computed } from 'vue';
import type { Standing } from '#shared/sheets/view';
import { editSheet } from '../../core/edits';
import ClippedName from '../../ui/ClippedName.vue';
import SheetField from './SheetField.vue';

/** The tracks of each member of a group. A name opens that member's own sheet. */
const props = defineProps<{ members: Standing[] }>();
const opened = defineModel<number | undefined>({ required: true });
const heads = computed(() => [
  ...new Set(props.members.flatMap(({ fields }) => fields.map(({ label }) => label))),
]);
</script>

<template>
  <div class="scroll">
    <table class="ruled" aria-label="Members">
      <thead>
        <tr class="muted small">
          <th class="eyebrow">Members</th>
          <th v-for="label in heads" :key="label">{{ label }}</th>
          <td />
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ id, name, fields, status }, at) in members" :key="at">
          <th scope="row">
            <button
              class="button small quiet"
              :aria-expanded="opened === at"
              @click="opened = opened === at ? undefined : at"
            >
              <component :is="opened === at ? ChevronUp : ChevronDown" /><ClippedName :name="name" />
            </button>
          </th>
          <td v-for="label in heads" :key="label">
            <template v-for="field in fields" :key="field.key">
              <SheetField
                v-if="field.label === label"
                :field="field"
                :within="editSheet(id)"
                :owner="name"
                compact
              />
            </template>
          </td>
          <td class="small" :class="status?.tone">{{ status?.text }}</td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
table {
  --box: 16px;
  --bar: 44px;
}

th,
td {
  padding: 1px 12px 1px 0;
  vertical-align: middle;
  white-space: nowrap;
}

th:not(.eyebrow) {
  font-weight: inherit;
}

.button.quiet {
  max-width: 170px;
  padding-left: 0;
  color: var(--text);
}
</style>
