<script setup lang="ts">
import { computed } from 'vue';
import type { LogPage } from '#shared/table/log';
import { day } from '../../ui/format';
import LogLineView from './LogLineView.vue';

type Line = LogPage['lines'][number];

/** One page of lines, with a divider wherever the session or the day changes. `next` is the line after them. */
const props = defineProps<{
  page: LogPage;
  next?: Line;
  dated?: boolean;
  marked?: number;
  lastDraw?: number;
  startableAfter: number;
}>();
const lines = computed(() => props.page.lines);

const dayOf = ({ at }: Line) => new Date(at).toDateString();
const heading = (line: Line) =>
  `${line.session === null ? 'Between sessions' : `Session ${line.session}`} · ${day(line.at)}`;
const dividers = computed(() =>
  lines.value.map((line, index) => {
    const after = lines.value[index + 1] ?? props.next;
    return after && (after.session !== line.session || dayOf(after) !== dayOf(line)) && heading(after);
  }),
);
</script>

<template>
  <ol v-if="lines[0]">
    <li v-if="dated && !page.more" class="eyebrow divider">{{ heading(lines[0]) }}</li>
    <template v-for="(line, index) in lines" :key="line.id">
      <LogLineView
        :line="line"
        :keyed="line.id === lastDraw"
        :can-start-session="line.id > startableAfter"
        :class="{ marked: line.id === marked }"
      />
      <li v-if="dividers[index]" class="eyebrow divider">{{ dividers[index] }}</li>
    </template>
  </ol>
</template>

<style scoped>
.divider {
  padding: 14px 0 4px;
}

.marked {
  background: var(--spot-wash);
}
</style>
