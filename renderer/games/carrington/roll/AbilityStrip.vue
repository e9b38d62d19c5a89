<script setup lang="ts">
import { Wrench } from '@lucide/vue';
import { computed } from 'vue';
import { rankName } from '#shared/games/carrington/terms';
import { asOptions } from '../../../ui/options';
import PickerPopover from '../../../ui/PickerPopover.vue';
import SegmentedControl from '../../../ui/SegmentedControl.vue';
import type { Draft } from './draft';
import OwnRank from './OwnRank.vue';

/** Every Ability is one click away, and they are one stop to the keyboard. The chosen one's rank can be set here. */
const props = defineProps<{ names: string[]; draft: Draft }>();

const own = (name: string) => props.draft.lead?.abilities.find((one) => one.name === name);
const rankIn = (name: string) => props.draft.lead && rankName(own(name)?.rank ?? 0);
const choices = computed(() =>
  props.names.map((name) => ({
    label: name,
    hint: rankIn(name),
    run: () => props.draft.chooseAbility(name),
  })),
);
</script>

<template>
  <div class="row strip">
    <SegmentedControl
      v-slot="{ value: name }"
      class="wrap"
      label="Ability"
      :model-value="draft.ability"
      :options="asOptions(names)"
      :spoken="(one) => [one, rankIn(one)].filter(Boolean).join(', ')"
      @update:model-value="draft.chooseAbility"
    >
      <OwnRank v-if="draft.lead && name === draft.ability" :who="draft.lead" :ability="name" />
      <small v-else class="tiny" :class="own(name)?.trained ? 'good' : 'muted'">{{ rankIn(name) }}</small>
    </SegmentedControl>
    <PickerPopover
      :shortcut="{ label: 'Pick the Ability', icon: Wrench, keys: 'Q' }"
      label="An Ability"
      :choices="choices"
      none="There is no such Ability. Add it on the Rules screen."
    >
      <button class="muted" tabindex="-1" title="Pick the Ability" aria-label="Pick the Ability">
        <kbd>Q</kbd>
      </button>
    </PickerPopover>
  </div>
</template>

<style scoped>
.strip > .segments {
  flex: 1;
}

.strip :deep(label) {
  display: grid;
  min-width: 56px;
  padding: 2px 3px;
  color: var(--text);
  font-weight: 500;
  line-height: 15px;
}

.strip :deep(label:has(input:checked)) {
  background: var(--spot-wash);
  box-shadow: inset 0 0 0 1px var(--spot);
}

/* Its width is the tile's, so that choosing one moves none of the others. */
.strip select.pick {
  position: relative;
  width: 0;
  min-width: 100%;
  min-height: 15px;
  padding: 0;
  border: 0;
  font-size: 11px;
  font-weight: 600;
  text-align: center;
  text-decoration: underline dotted;
  appearance: none;
  cursor: pointer;
}
</style>
