<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed, useTemplateRef, watch } from 'vue';
import { clamp } from '#shared/arithmetic';
import { type Box, boxName, HARM_LEVELS, LEVELS } from '#shared/games/fantasy-world/terms';
import type { Blow, BlowView } from '#shared/games/fantasy-world/views';
import type { CastMember } from '#shared/table/cast';
import { capital } from '#shared/words';
import IconButton from '../../../ui/IconButton.vue';
import NumberStepper from '../../../ui/NumberStepper.vue';
import PickOne from '../../../ui/PickOne.vue';
import SegmentedControl from '../../../ui/SegmentedControl.vue';
import ToggleChip from '../../../ui/ToggleChip.vue';
import { namesOf, optionsOf } from '../controls';
import HarmGrid from '../HarmGrid.vue';
import { sheetOf } from '../sheets';
import SizePicker from '../SizePicker.vue';

/** One victim's harm, from the level as established down to the boxes. */
const props = defineProps<{
  who: CastMember;
  blow: Blow;
  seen: BlowView;
  people: CastMember[];
  /** The keys act on this victim. */
  inHand: boolean;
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
watch([() => props.inHand, card], () => props.inHand && card.value?.scrollIntoView({ block: 'nearest' }));

function count(key: 'terrible' | 'little') {
  const set = (value: number) => {
    emit('change', { [key]: clamp(value, 0, 9) });
    return Promise.resolve(null);
  };
  return { set, step: (by: number) => set((props.blow[key] ?? 0) + by) };
}
</script>

<template>
  <section ref="card" class="panel stack blow" :aria-label="`Harm to ${who.name}`">
    <header class="row">
      <h3 class="clip" dir="auto">{{ who.name }}</h3>
      <template v-if="blow.level">
        <PickOne
          class="from"
          label="Dealt by"
          :value="blow.from"
          :options="namesOf(others).map(([id, name]) => [id, `from ${name}`] as const)"
          none="from nobody"
          @pick="emit('change', { from: $event })"
          @clear="emit('change', { from: undefined })"
        />
        <span class="grow" />
        <IconButton :icon="X" :label="`Spare ${who.name}`" @click="emit('remove')" />
      </template>
      <span v-else class="small muted">shares the group’s harm</span>
    </header>
    <template v-if="blow.level">
      <div class="row">
        <span class="eyebrow" title="What the fiction says, before any rule shifts it">As established</span>
        <SegmentedControl
          class="levels"
          label="Level as established"
          :model-value="blow.level"
          :options="optionsOf(LEVELS)"
          @update:model-value="emit('change', { level: $event })"
        />
      </div>
      <div class="row wrap small counts">
        <span title="Each makes the harm one level worse">Terrible</span>
        <NumberStepper label="Terrible" :value="blow.terrible ?? 0" v-bind="count('terrible')" />
        <span title="Each makes the harm one level milder">Little</span>
        <NumberStepper label="Little" :value="blow.little ?? 0" v-bind="count('little')" />
        <span title="No harm, however Terrible"
          ><ToggleChip :on="blow.immune ?? false" @toggle="emit('change', { immune: !blow.immune })"
            >Immune</ToggleChip
          ></span
        >
        <span title="A move spares them the Temp box"
          ><ToggleChip
            :on="blow.ignoreTemp ?? false"
            @toggle="emit('change', { ignoreTemp: !blow.ignoreTemp })"
            >No Temp</ToggleChip
          ></span
        >
      </div>
    </template>
    <div v-if="seen.hopeless && attacker" class="row wrap">
      <p class="small bad">Two sizes apart: the smaller side loses any open clash.</p>
      <SizePicker :who="attacker" />
      <SizePicker :who="who" />
    </div>
    <div v-if="who.kind === 'pc'" class="row wrap hardiness">
      <span class="eyebrow">Hardiness {{ sheetOf(who).hp }}/{{ sheetOf(who).maxHp }}</span>
      <ToggleChip
        v-for="points in spendable"
        :key="points"
        :on="blow.hardiness === points"
        @toggle="emit('change', { hardiness: blow.hardiness === points ? 0 : points })"
      >
        Spend {{ points }} HP
        <kbd v-if="inHand && points === (blow.hardiness ?? 0) + 1" aria-hidden="true">P</kbd>
      </ToggleChip>
    </div>
    <p class="steps">
      <b class="title" :class="seen.level === 'none' ? 'good' : 'bad'">{{
        seen.level === 'none' ? 'No harm' : capital(seen.level)
      }}</b>
      <span class="small muted">{{ seen.steps.join(' → ') }}</span>
    </p>
    <HarmGrid
      :who="who"
      :picked="seen.boxes"
      :wanted="seen.wanted"
      :keyed="inHand ? seen.wanted[0] : undefined"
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
        First free boxes <kbd v-if="inHand">F</kbd>
      </button>
    </div>
  </section>
</template>

<style scoped>
.blow {
  gap: 8px;
  height: 100%;
}

h3 {
  font-size: 18px;
}

.from {
  flex: none;
  max-width: 190px;
}

.levels.segments {
  flex: 1;
}

.counts.wrap {
  gap: 4px;
}

.foot {
  min-height: 26px;
}

.hardiness {
  min-height: 24px;
}

.steps {
  display: flex;
  gap: 10px;
  align-items: center;
  min-height: 46px;
  margin-top: auto;
  padding: 4px 10px;
  border-radius: 8px;
  background: var(--bg);
}

.steps b {
  flex: none;
  font-size: 17px;
}
</style>
