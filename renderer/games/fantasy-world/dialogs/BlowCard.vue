<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed, useTemplateRef, watch } from 'vue';
import type { Blow } from '#shared/games/fantasy-world/inputs';
import { sheetOf } from '#shared/games/fantasy-world/sheet';
import { type Box, boxName, HARM_LEVELS, levelName, LEVELS } from '#shared/games/fantasy-world/terms';
import type { BlowView } from '#shared/games/fantasy-world/views';
import { choice, number, optionsOf, toggle } from '#shared/sheets/fields';
import type { CastMember } from '#shared/table/cast';
import FieldsForm from '../../../ui/FieldsForm.vue';
import IconButton from '../../../ui/IconButton.vue';
import { namesOf } from '../../../ui/options';
import PickOne from '../../../ui/PickOne.vue';
import ToggleChip from '../../../ui/ToggleChip.vue';
import HarmGrid from '../HarmGrid.vue';
import SizePicker from '../SizePicker.vue';

/** One victim's harm, from the level as established down to the boxes. */
const props = defineProps<{
  who: CastMember;
  blow: Blow;
  seen: BlowView;
  people: CastMember[];
  hasKeys: boolean;
}>();
const emit = defineEmits<{ change: [changes: Partial<Blow>]; toggle: [box: Box]; fill: []; remove: [] }>();

const others = computed(() => props.people.filter(({ id }) => id !== props.who.id));
const attacker = computed(() => others.value.find(({ id }) => id === props.blow.from));
const spendable = computed(() => Math.max(props.seen.spare, props.blow.hardiness ?? 0));

const advice = computed(() => {
  if (props.seen.wanted.length > 0) return 'The victim picks. If none fits, a worse box.';
  return props.seen.overflow ? 'With no box left, their fate is put to the table.' : 'Ready.';
});

const card = useTemplateRef<HTMLElement>('card');
watch([() => props.hasKeys, card], () => props.hasKeys && card.value?.scrollIntoView({ block: 'nearest' }));

/** How to enter what a victim's own move does to a blow. */
const DEFENCES = {
  'brace-for-impact': 'Brace for Impact: if an item takes it, tick Immune.',
  bulwark: 'Bulwark: if they stand firm, tick No Temp.',
  'im-too-old-for-this': 'I’m Too Old For This: add a Little for each Tag taken.',
};
const defences = computed(() =>
  Object.entries(DEFENCES).filter(([id]) => sheetOf(props.who).moves.includes(id)),
);

const FIELDS = {
  level: choice('Level as established', optionsOf(LEVELS)),
  terrible: number('Terrible', { max: 9, hint: 'Each makes the harm one level worse' }),
  little: number('Little', { max: 9, hint: 'Each makes the harm one level milder' }),
  immune: toggle('Immune', { hint: 'No harm, however Terrible' }),
  ignoreTemp: toggle('No Temp', { hint: 'A move spares them the Temp box' }),
};
</script>

<template>
  <section ref="card" class="panel stack tight blow" :aria-label="`Harm to ${who.name}`">
    <header class="row">
      <h3 class="clip subtitle" dir="auto">{{ who.name }}</h3>
      <template v-if="blow.level">
        <PickOne
          class="figures name-sized"
          label="Dealt by"
          :value="blow.from"
          :options="namesOf(others, 'from ')"
          none="from nobody"
          @update:value="emit('change', { from: $event })"
        />
        <IconButton class="at-end" :icon="X" :label="`Spare ${who.name}`" @click="emit('remove')" />
      </template>
      <span v-else class="small muted">shares the group’s harm</span>
    </header>
    <FieldsForm
      v-if="blow.level"
      :model-value="blow"
      :fields="FIELDS"
      @update:model-value="emit('change', $event)"
    />
    <p v-for="[id, way] in defences" :key="id" class="small muted">{{ way }}</p>
    <div v-if="seen.hopeless && attacker" class="row wrap">
      <p class="small bad">Two sizes apart: the smaller side loses any open clash.</p>
      <SizePicker :who="attacker" />
      <SizePicker :who="who" />
    </div>
    <div v-if="who.kind === 'pc'" class="row wrap">
      <span class="eyebrow">Hardiness {{ sheetOf(who).hp }}/{{ sheetOf(who).maxHp }}</span>
      <ToggleChip
        v-for="points in spendable"
        :key="points"
        :on="blow.hardiness === points"
        @toggle="emit('change', { hardiness: blow.hardiness === points ? 0 : points })"
      >
        Spend {{ points }} HP
        <kbd v-if="hasKeys && points === (blow.hardiness ?? 0) + 1" aria-hidden="true">P</kbd>
      </ToggleChip>
    </div>
    <p class="row roll-area steps">
      <b class="title subtitle figures" :class="seen.level === 'none' ? 'good' : 'bad'">{{
        levelName(seen.level)
      }}</b>
      <span class="small muted">{{ seen.steps.join(' → ') }}</span>
    </p>
    <HarmGrid
      :who="who"
      :picked="seen.boxes"
      :wanted="seen.wanted"
      :keyed="hasKeys ? seen.wanted[0] : undefined"
      :closed="seen.level === 'none' ? HARM_LEVELS : blow.ignoreTemp ? ['temp'] : []"
      @toggle="emit('toggle', $event)"
    />
    <div class="row foot">
      <p class="small muted grow" role="status">
        <span class="unseen"
          >{{ who.name }}, {{ seen.level }}:
          {{ seen.boxes.map((box) => boxName(box, who)).join(', ') }}.</span
        >
        {{ advice }}
      </p>
      <button
        v-if="seen.wanted.length > 0"
        class="button small"
        title="For when it hardly matters which"
        @click="emit('fill')"
      >
        First free boxes <kbd v-if="hasKeys">F</kbd>
      </button>
    </div>
  </section>
</template>

<style scoped>
.blow {
  height: 100%;
}

.foot {
  min-height: 26px;
}

.steps {
  min-height: 46px;
  margin-top: auto;
  padding-block: 4px;
}
</style>
