<script setup lang="ts">
import { Check, ChevronDown, SlidersHorizontal, Users } from '@lucide/vue';
import { computed } from 'vue';
import type { Input } from '#shared/contract';
import { LANE_NAMES } from '#shared/games/fayrewood/terms';
import type { Board, ClashView } from '#shared/games/fayrewood/views';
import { oneAtATime } from '../../core/actions';
import { act, useRead } from '../../core/client';
import { editing } from '../../core/edits';
import { useToasts } from '../../core/toasts';
import { useRoller } from '../../table/dice/roller';
import DropMenu from '../../ui/DropMenu.vue';
import ClippedName from '../../ui/ClippedName.vue';
import KeyButton from '../../ui/KeyButton.vue';
import { amend, clashMenu, kindOf } from './commitments';
import DifficultyField from './DifficultyField.vue';
import TossForm from './TossForm.vue';

/** The commitment to be resolved, with all that can still be changed about it. */
const props = defineProps<{
  board: Board;
  clash: ClashView;
  /** Not an event, since the card may be gone by then. It is given the clash, if its toss is to be read. */
  resolved: (toRead: string | undefined) => void;
}>();
const [once, roller, toasts] = [oneAtATime(), useRoller(), useToasts()];

const lead = computed(() => props.clash.lead);
const open = computed(() => props.clash.state === 'open');
const odds = useRead('fayrewood.clashOdds', () =>
  open.value && lead.value.toss ? { id: props.clash.id } : null,
);

function resolve(rest: Input<'fayrewood.resolve'> = {}) {
  const { id, toss } = lead.value;
  return act('fayrewood.resolve', { id, ...rest }, () => {
    roller.remember(() =>
      toasts.show('A clash is tossed once. Undo it to toss again, or press T for a toss off the board.'),
    );
    props.resolved(toss && !rest.group ? id : undefined);
  });
}
const resolveAll = () => once(() => resolve({ group: true }));
const finish = () => once(resolve);

function choiceOf(side: number) {
  const one = side === 0 ? lead.value : props.clash.partner;
  return editing('fayrewood.amend', { id: (one ?? lead.value).id }).at(one ? 'pool' : 'resist');
}

const doing = computed(() =>
  [lead.value, props.clash.partner].map((one) => {
    if (!one) return 'Resist Toss';
    return one.harm === 'mental' && one.action !== 'words' ? `${kindOf(one)}, mental` : kindOf(one);
  }),
);
const targets = computed(() =>
  props.board.fighters
    .flatMap(({ rows }) => rows)
    .filter(({ id, dead }) => !dead && id !== lead.value.actor && id !== lead.value.target)
    .map(({ id, name }) => ({ label: name, run: () => amend(lead.value, { target: id }) })),
);
const WHY = {
  open: 'It needs no toss.',
  idle: 'No attack meets this defence, so it is not tossed for.',
  lapsed: 'One of the two is dead or gone, so there is nothing to toss for.',
  harm: '',
  done: '',
};
</script>

<template>
  <header class="row wrap">
    <h2 class="clip subtitle">
      <ClippedName class="name-sized" :name="lead.actorName" />
      <template v-if="lead.targetName">
        against <ClippedName class="name-sized" :name="lead.targetName"
      /></template>
    </h2>
    <bdi class="clip grow muted small">{{ lead.text || LANE_NAMES[clash.lane] }}</bdi>
    <template v-if="open && lead.toss && !lead.targetName"
      ><span class="muted small figures">against a difficulty</span
      ><DifficultyField
        :difficulty="lead.difficulty"
        :hidden="lead.hideDifficulty"
        @set="amend(lead, $event)"
    /></template>
    <KeyButton
      v-if="clash.batch"
      class="small"
      label="Toss for the whole group"
      keys="G"
      :icon="Users"
      :run="resolveAll"
      :title="`Toss every clash of ${clash.batch.name} in this lane`"
      ><Users /> Toss all {{ clash.batch.count }}</KeyButton
    >
    <DropMenu v-if="targets.length > 0" :items="targets">
      <button class="button small quiet">Target <ChevronDown /></button>
    </DropMenu>
    <DropMenu :items="clashMenu(clash)">
      <button class="button small quiet"><SlidersHorizontal /> Change</button>
    </DropMenu>
  </header>
  <TossForm
    v-if="odds"
    :odds="odds"
    :ladder="board.ladder"
    :doing="doing"
    :secret="lead.hideDifficulty && !lead.targetName"
    :toss="resolve"
    :choice-of="choiceOf"
  />
  <template v-else-if="!open || !lead.toss">
    <p class="muted">{{ WHY[clash.state] }}</p>
    <footer v-if="open" class="row">
      <KeyButton class="now" label="Mark it done" keys="Enter" :icon="Check" :run="finish"
        ><Check /> Done</KeyButton
      >
    </footer>
  </template>
</template>
