<script setup lang="ts">
import { Dices, Pencil, Plus, Ruler } from '@lucide/vue';
import { computed, nextTick, ref, useTemplateRef } from 'vue';
import { figure } from '#shared/games/action-points/terms';
import { optionsOf } from '#shared/sheets/fields';
import { capital, itemsIn } from '#shared/words';
import { act, useQuery } from '../../../core/client';
import { leaveField } from '../../../core/focus';
import { type Choice, narrowing } from '../../../core/menu';
import IconButton from '../../../ui/IconButton.vue';
import ModalDialog from '../../../ui/ModalDialog.vue';
import { asOptions, namesOf } from '../../../ui/options';
import PickerPopover from '../../../ui/PickerPopover.vue';
import PickOne from '../../../ui/PickOne.vue';
import SegmentedControl from '../../../ui/SegmentedControl.vue';
import NumberBox from '../controls/NumberBox.vue';
import WhoPicker from '../controls/WhoPicker.vue';
import { useCreatures } from '../creatures';
import { MOVES, useDraft } from '../draft';
import TemplateEditor from '../templates/TemplateEditor.vue';
import PaceControl from './PaceControl.vue';
import RollPanel from './RollPanel.vue';

const picking = defineModel<boolean>('picking', { required: true });
const [creatures, draft] = [useCreatures(), useDraft()];
const { value: preview, error } = useQuery('action-points.previewCheck', () => draft.check);
const measures = useTemplateRef<HTMLElement>('measures');
const editing = ref(false);

const TOGETHER = optionsOf({
  each: 'each alone',
  combined: 'combined',
  all: 'all must succeed',
  one: 'one must succeed',
});
const SIDES = optionsOf({ front: 'from the front', behind: 'from behind' });

const joined = (skills: string[], use?: string) => skills.join(use === 'all' ? ' and ' : ' or ');
const name = computed(() => draft.template?.name ?? joined(draft.skills, draft.task.use));
const tending = computed(() => draft.template?.nature === 'tending');
const skillChoice = computed(() => (draft.template?.use === 'any' ? draft.template.skills : []));
const opponents = computed(() => [
  ...(tending.value ? [] : [['', 'unopposed'] as const]),
  ...namesOf(
    creatures.all.filter((who) => tending.value || !draft.acting.includes(who)),
    tending.value ? 'of ' : 'against ',
  ),
]);
const skills = computed(() => [...new Set([...(creatures.state?.skills ?? []), ...draft.skills])]);

async function take(task: Parameters<typeof draft.setTask>[0]) {
  draft.setTask(task);
  await nextTick();
  measures.value?.querySelector<HTMLElement>('input.fit')?.focus();
}

async function write(name: string) {
  const made = await act('action-points.addTemplate', { name });
  if (!made) return;
  draft.setTask({ action: made.id });
  editing.value = true;
}

const listed = narrowing(() => [
  ...(creatures.templates ?? []).map((one) => ({
    label: one.name,
    hint: joined(one.skills, one.use),
    icon: Ruler,
    run: () => take({ action: one.id }),
  })),
  ...skills.value.map((label) => ({
    label,
    hint: 'skill',
    icon: Dices,
    run: () => take({ skills: [label] }),
  })),
]);

async function choices(text: string): Promise<Choice[]> {
  // Climb's hint is “Brawn and Acrobatics”, but whoever types that means the skills.
  const typed = itemsIn(text, /\s+(?:and|or)\s+|[,+]/i)
    .map(capital)
    .slice(0, 6);
  const found = await listed(text);
  const known =
    typed.length > 1 ? found.filter(({ label }) => label.toLowerCase().includes(text.toLowerCase())) : found;
  if (text === '' || known.some(({ label }) => label.toLowerCase() === text.toLowerCase())) return known;
  const use = /\sor\s/i.test(text) ? 'any' : 'all';
  const hint = typed.length > 1 ? (use === 'all' ? 'all must succeed' : 'the best of them') : 'as a skill';
  return [
    ...known,
    { label: joined(typed, use), hint, icon: Dices, run: () => take({ skills: typed, use }) },
    { label: 'New action template', hint: text, icon: Plus, run: () => write(text) },
  ];
}
</script>

