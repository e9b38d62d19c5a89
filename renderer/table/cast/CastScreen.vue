<script setup lang="ts">
import { Archive, ClipboardPaste, Download, EyeOff, Printer, UserPlus, Users } from '@lucide/vue';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import type { CastRole } from '#shared/table/cast';
import { act, useQuery, useRead } from '../../core/client';
import { goUnlessMoved } from '../../core/go-to';
import { useEntryBox } from '../../core/typing';
import { useView } from '../../core/view';
import EmptyState from '../../ui/EmptyState.vue';
import IconButton from '../../ui/IconButton.vue';
import SegmentedControl from '../../ui/SegmentedControl.vue';
import ShowMore from '../../ui/ShowMore.vue';
import SplitScreen from '../../ui/SplitScreen.vue';
import CastAvatar from './CastAvatar.vue';
import CastEditor from './CastEditor.vue';
import { ROLE_OPTIONS, ROLES } from './roles';

const props = defineProps<{ id?: string }>();
const [router, view] = [useRouter(), useView()];

const PAGE = 100;
const MOST = 10_000;
const [text, archived, limit] = [ref(''), ref(false), ref(PAGE)];
watch([text, archived], () => (limit.value = PAGE));
const page = useRead('cast.page', () => ({ text: text.value, archived: archived.value, limit: limit.value }));
const shelves = computed(() => Map.groupBy(page.value?.items ?? [], (one) => one.kind));

// The one in the address need not be on this page. If there is none, or it was removed, the first stands in.
const named = useQuery('cast.get', () => (props.id ? { id: props.id } : null));
const first = useRead('cast.get', () => {
  const id = page.value?.items[0]?.id;
  return id && (!props.id || named.error.value) ? { id } : null;
});
const who = computed(() => named.value.value ?? first.value);
// Pinned on the first edit, since a new name would otherwise sort someone else into first place.
const pin = () =>
  who.value && who.value.id !== props.id && router.replace({ name: 'cast', params: { id: who.value.id } });

const box = useTemplateRef('box');
const kind = ref<CastRole>('pc');
const HINTS = {
  pc: 'Name a character',
  npc: 'Name an NPC, or Guard x4',
  group: 'Name a group, as Wolves x6',
};

/** Several lines are several people. */
function pasted(event: ClipboardEvent) {
  const names = event.clipboardData?.getData('text/plain').trim() ?? '';
  if (!names.includes('\n')) return;
  event.preventDefault();
  const marked = names.replace(/^[^\t\r\n(:]*\p{L}[^\t\r\n(:]*$/gmu, `$& (${kind.value})`);
  view.dialog = {
    name: 'import',
    as: 'cast',
    text: kind.value === 'npc' || /,/.test(names) ? names : marked,
  };
}

const { typed: name, submit: add } = useEntryBox('cast', 'A name for the cast', (typed) => {
  const go = goUnlessMoved(router);
  return act('cast.add', { name: typed, kind: kind.value }, ({ id }) => {
    [text.value, archived.value] = ['', false];
    return go({ name: 'cast', params: { id } });
  });
});
</script>

<template>
  <SplitScreen title="Cast">
    <template #tools>
      <IconButton
        :icon="ClipboardPaste"
        label="Paste or import names"
        @click="view.dialog = { name: 'import', as: 'cast' }"
      />
      <IconButton
        :icon="Download"
        label="Export the cast"
        @click="view.dialog = { name: 'export-prep', what: 'cast' }"
      />
      <IconButton :icon="Printer" label="Print the roster" @click="router.push('/print/cast')" />
    </template>
    <template #index>
      <form class="stack adder" @submit.prevent="add">
        <SegmentedControl
          v-model="kind"
          label="Kind to add"
          :options="ROLE_OPTIONS"
          @pointed="box?.focus()"
        />
        <div class="row">
          <input
            ref="box"
            v-model="name"
            class="input grow"
            dir="auto"
            aria-label="Name to add"
            :placeholder="HINTS[kind]"
            @paste="pasted"
          />
          <button class="button">Add</button>
        </div>
      </form>
      <div class="row">
        <input
          v-model="text"
          type="search"
          class="input grow"
          maxlength="200"
          aria-label="Filter the cast"
          placeholder="Filter by name, Tag or words"
        />
        <button
          class="button"
          :class="{ strong: archived }"
          title="Show the archive"
          aria-label="Show the archive"
          :aria-pressed="archived"
          @click="archived = !archived"
        >
          <Archive />
        </button>
      </div>
      <nav class="scroll" aria-label="Cast">
        <template v-for="[role, some] in shelves" :key="role">
          <h3 class="eyebrow">{{ archived ? 'Archived' : '' }} {{ ROLES[role].many }}</h3>
          <a
            v-for="one in some"
            :key="one.id"
            class="option"
            :href="`#/cast/${one.id}`"
            :aria-current="one.id === who?.id ? 'page' : undefined"
          >
            <CastAvatar :who="one" :size="24" />
            <bdi class="clip grow">{{ one.name }}</bdi>
            <span v-if="one.hidden" class="secret small row"
              ><EyeOff /><span class="unseen">hidden</span></span
            >
            <bdi class="muted small clip aside">{{
              one.kind === 'group' ? `× ${one.count}` : one.kind === 'pc' ? one.player : ''
            }}</bdi>
          </a>
        </template>
        <p v-if="page?.total === 0 && (text || archived)" class="muted small">
          {{ text ? 'Nobody matches.' : 'The archive is empty.' }}
        </p>
        <ShowMore v-if="page && page.total > limit && limit < MOST" @more="limit += PAGE" />
      </nav>
    </template>

    <div v-if="who" class="stack editor" @focusin="pin">
      <CastEditor :key="who.id" :who="who" />
    </div>
    <EmptyState
      v-else-if="page?.total === 0 && !text && !archived"
      :icon="Users"
      title="Nobody here yet"
      text="Player characters, NPCs and groups live here. A name is all that each one needs."
    >
      <button class="button strong" @click="box?.focus()"><UserPlus /> Add a character</button>
      <button class="button" @click="view.dialog = { name: 'import', as: 'cast' }">
        <ClipboardPaste /> Paste a list of names
      </button>
    </EmptyState>
  </SplitScreen>
</template>

<style scoped>
.adder {
  flex: none;
  gap: 6px;
  padding-bottom: var(--gap);
  border-bottom: 1px solid var(--line);
}

h3 {
  padding: 8px 8px 2px;
}

a.option {
  content-visibility: auto;
  contain-intrinsic-block-size: auto 24px;
}

.aside {
  max-width: 40%;
}

.editor {
  flex: none;
  gap: 16px;
}
</style>
