<script setup lang="ts">
import { ChevronDown } from '@lucide/vue';
import { computed } from 'vue';
import { sheetOf } from '#shared/games/fantasy-world/sheet';
import { AMOUNT_NAMES, boxName, GROUP_SIZES } from '#shared/games/fantasy-world/terms';
import type { StageView } from '#shared/games/fantasy-world/views';
import { describeMark, signOf } from '#shared/games/fantasy-world/wording';
import type { CastEntry } from '#shared/table/cast';
import { capital } from '#shared/words';
import { act } from '../../../core/client';
import { editSheet } from '../../../core/edits';
import DropMenu from '../../../ui/DropMenu.vue';
import { toneOf } from '../controls';
import BrinkButtons from '../sheet/BrinkButtons.vue';
import HarmStrip from './HarmStrip.vue';

/** The end of someone's row on the stage, and its second line. */
const props = defineProps<{ who: CastEntry; now: StageView }>();
const body = computed(() => sheetOf(props.who));
const isPc = computed(() => props.who.kind === 'pc');
// The worst goes first, since the end may be cut off.
const effects = computed(() =>
  body.value.harm
    .toReversed()
    .map((box) => boxName(box, props.who))
    .join(' · '),
);
const size = computed(() => {
  const acts = props.now.actsAt[props.who.id] ?? 'individual';
  return acts !== 'individual' || props.who.kind === 'group' ? capital(acts) : '';
});
const sizes = computed(() => [
  ...GROUP_SIZES.map((one) => ({
    label: `${capital(one)} group`,
    run: () => editSheet(props.who.id).to('size').set(one),
  })),
  props.who.id in props.now.sizes && {
    label: 'Drop the effective size',
    run: () => act('fantasy-world.place', { id: props.who.id, size: null }),
  },
]);
const MOST_MARKS = 3;
</script>

<template>
  <span v-if="isPc && body.marks.length === 0 && !size" class="small muted figures"
    >{{ capital(body.class ?? 'no Class') }} ·</span
  >
  <span
    v-for="mark in body.marks.slice(0, MOST_MARKS)"
    :key="mark.id"
    class="chip mark"
    :class="toneOf(mark.kind)"
    :title="describeMark(mark)"
    >{{ signOf(mark.kind)
    }}{{ body.marks.length > 1 ? '' : mark.kind === 'advantage' ? ' Adv' : ' Dis' }}</span
  >
  <DropMenu v-if="who.kind === 'group'" :items="sizes"
    ><button class="chip mark" title="Change the size">{{ size }} <ChevronDown /></button
  ></DropMenu>
  <span v-else-if="size" class="chip mark" title="Acts at this size">{{ size }}</span>
  <span v-if="isPc" class="small muted figures">HP {{ body.hp }}/{{ body.maxHp }} · XP {{ body.xp }}</span>
  <div class="row wrap line">
    <HarmStrip :who="who" />
    <BrinkButtons v-if="body.fate" :who="who" />
    <span v-else-if="effects" class="small clip grow" :title="effects">{{ effects }}</span>
    <span v-else-if="isPc" class="small muted clip grow">Supplies: {{ AMOUNT_NAMES[body.supplies] }}</span>
  </div>
</template>

<style scoped>
.mark {
  padding: 0 6px;
}

.row.line {
  gap: 0 3px;
  width: 100%;
  padding-left: 5px;
}
</style>