<template>
  <div ref="measures" class="row wrap">
    <WhoPicker label="Who acts" :ids="draft.actors" @pick="draft.chosen.actors = $event" />
    <PickOne
      v-if="draft.acting.length > 1"
      label="Kind of group check"
      :options="TOGETHER"
      :value="draft.task.together ?? 'each'"
      @pick="draft.task.together = $event"
    />
    <span class="row joined">
      <PickerPopover v-model="picking" label="An action, a skill, or Brawn and Dodge" :choices="choices">
        <button class="button small name-sized">
          <span class="unseen">Action: </span><bdi class="clip title">{{ name || 'Pick an action' }}</bdi>
          <kbd class="muted">K</kbd>
        </button>
      </PickerPopover>
      <IconButton v-if="draft.template" :icon="Pencil" label="Edit this template" @click="editing = true" />
    </span>
    <template v-if="draft.isMove">
      <SegmentedControl
        :model-value="draft.task.action ?? ''"
        label="Pace"
        :options="optionsOf(MOVES)"
        @update:model-value="draft.setTask({ action: $event })"
        @pointed="leaveField"
      />
      <label v-if="draft.skills.length === 0" class="check small">
        <input v-model="draft.task.backwards" type="checkbox" /> Backwards
      </label>
    </template>
    <PickOne
      v-if="skillChoice.length > 1"
      label="Skill"
      :options="[['', 'best skill'], ...asOptions(skillChoice)]"
      :value="draft.task.skills?.[0] ?? ''"
      @pick="draft.task.skills = $event ? [$event] : undefined"
    />
    <label v-for="measure in draft.template?.measures" :key="measure.name" class="row joined">
      <span class="muted small">{{ measure.name }}</span>
      <input
        v-model="draft.task.measures[measure.name]"
        class="input slim fit"
        maxlength="200"
        autocomplete="off"
        :placeholder="`${figure(measure.baseline)} ${measure.unit}`"
      />
    </label>
    <template v-if="draft.skills.length > 0">
      <PickOne
        v-if="draft.isStealth"
        label="Side of the watcher"
        :options="SIDES"
        :value="draft.task.from ?? 'front'"
        @pick="draft.task.from = $event"
      />
      <PickOne
        class="name-sized"
        :label="tending ? 'Who is tended' : 'Opposed by'"
        :options="opponents"
        :value="draft.opponent?.id ?? ''"
        @pick="draft.chosen.opponent = $event"
      />
      <PickOne
        v-if="draft.opposedBy"
        label="Opposing skill"
        :options="asOptions(skills)"
        :value="draft.opposedBy"
        @pick="draft.chosen.opposedBy = $event"
      />
    </template>
  </div>
  <PaceControl :preview="preview">
    <template v-if="draft.skills.length > 0">
      <NumberBox
        v-if="!draft.opposedBy"
        v-model="draft.task.difficulty"
        label="Difficulty"
        :usual="draft.template?.difficulty ?? 10"
      />
      <NumberBox
        v-model="draft.task.percentHarder"
        label="% harder"
        :usual="0"
        hint="Twice as hard, or 100, adds 10 to the Difficulty"
      />
      <NumberBox v-if="!draft.template" v-model="draft.task.baseAp" label="Base AP" usual="none" />
    </template>
  </PaceControl>
  <RollPanel :preview="preview" :fault="error?.message" />
  <ModalDialog
    v-if="editing && draft.template"
    :title="draft.template.name"
    :width="620"
    @close="editing = false"
  >
    <TemplateEditor :template="draft.template" />
    <button class="button strong at-end" @click="editing = false">Done</button>
  </ModalDialog>
</template>
