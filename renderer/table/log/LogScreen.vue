<script setup lang="ts">
import { Download, ScrollText } from '@lucide/vue';
import { computed, ref } from 'vue';
import { useRouter } from 'vue-router';
import type { Input } from '#shared/contract';
import type { LineKind } from '#shared/table/log';
import { act, useRead } from '../../app/client';
import { useView } from '../../app/view';
import EditableText from '../../ui/EditableText.vue';
import EmptyState from '../../ui/EmptyState.vue';
import { day, minutes } from '../../ui/format';
import SegmentedControl from '../../ui/SegmentedControl.vue';
import SplitScreen from '../../ui/SplitScreen.vue';
import LogLines from './LogLines.vue';

/** `id` is a line to show. */
const props = defineProps<{ id?: string }>();
const [view, router] = [useView(), useRouter()];

const KINDS: Record<string, LineKind[] | undefined> = {
  All: undefined,
  Notes: ['note', 'narration'],
  Rolls: ['roll'],
  Cards: ['cards', 'draw'],
  Clocks: ['clock'],
  Rulings: ['ruling'],
  Turns: ['turn', 'round', 'cast'],
};
const AUDIENCES = [
  ['', 'Both'],
  ['public', 'Public'],
  ['gmOnly', 'GM only'],
] as const;
/** How many lines are shown after one that was searched for. */
const AFTER = 8;

const sessions = useRead('sessions.all');
const picked = ref<number>();
const session = computed(() => sessions.value?.find(({ number }) => number === picked.value));
const number = computed(() => (picked.value === 0 ? 0 : session.value?.number));
const [text, kind, audience] = [ref(''), ref('All'), ref<(typeof AUDIENCES)[number][0]>('')];
const marked = computed(() => Number(props.id) || undefined);
const filtering = computed(() => text.value !== '' || kind.value !== 'All' || audience.value !== '');

const filter = computed((): Input<'log.page'> => {
  if (marked.value) return { before: marked.value + AFTER };
  return {
    session: number.value,
    text: text.value,
    kinds: KINDS[kind.value],
    audience: audience.value || undefined,
  };
});

async function pick(wanted?: number) {
  picked.value = wanted;
  await router.replace({ name: 'log', params: { id: '' } });
}
const current = (wanted?: number) => (number.value === wanted ? 'page' : undefined);
</script>

<template>
  <SplitScreen title="Sessions">
    <template #index>
      <div class="scroll">
        <button class="option" :aria-current="current()" @click="pick()">The whole log</button>
        <button
          v-for="one in sessions?.toReversed()"
          :key="one.id"
          class="option"
          :aria-current="current(one.number)"
          @click="pick(one.number)"
        >
          <span class="grow">
            <span class="clip line">Session {{ one.number }}{{ one.title && `: ${one.title}` }}</span>
            <span class="muted small line">{{ day(one.startedAt) }} · {{ minutes(one.played) }}</span>
          </span>
          <span v-if="one.endedAt === null" class="chip now">running</span>
        </button>
        <button class="option" :aria-current="current(0)" @click="pick(0)">Between sessions</button>
      </div>
    </template>

    <header class="row">
      <h2>
        {{ session ? `Session ${session.number}` : number === 0 ? 'Between sessions' : 'The whole log' }}
      </h2>
      <EditableText
        v-if="session"
        :key="session.id"
        class="title grow"
        :value="session.title"
        label="Title of the session"
        placeholder="Give it a title"
        :save="(title) => act('sessions.rename', { id: session?.id ?? '', title })"
        lazy
      />
      <span v-else class="grow" />
      <button class="button strong" @click="view.dialog = { name: 'export', session: number }">
        <Download /> Export
      </button>
    </header>
    <div v-if="marked" class="row muted">
      Showing the log up to the line that you found.
      <button class="button small" @click="pick()">Show the latest</button>
    </div>
    <div v-else class="row wrap">
      <input
        v-model="text"
        type="search"
        class="input grow"
        maxlength="200"
        aria-label="Filter the log"
        placeholder="Filter"
      />
      <SegmentedControl
        v-model="kind"
        label="Kind of line"
        :options="Object.keys(KINDS).map((one) => [one, one] as const)"
      />
      <SegmentedControl v-model="audience" label="Who sees it" :options="AUDIENCES" />
    </div>
    <LogLines class="reading" :filter="filter" :marked="marked" dated>
      <EmptyState
        :icon="ScrollText"
        :title="filtering ? 'No line matches' : 'Nothing here yet'"
        :text="
          filtering
            ? 'Try fewer words, or another kind of line.'
            : 'The log writes itself as you play on the Run screen.'
        "
      >
        <button v-if="!filtering" class="button" @click="router.push({ name: 'run' })">Go to Run</button>
      </EmptyState>
    </LogLines>
  </SplitScreen>
</template>

<style scoped>
.line {
  display: block;
}

h2,
.title {
  font-size: 22px;
}

h2 {
  flex: none;
}

.reading :deep(ol) {
  margin-bottom: auto;
}
</style>
