<script setup lang="ts">
import { ChevronDown, ChevronRight } from '@lucide/vue';
import { computed } from 'vue';
import { FIND_WORDS, type FindKey, needsChoice } from '#shared/finds';
import type { Choice, ListFind, Reading } from '#shared/import';
import { capital, counted } from '#shared/words';
import { useView } from '../core/view';
import SegmentedControl from '../ui/SegmentedControl.vue';
import { ticked } from '../ui/ticked';
import { kindsFor, STANDING_WORDS, TARGETS, VERSIONS } from './options';
import { isTicked, keepOf, type Row } from './plan';

/** One find in the preview of an import. One that is `alone` is shown whole, and cannot be left out. */
const props = defineProps<{
  row: Row;
  choice?: Choice;
  alone: boolean;
  open: boolean;
  /** Only the row that the arrow keys are on is reached by Tab. */
  current: boolean;
  severalFiles: boolean;
}>();
const emit = defineEmits<{
  choose: [choice: Choice];
  enter: [];
  open: [open: boolean];
  readAs: [kind: FindKey];
  readFileAs: [target: Reading['as']];
}>();

// The dialog stays open while secrets are hidden, and must then show nothing that the campaign holds.
const view = useView();
const find = computed(() => props.row.find);
const list = computed(() => (props.row.kind === 'lists' ? (find.value as ListFind) : undefined));
const isIn = computed(() => isTicked(props.row, props.choice));
const keep = computed(() => keepOf(props.row, props.choice));
const isAdded = computed(() => isIn.value && keep.value === 'both');
const isOpen = computed(() => props.alone || props.open);
const versions = computed(() =>
  isIn.value && (isOpen.value || needsChoice(find.value.standing))
    ? VERSIONS[find.value.standing]?.filter(([version]) => version !== 'both' || !find.value.page?.single)
    : undefined,
);
const mark = computed(() => {
  // Those that need a choice stand under one heading, whatever their kind.
  if (needsChoice(find.value.standing)) return capital((find.value.page ?? FIND_WORDS[props.row.kind]).noun);
  if (!list.value) return find.value.mark;
  const { dice, rowCount } = list.value;
  return dice === null || props.choice?.byCard
    ? `Conflict list, ${counted(rowCount, 'entry', 'entries')}`
    : `${counted(rowCount, 'row')}, rolled on ${dice}`;
});
const tabindex = computed(() => (props.current ? 0 : -1));
const valueOf = ({ target }: Event) => (target as HTMLInputElement).value;
</script>

