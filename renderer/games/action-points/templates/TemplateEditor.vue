<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed } from 'vue';
import type { Template } from '#shared/games/action-points/views';
import { optionsOf } from '#shared/sheets/fields';
import { capital, itemsIn, numberFrom } from '#shared/words';
import { act } from '../../../core/client';
import type { Direct } from '../../../core/edited-only';
import { editing } from '../../../core/edits';
import AddBox from '../../../ui/AddBox.vue';
import EditableText from '../../../ui/EditableText.vue';
import IconButton from '../../../ui/IconButton.vue';
import PickOne from '../../../ui/PickOne.vue';
import SegmentedControl from '../../../ui/SegmentedControl.vue';
import NumberCell from '../../../ui/NumberCell.vue';

const props = defineProps<{ template: Template }>();
const update = (changes: Omit<Direct<'action-points.updateTemplate'>, 'id'>) =>
  act('action-points.updateTemplate', { id: props.template.id, ...changes });

const NUMBERS = [
  ['difficulty', 'Base Difficulty'],
  ['ap', 'Base AP'],
  ['wind', 'Wind per AP'],
  ['stamina', 'Stamina per AP'],
  ['encumbrance', 'Encumbrance, 0 to 1'],
] as const;
const USES = optionsOf({ any: 'Any one of them', all: 'All must succeed' });
const NATURES = optionsOf({
  physical: 'Physical',
  mental: 'Mental',
  move: 'A move',
  stealth: 'Stealth',
  tending: 'Tending wounds',
});
const MEANINGS = {
  physical: 'Subdued counts against it.',
  mental: 'Subdued does not count against it.',
  move: 'Reserved AP can pay for it, Prone and Subdued count against it, and it makes a creature Moving.',
  stealth: 'It is easier from behind, and Subdued counts against it.',
  tending: 'Its Degree of Success goes to the patient’s next Hardiness roll.',
};
const WAYS = optionsOf({ more: 'more is harder', less: 'less is harder' });

const setSkills = (text: string) => update({ skills: itemsIn(text).map(capital) });
const measures = computed(() =>
  editing('action-points.updateTemplate', { id: props.template.id }).at('measures'),
);

function addMeasure(text: string) {
  const [, name = text, amount = '1', unit = ''] =
    /^(\D*[^\d\s:-])[\s:]*(-?\d[\d.,]*)\s*(.*)$/.exec(text) ?? [];
  const measure = { name: capital(name), baseline: numberFrom(amount) ?? 0, unit, harder: 'more' as const };
  return measures.value.add(measure);
}
</script>

<template>
  <div class="stack no-shrink editor">
    <div class="field">
      <h3 class="eyebrow">Skills</h3>
      <div class="row">
        <EditableText
          class="grow"
          :value="template.skills.join(', ')"
          label="Skills"
          placeholder="As Brawn, Acrobatics. With none, it needs no roll"
          :save="setSkills"
          lazy
          boxed
        />
        <SegmentedControl
          v-if="template.skills.length > 1"
          :model-value="template.use"
          label="How the skills are used"
          :options="USES"
          @update:model-value="update({ use: $event })"
        />
      </div>
    </div>
    <div class="row wrap numbers">
      <div v-for="[key, label] in NUMBERS" :key="key" class="field">
        <span class="muted small">{{ label }}</span>
        <NumberCell :value="template[key]" :label="label" :save="(value) => update({ [key]: value })" />
      </div>
    </div>
    <div class="field">
      <h3 class="eyebrow">Measures</h3>
      <p class="muted small">The base Difficulty holds at these amounts. Each doubling moves it by 10.</p>
      <div v-for="(measure, at) in template.measures" :key="measure.name" class="row">
        <EditableText
          class="grow"
          :value="measure.name"
          label="Name of the measure"
          :save="(name) => measures.rename(measure.name, at, name)"
          lazy
          required
          boxed
        />
        <NumberCell
          :value="measure.baseline"
          :label="`Baseline of ${measure.name}`"
          :save="(baseline) => measures.item(measure.name, at).patch({ baseline })"
        />
        <EditableText
          class="unit"
          :value="measure.unit"
          :label="`Unit of ${measure.name}`"
          placeholder="unit"
          :save="(unit) => measures.item(measure.name, at).patch({ unit })"
          lazy
          boxed
        />
        <PickOne
          :label="`Which way ${measure.name} is harder`"
          :options="WAYS"
          :value="measure.harder"
          @pick="measures.item(measure.name, at).patch({ harder: $event })"
        />
        <IconButton
          :icon="X"
          :label="`Remove ${measure.name}`"
          @click="measures.item(measure.name, at).remove()"
        />
      </div>
      <AddBox
        :name="`measures.${template.id}`"
        label="Add a measure"
        hint="Such as Weight 10 kg"
        :add="addMeasure"
      />
    </div>
    <div class="field">
      <h3 class="eyebrow">Kind of action</h3>
      <SegmentedControl
        :model-value="template.nature"
        label="Kind of action"
        :options="NATURES"
        @update:model-value="update({ nature: $event })"
      />
      <p class="muted small">{{ MEANINGS[template.nature] }}</p>
    </div>
  </div>
</template>

<style scoped>
.editor {
  gap: 16px;
  max-width: 620px;
}

.row.numbers {
  gap: 8px 20px;
}

.unit {
  width: 70px;
}
</style>
