<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { sheetOf } from '#shared/games/fantasy-world/sheet';
import { EDGES } from '#shared/games/fantasy-world/terms';
import { describeMark } from '#shared/games/fantasy-world/wording';
import { blankSheet, choice, number, optionsOf, text, toggle } from '#shared/sheets/fields';
import type { CastMember } from '#shared/table/cast';
import { act } from '../../../core/client';
import { useForm } from '../../../core/drafts';
import FieldsForm from '../../../ui/FieldsForm.vue';
import PopOver from '../../../ui/PopOver.vue';
import RemovableChip from '../../../ui/RemovableChip.vue';
import { toneOf } from '../controls';
import { draftName } from '../play';

const props = defineProps<{ who: CastMember }>();
const FIELDS = {
  kind: choice('Kind of mark', optionsOf(EDGES)),
  rolls: number('Number of rolls', { min: 1, max: 99, initial: 1 }),
  ongoing: toggle('Ongoing'),
  until: text('Until', { long: true }),
  when: text('Only if', { long: true, hint: 'Empty for any roll' }),
  source: text('Source', { long: true, hint: 'The move or Reaction that gives it' }),
};
const { draft, sent } = useForm(draftName(`new-mark.${props.who.id}`), blankSheet(FIELDS));

function give(close: () => void) {
  const { kind, rolls, ongoing, until, when, source } = draft.value;
  const terms = {
    kind,
    when,
    source: source.trim() || undefined,
    ...(ongoing ? { rolls: null, until } : { rolls }),
  };
  void act('fantasy-world.mark', { id: props.who.id, ...terms }, () => {
    sent();
    close();
  });
}
</script>

<template>
  <RemovableChip
    v-for="mark in sheetOf(who).marks"
    :key="mark.id"
    :class="toneOf(mark.kind)"
    :label="`End the ${mark.kind} from ${mark.source}`"
    @remove="act('fantasy-world.unmark', { id: who.id, mark: mark.id })"
    >{{ describeMark(mark) }}</RemovableChip
  >
  <span v-if="sheetOf(who).marks.length === 0" class="small muted">No Advantage or Disadvantage.</span>
  <PopOver>
    <template #trigger
      ><button class="button small quiet"><Plus /> Mark</button></template
    >
    <template #default="{ close }">
      <form class="stack padded" @submit.prevent="give(close)">
        <FieldsForm v-model="draft" :fields="{ ...FIELDS, [draft.ongoing ? 'rolls' : 'until']: false }" />
        <button class="button strong">Give it</button>
      </form>
    </template>
  </PopOver>
</template>
