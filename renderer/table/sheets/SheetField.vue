<script setup lang="ts">
import { RotateCcw } from '@lucide/vue';
import { computed } from 'vue';
import { MAX_DETAIL, MAX_NAME } from '#shared/limits';
import type { OptionValue } from '#shared/sheets/fields';
import type { FieldView } from '#shared/sheets/view';
import type { Place } from '../../core/edits';
import EditableText from '../../ui/EditableText.vue';
import IconButton from '../../ui/IconButton.vue';
import MarkBoxes from '../../ui/MarkBoxes.vue';
import NumberCell from '../../ui/NumberCell.vue';
import NumberStepper from '../../ui/NumberStepper.vue';
import PickOne from '../../ui/PickOne.vue';
import SegmentedControl from '../../ui/SegmentedControl.vue';
import ToggleChip from '../../ui/ToggleChip.vue';
import SheetTrack from './SheetTrack.vue';
import SheetWords from './SheetWords.vue';

/** The control of one field, of any kind but a list of items. */
const props = defineProps<{
  field: FieldView;
  /** The sheet, the item or the keyed field that holds it. */
  within: Pick<Place<unknown>, 'to'>;
  /** Whose it is, for a screen reader. */
  owner?: string;
  /** It is one of many, so it takes the least room that it can. */
  compact?: boolean;
  /** It is unwritten by taking its key out. */
  keyed?: boolean;
}>();

/** A number with a wider range than this is typed, not stepped. */
const MOST_STEPS = 999;
const MOST_SEGMENTS = 4;

const label = computed(() => (props.owner ? `${props.field.label} of ${props.owner}` : props.field.label));
const place = <Value>() => props.within.to<Value>(props.field.key);
const clear = () => (props.keyed ? place().remove() : place<null>().set(null));
const pick = (value: OptionValue) => place<OptionValue>().set(value);
const options = computed(() =>
  props.field.kind === 'choice' ? props.field.options.map(([value, name]) => [value, name] as const) : [],
);
</script>

<template>
  <template v-if="field.kind === 'number'">
    <NumberCell
      v-if="compact || field.max - field.min > MOST_STEPS"
      :value="field.value"
      :usual="field.usual"
      :label="label"
      :save="(value) => place<number>().set(value)"
      :clear="field.optional ? clear : undefined"
    />
    <span v-else class="row close">
      <NumberStepper
        :value="field.value ?? field.usual ?? 0"
        :label="label"
        v-bind="place<number>().number(field.usual)"
      />
      <IconButton
        v-if="field.optional && field.written"
        :icon="RotateCcw"
        :label="`${label}: back to the usual`"
        @click="clear"
      />
    </span>
  </template>

  <template v-else-if="field.kind === 'track'">
    <SheetTrack :field="field" :label="label" :place="place<number>()" />
    <span v-if="field.limit && !compact" class="row close limit" :title="field.limit.label">
      <span class="muted small">of</span><SheetField :field="field.limit" :within="within" />
    </span>
    <span v-else-if="field.bar && !compact" class="muted small figures"
      >of {{ field.capacity.toLocaleString('en') }}</span
    >
  </template>

  <template v-else-if="field.kind === 'choice'">
    <SegmentedControl
      v-if="
        !compact && options.length <= MOST_SEGMENTS && (field.none === undefined || field.usual !== undefined)
      "
      :model-value="field.value ?? field.usual ?? ''"
      :label="label"
      :options="options"
      @update:model-value="pick"
    />
    <PickOne
      v-else
      :class="{ muted: field.value === null }"
      :label="label"
      :value="field.value"
      :options="options"
      :none="field.none"
      @pick="pick"
      @clear="clear"
    />
  </template>

  <label v-else-if="field.kind === 'switch'" class="check" :title="field.hint" data-repeats>
    <input type="checkbox" :checked="field.value" :aria-label="label" @change="place<boolean>().toggle()" />
    <template v-if="!compact">{{ field.label }}</template>
  </label>

  <EditableText
    v-else-if="field.kind === 'text' || field.kind === 'dice'"
    class="text"
    :class="{ compact, figures: field.kind === 'dice' }"
    :value="field.value"
    :label="label"
    :placeholder="field.usual ?? field.hint"
    :save="field.kind === 'text' ? place<string>().text() : (dice) => place<string>().set(dice)"
    :limit="field.kind === 'text' && field.long ? MAX_DETAIL : MAX_NAME"
    :multiline="field.kind === 'text' && field.long && !compact"
    :lazy="field.kind === 'dice' || compact"
    boxed
  />

  <span v-else-if="field.kind === 'boxes'" class="row wrap" role="group" :aria-label="label">
    <template v-for="[value, name] in field.options" :key="value">
      <span v-if="field.each > 1" class="chip">
        {{ name }}
        <MarkBoxes
          :label="`${label}: ${name}`"
          :marked="field.value.filter((one) => one === value).length"
          :boxes="field.each"
          v-bind="place<string[]>().count(value).number()"
        />
      </span>
      <ToggleChip v-else :on="field.value.includes(value)" @toggle="place<string[]>().toggle(value)">{{
        name
      }}</ToggleChip>
    </template>
  </span>

  <SheetWords
    v-else-if="field.kind === 'words'"
    :words="field.value"
    :suggestions="field.suggestions"
    :label="label"
    :hint="field.hint"
    :place="place<string[]>()"
  />

  <ul v-else-if="field.kind === 'keyed'" class="keyed" :aria-label="label">
    <li v-for="cell in field.cells" :key="cell.key" :class="cell.kind === 'text' ? 'field whole' : 'row'">
      <bdi class="clip" :class="cell.kind === 'text' ? 'muted small' : 'grow'">{{ cell.label }}</bdi>
      <SheetField :field="cell" :within="place()" :compact="cell.kind === 'choice'" keyed />
    </li>
  </ul>

  <bdi v-else class="words" :class="{ figures: compact }">{{ field.text }}</bdi>
</template>

<style scoped>
.close {
  flex: none;
  gap: 0;
}

.limit > .muted {
  margin-right: 2px;
}

.text {
  flex: 1 1 0;
  width: 100%;
  min-height: 28px;
  padding-block: 3px;
}

.text.compact {
  min-width: 64px;
  min-height: 26px;
  padding: 2px 6px;
}

.keyed {
  display: grid;
  flex: 1;
  grid-template-columns: repeat(auto-fill, minmax(200px, 1fr));
  gap: 4px 18px;
}

.keyed select {
  flex: none;
  order: -1;
  min-width: 100px;
}

.whole {
  grid-column: 1 / -1;
  gap: 1px;
}

.whole > .text {
  flex: none;
}

.words {
  white-space: pre-line;
}
</style>
