<script setup lang="ts">
import { ref } from 'vue';
import type { DamageKind } from '#shared/games/fayrewood/conflict';
import { personFields } from '#shared/games/fayrewood/sheet';
import { type Action, ACTION_NAMES, ACTIONS } from '#shared/games/fayrewood/terms';
import { sheetOf } from '#shared/sheets/fields';
import type { SheetView } from '#shared/sheets/view';
import type { CastEntry } from '#shared/table/cast';
import { counted } from '#shared/words';
import { act } from '../../core/client';
import { editSheet } from '../../core/edits';
import { useToasts } from '../../core/toasts';
import SheetEditor from '../../table/sheets/SheetEditor.vue';
import NumberStepper from '../../ui/NumberStepper.vue';
import PickOne from '../../ui/PickOne.vue';

/** What only Fayrewood's sheet has: the usual skills, damage by margin, and rows for a group's heads. */
defineProps<{ who: CastEntry }>();
const edit = ({ id }: SheetView) => editSheet(id, personFields);

const STARTED = ACTIONS.filter((action) => action !== 'other');
/** They are picked by place, since a skill may have any name. */
const skillsOf = (sheet: SheetView) => [...sheetOf(personFields, sheet).skills.map(({ name }) => name), null];
function usualPlace(sheet: SheetView, action: Action) {
  const place = skillsOf(sheet).findIndex(
    (name) => name === sheetOf(personFields, sheet).usual[action]?.skill,
  );
  return place < 0 ? undefined : place;
}
const setUsual = (sheet: SheetView, action: Action, skill?: string | null) =>
  edit(sheet).at('usual').at(action).patch({ skill });

const margin = ref(1);
const setMargin = (value: number) => Promise.resolve((margin.value = Math.max(1, value)));
const deal = ({ id }: SheetView, kind: DamageKind) =>
  act('fayrewood.harm', { id, kind, margin: margin.value }, ({ text }) => useToasts().show(`${text}.`));
</script>

<template>
  <SheetEditor :who="who">
    <template #usual="{ sheet }">
      <span class="muted small">Usual skill in a conflict:</span>
      <label v-for="action in STARTED" :key="action" class="row joined name-sized">
        <span class="muted small figures">{{ ACTION_NAMES[action] }}</span>
        <PickOne
          :label="`Usual skill for ${ACTION_NAMES[action]}`"
          :value="usualPlace(sheet, action)"
          :options="skillsOf(sheet).map((name, place) => [place, name ?? 'no skill'] as const)"
          none="not set"
          @pick="setUsual(sheet, action, skillsOf(sheet)[$event])"
          @clear="setUsual(sheet, action)"
        />
      </label>
    </template>
    <template #deal="{ sheet }">
      <span class="muted small">Deal damage with a margin of</span>
      <NumberStepper :value="margin" label="Margin" :set="setMargin" :step="(by) => setMargin(margin + by)" />
      <button class="button small" @click="deal(sheet, 'physical')">Physical</button>
      <button class="button small" @click="deal(sheet, 'mental')">Mental</button>
      <button class="button small quiet" @click="edit(sheet).patch({ stress: 0 })">Clear stress</button>
      <button class="button small quiet" @click="edit(sheet).patch({ minor: 0, major: 0, critical: 0 })">
        Clear wounds
      </button>
    </template>
    <template #muster>
      <button
        v-if="who.count > who.members.length"
        class="button small"
        @click="act('fayrewood.muster', { id: who.id })"
      >
        Keep wounds for {{ counted(who.count - who.members.length, 'head') }}
      </button>
    </template>
  </SheetEditor>
</template>