<template>
  <div
    class="find"
    :class="{ alone, out: !isIn }"
    role="group"
    :aria-label="find.name"
    @focusin="emit('enter')"
  >
    <div class="row">
      <label v-if="!alone" class="check">
        <input
          type="checkbox"
          :checked="isIn"
          :aria-label="`Import ${find.name}`"
          :tabindex="tabindex"
          data-tick
          @change="emit('choose', { skip: !ticked($event) })"
          @keydown.right.prevent="emit('open', true)"
          @keydown.left.prevent="emit('open', false)"
        />
      </label>
      <input
        v-if="list && isAdded && !needsChoice(find.standing)"
        class="input name grow"
        dir="auto"
        aria-label="Name of the list"
        maxlength="200"
        :value="choice?.name ?? find.name"
        :placeholder="find.name"
        :tabindex="tabindex"
        @input="emit('choose', { name: valueOf($event) })"
      />
      <bdi v-else class="name grow clip" :title="find.name">{{ find.name }}</bdi>
      <span class="mark clip muted small">{{ mark }}</span>
      <span v-if="STANDING_WORDS[find.standing]" class="chip" :class="{ now: needsChoice(find.standing) }">
        {{ STANDING_WORDS[find.standing] }}
      </span>
      <button
        v-if="!alone"
        type="button"
        class="button quiet icon small"
        :aria-label="`More about ${find.name}`"
        :aria-expanded="open"
        :tabindex="tabindex"
        data-repeats
        @click="emit('open', !open)"
      >
        <component :is="open ? ChevronDown : ChevronRight" />
      </button>
    </div>

    <div class="body small">
      <p v-if="find.renamed && !view.secretsHidden" class="clip muted">
        You call it <bdi>“{{ find.renamed }}”</bdi>.
      </p>
      <dl v-if="isIn && find.differences?.length && !view.secretsHidden">
        <template v-for="{ part, mine, file } in find.differences" :key="part">
          <dt class="muted">{{ part }}, yours</dt>
          <dd :class="{ clip: !isOpen }" dir="auto">{{ mine || 'Empty' }}</dd>
          <dt class="muted">{{ find.file ? 'The file’s' : 'Pasted' }}</dt>
          <dd :class="{ clip: !isOpen }" dir="auto">{{ file || 'Empty' }}</dd>
        </template>
      </dl>
      <ol v-else-if="list && isOpen">
        <li v-for="({ key, text }, at) in list.rows" :key="at" class="row">
          <b class="figures">{{ key }}</b> <bdi class="clip" :title="text">{{ text }}</bdi>
        </li>
        <li v-if="list.rowCount > list.rows.length" class="muted">
          and {{ counted(list.rowCount - list.rows.length, 'more', 'more') }}
        </li>
      </ol>
      <p v-else-if="find.detail" class="muted" :class="{ clip: !isOpen }" dir="auto">{{ find.detail }}</p>

      <div v-if="versions || isOpen" class="row options">
        <SegmentedControl
          v-if="versions"
          :model-value="keep"
          :label="`Which version of ${find.name}`"
          :options="versions"
          @update:model-value="emit('choose', { keep: $event })"
        />
        <label v-if="isOpen && isAdded && list?.dice && list.fitsCards" class="check">
          <input
            type="checkbox"
            :checked="choice?.byCard"
            @change="emit('choose', { byCard: ticked($event) })"
          />
          Pick by card
        </label>
        <label v-if="open && !alone && !find.page" class="row muted">
          Read as
          <select class="input" :value="row.kind" @change="emit('readAs', valueOf($event) as FindKey)">
            <option v-for="[kind, label] in kindsFor(find)" :key="kind" :value="kind">{{ label }}</option>
          </select>
        </label>
        <label v-if="open && severalFiles && !find.page" class="row muted file" :title="find.file">
          <span class="clip">Read all of <bdi>{{ find.file.split('/').slice(-2).join('/') }}</bdi> as</span>
          <select
            class="input"
            :value="find.fileAs ?? 'auto'"
            @change="emit('readFileAs', valueOf($event) as Reading['as'])"
          >
            <option v-for="[target, label] in TARGETS" :key="target" :value="target">{{ label }}</option>
          </select>
        </label>
      </div>
    </div>
  </div>
</template>

<style scoped>
.find:not(.alone) {
  padding: 3px 2px 5px 3px;
  border-top: 1px solid var(--raised);
}

.name {
  min-width: 90px;
  font-weight: 600;
}

.alone .name {
  font-family: var(--title);
  font-size: 16px;
}

.find:not(.alone) input.name {
  min-height: 26px;
  margin-left: -5px;
  padding: 1px 4px;
}

.find:not(.alone) input.name:not(:hover, :focus) {
  border-color: transparent;
  background: none;
}

.out .name {
  color: var(--muted);
  text-decoration: line-through;
}

.mark {
  max-width: 40%;
}

.body {
  display: flex;
  flex-direction: column;
  gap: 4px;
  padding-left: 24px;
  overflow-wrap: anywhere;
}

.alone .body {
  padding: 6px 0 0;
}

dl {
  display: grid;
  grid-template-columns: fit-content(35%) minmax(0, 1fr);
  gap: 1px 10px;
  margin: 0;
}

dd {
  margin: 0;
}

li {
  padding: 2px 0;
  border-top: 1px solid var(--raised);
}

li b {
  flex: none;
  min-width: 44px;
}

.options {
  flex-wrap: wrap;
  gap: 4px 14px;
}

.options select {
  flex: none;
  min-height: 26px;
  padding-block: 2px;
  color: var(--text);
}

.file {
  min-width: 0;
}
</style>
