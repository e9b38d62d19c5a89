<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue';
import type { Input } from '#shared/contract';
import { useRead } from '../../app/client';
import { useView } from '../../app/view';
import { day } from '../../ui/format';
import ShowMore from '../../ui/ShowMore.vue';
import LogLineView from './LogLineView.vue';

/** The lines that match a filter, with the latest at the bottom. Older ones load as it scrolls up. */
const props = defineProps<{ filter: Input<'log.page'>; marked?: number; dated?: boolean }>();
const view = useView();

const PAGE = 60;
const MOST = 10_000;
const limit = ref(PAGE);
const page = useRead('log.page', () => ({
  ...props.filter,
  ...(view.veiled && { audience: 'public' as const }),
  limit: limit.value,
}));
// The last page is still here for a moment after the secrets are hidden.
const lines = computed(() => page.value?.lines.filter((line) => !view.veiled || line.players));

const sessions = useRead('sessions.all');
const startableAfter = computed(() => {
  const last = sessions.value?.at(-1);
  return last ? (last.lastLine ?? Infinity) : 0;
});

function dividerAt(index: number): string | undefined {
  const [before, line] = [lines.value?.[index - 1], lines.value?.[index]];
  if (!line || (before ? before.session === line.session && day(before.at) === day(line.at) : !props.dated))
    return;
  return `${line.session === null ? 'Between sessions' : `Session ${line.session}`} · ${day(line.at)}`;
}

const scroller = useTemplateRef<HTMLElement>('scroller');
watch(
  () => JSON.stringify(props.filter),
  () => (limit.value = PAGE),
);
watch(
  () => lines.value?.at(-1)?.id,
  async () => {
    await nextTick();
    const marked = scroller.value?.querySelector('.marked');
    if (marked) marked.scrollIntoView({ block: 'center' });
    else scroller.value?.scrollTo({ top: 0 });
  },
);
</script>

<template>
  <div ref="scroller" class="scroll grow lines" role="log" aria-label="Log lines" tabindex="0">
    <ol v-if="lines?.length">
      <template v-for="(line, index) in lines" :key="line.id">
        <li v-if="dividerAt(index)" class="eyebrow divider">{{ dividerAt(index) }}</li>
        <LogLineView
          :line="line"
          :can-start-session="line.id > startableAfter"
          :class="{ marked: line.id === marked }"
        />
      </template>
    </ol>
    <slot v-else-if="lines" />
    <ShowMore
      v-if="page?.more && limit < MOST"
      label="Earlier lines"
      @more="limit = Math.min(MOST, limit + PAGE * 2)"
    />
  </div>
</template>

<style scoped>
/* Reversed, so that it rests at the bottom and stays put as older lines arrive above. */
.lines {
  display: flex;
  flex-direction: column-reverse;
  margin-right: -8px;
  padding-right: 8px;
}

.divider {
  padding: 14px 0 4px;
}

.marked {
  background: var(--spot-wash);
}
</style>
