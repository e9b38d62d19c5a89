<script setup lang="ts">
import { Sprout } from '@lucide/vue';
import { computed } from 'vue';
import type { GrowthOption } from '#shared/games/fantasy-world/inputs';
import { pcFields, sheetOf } from '#shared/games/fantasy-world/sheet';
import { optionLabel } from '#shared/games/fantasy-world/wording';
import type { CastMember } from '#shared/table/cast';
import { act } from '../../../core/client';
import { editSheet } from '../../../core/edits';
import PickerPopover from '../../../ui/PickerPopover.vue';
import RemovableChip from '../../../ui/RemovableChip.vue';
import { useAllMoves } from '../play';

/** The options that someone has taken. `options` are those that they still can. */
const props = defineProps<{ who: CastMember; options: GrowthOption[] }>();
const [moves, sheet] = [useAllMoves(), computed(() => sheetOf(props.who))];
const labelOf = (option: GrowthOption) => optionLabel(option, moves.value ?? []);
const take = (option: GrowthOption) => act('fantasy-world.grow', { id: props.who.id, option });
const choices = computed(() =>
  props.options.map((option) => ({ label: labelOf(option), run: () => take(option) })),
);
const due = computed(() =>
  sheet.value.fate === 'fallen' ? 'Take a Closure' : sheet.value.freeOptions > 0 && 'Take the free option',
);
</script>

<template>
  <RemovableChip
    v-for="(option, place) in sheet.options"
    :key="place"
    :label="`Strike ${labelOf(option)} off the list`"
    hint="Strike it off the list. What it gave stays"
    @remove="editSheet(who.id, pcFields).at('options').item(option, place).remove()"
    >{{ labelOf(option) }}</RemovableChip
  >
  <span v-if="sheet.options.length === 0" class="small muted"
    >Growth options are bought at End of Session.</span
  >
  <PickerPopover label="A Growth option" :choices="choices" none="No option is left.">
    <button class="button small" :class="due ? 'strong' : 'quiet'">
      <Sprout /> {{ due || 'Take one now' }}
    </button>
  </PickerPopover>
</template>
