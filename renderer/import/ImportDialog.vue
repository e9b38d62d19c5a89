<script setup lang="ts">
import { FileUp, X } from '@lucide/vue';
import { computedAsync, refDebounced } from '@vueuse/core';
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import type { ImportPreview, ImportTarget } from '#shared/import';
import { MAX_IMPORT_BYTES } from '#shared/limits';
import type { Reply } from '#shared/messages';
import { act, ask } from '../app/client';
import { useStage } from '../table/stage';
import { pickFiles, toBase64 } from '../ui/files';
import { counted } from '../ui/format';
import IconButton from '../ui/IconButton.vue';
import ModalDialog from '../ui/ModalDialog.vue';
import SegmentedControl from '../ui/SegmentedControl.vue';
import WarningList from '../ui/WarningList.vue';
import FoundList from './FoundList.vue';
import { ENCODINGS, EXAMPLES, TARGETS } from './options';

const props = defineProps<{ as: ImportTarget; files?: File[] }>();
const emit = defineEmits<{ close: [] }>();
const [router, stage] = [useRouter(), useStage()];

const target = ref(props.as);
const text = ref('');
const settledText = refDebounced(text, 150);
const chosen = shallowRef(props.files ?? []);
const encoding = ref('utf-8');
const onStage = ref(router.currentRoute.value.name === 'run');
const reading = ref(false);
watch(useTemplateRef<HTMLTextAreaElement>('box'), (box) => setTimeout(() => box?.focus()));

async function read(
  as: ImportTarget,
  pasted: string,
  files: File[],
  encoding: string,
): Promise<Reply<ImportPreview> | undefined> {
  const refusal = (message: string) => ({ ok: false, error: { code: 'invalid', message } }) as const;
  if (files.length === 0)
    return pasted.trim() ? ask('import.read', { as, sources: [{ text: pasted }] }) : undefined;
  if (files.reduce((bytes, { size }) => bytes + size, 0) > MAX_IMPORT_BYTES) {
    return refusal(`That is more than ${MAX_IMPORT_BYTES / 2 ** 20} MB. Import it in smaller parts.`);
  }
  const sources = await Promise.all(
    files.map(async (file) => ({ name: file.name, base64: await toBase64(file) })),
  ).catch(() => null);
  return sources
    ? ask('import.read', { as, sources, encoding })
    : refusal('That could not be read. Choose files, not a folder.');
}

const reply = computedAsync(
  () => read(target.value, settledText.value, chosen.value, encoding.value),
  undefined,
  reading,
);
const preview = computed(() => (reply.value?.ok ? reply.value.value : undefined));
const ready = computed(() => preview.value && !reading.value && text.value === settledText.value);

/** What the GM changes about each list before it comes in. */
const tweaks = ref<{ name: string; byCard: boolean }[]>([]);
watch(
  preview,
  (fresh) => (tweaks.value = fresh?.found.lists.map(({ name }) => ({ name, byCard: false })) ?? []),
  { flush: 'sync' },
);

const summary = computed(() => {
  const { lists = [], cast = [], notes = [] } = preview.value?.found ?? {};
  return {
    lists: counted(lists.length, 'list'),
    cast: counted(cast.length, 'name'),
    notes: counted(notes.length, 'note'),
  }[target.value];
});

const adding = ref(false);
async function add() {
  if (!preview.value || adding.value) return;
  const { found } = preview.value;
  const lists = found.lists.map((list, index) => {
    const { name = list.name, byCard = false } = tweaks.value[index] ?? {};
    return { ...list, name, dice: byCard ? null : list.dice };
  });
  adding.value = true;
  const added = await act('import.commit', {
    ...found,
    lists,
    scene: onStage.value ? stage.scene?.id : undefined,
  });
  adding.value = false;
  if (!added) return;
  emit('close');
  if (onStage.value && target.value !== 'notes' && router.currentRoute.value.name === 'run') return;
  await router.push({ name: target.value, params: { id: added[target.value][0]?.id } });
}

const choose = async () => (chosen.value = await pickFiles('', true));
</script>

<template>
  <ModalDialog title="Paste or import" :width="980" holds-work @close="emit('close')">
    <form
      class="sides"
      @submit.prevent="add"
      @drop="$event.dataTransfer?.files.length && (chosen = [...$event.dataTransfer.files])"
    >
      <div class="stack">
        <div class="row">
          <SegmentedControl v-model="target" label="Import as" :options="TARGETS" />
          <span class="grow" />
          <button type="button" class="button" @click="choose"><FileUp /> Choose files</button>
        </div>
        <textarea
          v-if="chosen.length === 0"
          ref="box"
          v-model="text"
          class="input grow"
          aria-label="Text to import"
          :placeholder="EXAMPLES[target]"
        />
        <template v-else>
          <ul class="input grow scroll">
            <li v-for="file in chosen" :key="file.name" class="row">
              <span class="grow clip">{{ file.name }}</span>
              <IconButton
                :icon="X"
                :label="`Leave out ${file.name}`"
                @click="chosen = chosen.filter((other) => other !== file)"
              />
            </li>
          </ul>
          <label class="row muted">
            Encoding
            <select v-model="encoding" class="input grow">
              <option v-for="[value, label] in ENCODINGS" :key="value" :value="value">{{ label }}</option>
            </select>
          </label>
        </template>
      </div>

      <div class="stack">
        <WarningList :warnings="preview?.warnings ?? (reply?.ok === false ? [reply.error.message] : [])" />
        <div class="stack grow scroll found" role="region" tabindex="0" aria-label="What was found">
          <template v-if="preview">
            <template v-for="(outline, index) in preview.outlines" :key="index">
              <FoundList
                v-if="tweaks[index]"
                v-model:name="tweaks[index].name"
                v-model:by-card="tweaks[index].byCard"
                :outline="outline"
                :dice="preview.found.lists[index]?.dice ?? null"
                :row-count="preview.found.lists[index]?.rows.length ?? 0"
              />
            </template>
            <p
              v-for="(one, index) in [...preview.found.cast, ...preview.found.notes].slice(0, 200)"
              :key="index"
              class="clip"
            >
              <b>{{ one.name }}</b>
              <span class="muted">{{ 'text' in one ? one.text.slice(0, 200) : one.description }}</span>
            </p>
          </template>
          <p v-else-if="!reply" class="muted">What is found shows here, before anything is added.</p>
        </div>
        <div class="row">
          <label v-if="target !== 'notes'" class="check"
            ><input v-model="onStage" type="checkbox" /> Put in the scene on stage</label
          >
          <span class="grow" />
          <button class="button strong" :disabled="!ready || adding">Add {{ preview ? summary : '' }}</button>
        </div>
      </div>
    </form>
  </ModalDialog>
</template>

<style scoped>
.sides {
  display: grid;
  grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
  gap: 20px;
  height: 540px;
  min-height: 0;
}

textarea {
  font:
    13px/1.5 ui-monospace,
    monospace;
  resize: none;
}

.found > * {
  flex: none;
}
</style>
