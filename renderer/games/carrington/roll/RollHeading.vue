<script setup lang="ts">
import { ChevronDown, Crosshair, Flag, Skull, Users } from '@lucide/vue';
import { computed } from 'vue';
import { LADDER } from '#shared/games/carrington/terms';
import { counted } from '#shared/words';
import { useStage } from '../../../table/stage';
import PickerPopover from '../../../ui/PickerPopover.vue';
import PickOne from '../../../ui/PickOne.vue';
import { usePrompts } from '../prompts';
import type { Draft } from './draft';

/** Who rolls, against what, how hard it is, and who helps. */
const props = defineProps<{ draft: Draft }>();
const [prompts, stage] = [usePrompts(), useStage()];

const who = computed(() => props.draft.lead?.name ?? counted(props.draft.rollers.length, 'defender'));
const nobody = computed(() => (props.draft.acting ? 'a one-off task' : 'some other danger'));

const others = computed(() => [
  ...[...props.draft.others, { id: null, name: nobody.value, hint: undefined }].map(({ id, name, hint }) => ({
    label: name,
    hint,
    run: () => props.draft.choose({ other: id, difficulty: undefined }),
  })),
  { label: 'New Threat', icon: Skull, keys: 'M', run: () => (prompts.addingThreat = true) },
  ...(props.draft.acting
    ? [{ label: 'New goal', icon: Flag, keys: 'G', run: () => (prompts.addingGoal = true) }]
    : []),
]);

const helpers = computed(() => props.draft.standing.filter(({ id }) => id !== props.draft.actor?.id));
const mayHelp = computed(() => props.draft.acting && helpers.value.length > 0);
const helperChoices = computed(() =>
  helpers.value
    .map(({ id, name }) => ({
      label: name,
      hint: stage.spotlight?.acted.includes(id) ? 'has acted' : undefined,
      run: () => props.draft.choose({ helper: id }),
    }))
    .sort((a, b) => Number(Boolean(a.hint)) - Number(Boolean(b.hint))),
);
</script>

<template>
  <header class="row wrap">
    <h2 class="clip subtitle name-sized" dir="auto" :title="who">{{ who }}</h2>
    <span class="muted figures">{{ draft.acting ? 'on' : 'against' }}</span>
    <PickerPopover
      :shortcut="{ label: 'Pick the target, or the attacker', icon: Crosshair, keys: 'W' }"
      :label="draft.acting ? 'A goal or a Threat' : 'Who attacks?'"
      :choices="others"
      none="Nothing in the scene has that name."
    >
      <button class="button small name-sized" :title="draft.acting ? 'Target' : 'Attacker'">
        <bdi class="clip title">{{ draft.other?.name ?? nobody }}</bdi> <ChevronDown /> <kbd>W</kbd>
      </button>
    </PickerPopover>
    <span class="row joined">
      <span class="muted small caption" aria-hidden="true">Difficulty</span>
      <PickOne
        :value="draft.difficulty"
        :options="LADDER"
        label="Difficulty"
        :none="draft.rankHidden ? 'Its own' : undefined"
        @pick="draft.choose({ difficulty: $event })"
        @clear="draft.choose({ difficulty: undefined })"
      />
    </span>
    <PickerPopover
      v-if="mayHelp"
      :shortcut="{ label: 'Pick a helper', icon: Users, keys: 'Y' }"
      label="Who helps?"
      :choices="helperChoices"
      none="No other character in the scene has that name."
    >
      <button class="button small quiet at-end" title="Both roll, and the better result counts">
        <Users /> Helper <kbd>Y</kbd>
      </button>
    </PickerPopover>
  </header>
</template>

<style scoped>
@container stage (width < 540px) {
  .caption {
    display: none;
  }
}
</style>
