<script setup lang="ts">
import { Download, Printer } from '@lucide/vue';
import { useLocalStorage } from '@vueuse/core';
import { computed, ref, watch } from 'vue';
import { useRouter } from 'vue-router';
import type { Paper } from '#shared/print';
import { ask, useQuery, useRead, valueOf } from '../app/client';
import { host } from '../app/host';
import { saveFile } from '../app/saving-files';
import EmptyState from '../ui/EmptyState.vue';
import SegmentedControl from '../ui/SegmentedControl.vue';
import SplitScreen from '../ui/SplitScreen.vue';

const props = defineProps<{ what?: string; id?: string }>();
const router = useRouter();

const PAPERS = [
  ['a4', 'A4'],
  ['letter', 'Letter'],
] as const;
/** Where each kind of page is made. */
const SOURCES: Record<string, [screen: string, hint: string]> = {
  lists: ['lists', 'Make or paste a list first.'],
  cast: ['cast', 'Add someone to the cast first.'],
  handouts: ['notes', 'Write a note, and mark it as a handout.'],
};

const paper = useLocalStorage<Paper>('paper', /-(US|CA|MX)$/.test(navigator.language) ? 'letter' : 'a4');
const players = ref(false);
const choices = useRead('print.choices', () => ({ players: players.value }));
const sheet = computed(() => choices.value?.find(({ what }) => what === props.what) ?? choices.value?.[0]);

/** Null stands for all of them. */
const ticked = ref<string[] | null>(null);
watch([() => props.what, () => props.id], () => (ticked.value = props.id ? [props.id] : null), {
  immediate: true,
});
const ids = computed({
  get: () => sheet.value?.items.map(({ id }) => id).filter((id) => ticked.value?.includes(id) ?? true) ?? [],
  set: (chosen) => (ticked.value = chosen),
});
const allTicked = computed(() => ids.value.length === sheet.value?.items.length);

const input = computed(() =>
  sheet.value && ids.value.length > 0
    ? { what: sheet.value.what, ids: ids.value, paper: paper.value, players: players.value }
    : null,
);
const { value: preview, error } = useQuery('print.document', () => input.value);

const busy = ref(false);
/** Asks afresh, since the preview may still be that of the last choice, secrets and all. */
async function withDocument(use: (name: string, html: string) => Promise<unknown>) {
  if (!input.value) return;
  busy.value = true;
  const document = valueOf(await ask('print.document', input.value));
  if (document) await use(document.name, document.text);
  busy.value = false;
}

const printIt = () => withDocument(async (_, html) => valueOf(await host.print(html)));
const savePdf = () =>
  withDocument(async (name, html) => {
    const pdf = valueOf(await ask('print.pdf', { html }));
    if (pdf)
      await saveFile(name.replace(/\.html$/, '.pdf'), Uint8Array.fromBase64(pdf.base64), 'application/pdf');
  });
</script>

<template>
  <SplitScreen v-if="choices && sheet" title="Print" class="print">
    <template #index>
      <SegmentedControl
        class="sheets"
        :model-value="sheet.what"
        label="What to print"
        :options="choices.map(({ what, title }) => [what, title] as const)"
        @update:model-value="router.replace(`/print/${$event}`)"
      />
      <div class="scroll grow">
        <label v-if="sheet.items.length > 1" class="check muted">
          <input type="checkbox" :checked="allTicked" @change="ticked = allTicked ? [] : null" /> All
        </label>
        <label v-for="item in sheet.items" :key="item.id" class="check">
          <input v-model="ids" type="checkbox" :value="item.id" /> <bdi class="clip">{{ item.name }}</bdi>
        </label>
      </div>
      <SegmentedControl v-model="paper" label="Paper" :options="PAPERS" />
      <label class="check"
        ><input v-model="players" type="checkbox" /> The players’ copy, with no secrets</label
      >
      <div class="row">
        <button class="button strong grow" :disabled="!input || busy" @click="printIt">
          <Printer /> Print
        </button>
        <button class="button grow" :disabled="!input || busy" @click="savePdf"><Download /> Save PDF</button>
      </div>
    </template>

    <iframe v-if="preview" title="Preview" sandbox="" :srcdoc="preview.text" />
    <EmptyState v-else-if="error" :icon="Printer" title="This cannot be printed" :text="error.message" />
    <EmptyState
      v-else-if="!input"
      :icon="Printer"
      title="Nothing to print"
      :text="
        sheet.items.length > 0
          ? 'Tick what you want on paper.'
          : (SOURCES[sheet.what]?.[1] ?? 'There is nothing of this kind yet.')
      "
    >
      <button
        v-if="sheet.items.length === 0 && SOURCES[sheet.what]"
        class="button"
        @click="router.push({ name: SOURCES[sheet.what]?.[0] })"
      >
        Go there
      </button>
    </EmptyState>
  </SplitScreen>
</template>

<style scoped>
.print :deep(.detail) {
  padding: 0;
  background: var(--raised);
}

.sheets {
  flex-wrap: wrap;
}

.button.grow {
  flex: 1;
}

/* With a scheme other than its document's, a frame is painted opaque. */
iframe {
  flex: 1;
  min-height: 0;
  border: 0;
  color-scheme: light;
}
</style>
