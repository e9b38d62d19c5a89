<script setup lang="ts">
import { Link2, User } from '@lucide/vue';
import type { Entry } from '#shared/games/world-vs-hero/views';
import { MAX_PASSAGE } from '#shared/limits';
import { act } from '../../core/client';
import { editing } from '../../core/edits';
import { castChoices } from '../../table/cast/find';
import EditableText from '../../ui/EditableText.vue';
import PickerPopover from '../../ui/PickerPopover.vue';
import RemovableChip from '../../ui/RemovableChip.vue';

/** What one adventure puts in a slot of a Recurring Location. */
const props = defineProps<{ adventure: string; list: string; entry: Entry }>();
const where = { id: props.adventure, list: props.list, entry: props.entry.key };
const fill = (changes: { cast: string | null }) => act('world-vs-hero.fillSlot', { ...where, ...changes });
</script>

<template>
  <div class="row">
    <b class="figures">{{ entry.key }}</b>
    <EditableText
      class="grow"
      :value="entry.typed"
      :label="`Slot ${entry.key}`"
      placeholder="An empty slot: a hazard or a creature of this adventure"
      :save="editing('world-vs-hero.fillSlot', where).at('text').text()"
      :limit="MAX_PASSAGE"
      boxed
    />
    <RemovableChip v-if="entry.cast" :label="`Unlink ${entry.cast.name}`" @remove="fill({ cast: null })"
      ><User /> {{ entry.cast.name }}</RemovableChip
    >
    <PickerPopover
      v-else
      label="Who comes on stage with it?"
      :choices="(text) => castChoices(text, ({ id }) => fill({ cast: id }))"
      none="Nobody in the cast matches."
    >
      <button
        class="button quiet icon"
        :aria-label="`Link slot ${entry.key} to the cast`"
        title="Link it to the cast"
      >
        <Link2 />
      </button>
    </PickerPopover>
  </div>
</template>
