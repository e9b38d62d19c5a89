<script setup lang="ts">
import { Brain, Crosshair, Hourglass, SlidersHorizontal, X } from '@lucide/vue';
import { computed, ref } from 'vue';
import { figure, type Which } from '#shared/games/action-points/terms';
import type { CreatureView } from '#shared/games/action-points/views';
import { capital, percent } from '#shared/words';
import { oneAtATime } from '../../../core/actions';
import { act, useRead } from '../../../core/client';
import { prepareToLeaveField } from '../../../core/focus';
import { typedDice } from '../../../table/dice/roller';
import { useStage } from '../../../table/stage';
import IconButton from '../../../ui/IconButton.vue';
import KeyButton from '../../../ui/KeyButton.vue';
import { useCreatures } from '../creatures';
import { useDraft } from '../draft';

/** A Deferred Action, or one that ran over. The `first` on screen takes the X key. */
const props = defineProps<{ who: CreatureView; which: Which; first: boolean }>();
const [creatures, draft, stage] = [useCreatures(), useDraft(), useStage()];

const action = computed(() => props.who.fighter?.[props.which]);
const deferred = computed(() => (props.which === 'deferred' ? props.who.fighter?.deferred : null));
const owed = computed(() => (props.which === 'focus' ? (props.who.fighter?.focus?.owed ?? 0) : 0));
const checksDue = computed(() => props.who.fighter?.mettle ?? 0);
const mettleDue = computed(() => checksDue.value > 0);
const which = computed(() => ({ id: props.who.id, which: props.which }));

/** An Overwatch is likeliest to be for whoever is acting. */
const aim = computed(() => {
  if (action.value?.target) return action.value.target;
  if (!action.value?.attack && !action.value?.check?.opposedBy) return undefined;
  const on = [...draft.acting, ...creatures.inSlot(stage.spotlight?.current ?? '')];
  const foe = on.find(({ pc, status }) => pc !== props.who.pc && status === 'conscious');
  return (foe ?? creatures.find(props.who.likelyTarget))?.id;
});

const common = computed(() => ({ actors: [props.who.id], target: aim.value, paidBy: props.which }));
const attack = useRead('action-points.previewAttack', () =>
  action.value?.attack ? { ...action.value.attack, ...common.value } : null,
);
const check = useRead('action-points.previewCheck', () =>
  action.value?.check ? { ...action.value.check, ...common.value } : null,
);
const mettle = useRead('action-points.previewMettle', () => (mettleDue.value ? { id: props.who.id } : null));
const chance = computed(() => {
  const target = creatures.find(aim.value);
  return target && !creatures.isOpen(target)
    ? undefined
    : ((attack.value ?? check.value)?.chance ?? undefined);
});

const title = computed(() => {
  const kind = { held: 'holds', overwatch: 'is on Overwatch with', focus: 'began' }[
    deferred.value?.kind ?? 'focus'
  ];
  const target = creatures.nameOf(action.value?.target);
  return `${kind} ${action.value?.name ?? ''}${target ? ` at ${target}` : ''}`;
});
const facts = computed(() =>
  [
    deferred.value && `Facing ${capital(deferred.value.facing)}`,
    owed.value > 0 ? `Focusing, ${figure(owed.value)} AP to go` : `${figure(action.value?.ap ?? 0)} AP`,
    deferred.value && (deferred.value.linedUp ? 'Lined Up' : 'no longer Lined Up'),
    action.value?.penalty && `Focus broken, −${action.value.penalty}`,
    deferred.value?.trigger && `if ${deferred.value.trigger.replace(/^if\s+/i, '')}`,
  ]
    .filter(Boolean)
    .join(' · '),
);

const [called, once] = [ref(''), oneAtATime()];

async function rollMettle() {
  const [typed, leaveField] = [typedDice(called.value), prepareToLeaveField()];
  if (typed && (await once(() => act('action-points.mettle', { id: props.who.id, ...typed })))) {
    called.value = '';
    leaveField();
  }
}

const fire = () => once(() => act('action-points.release', { ...which.value, target: aim.value }));
const decide = (keep: boolean) => act('action-points.decide', { ...which.value, keep });
const fireLabel = computed(() => {
  if (!deferred.value) return 'Finish';
  return deferred.value.kind === 'overwatch' && aim.value
    ? `Fire at ${creatures.nameOf(aim.value) ?? ''}`
    : 'Fire';
});
</script>

<template>
  <li class="row wrap">
    <component :is="deferred ? Crosshair : Hourglass" class="mixed" />
    <div class="grow roomy">
      <p class="clip"><b dir="auto">{{ who.name }}</b> <bdi>{{ title }}</bdi></p>
      <p class="clip muted small" :title="facts">{{ facts }}</p>
    </div>
    <div class="row wrap tight at-end">
      <form v-if="mettleDue" class="row joined" @submit.prevent="rollMettle">
        <span v-if="mettle" class="muted small figures"
          >Difficulty {{ mettle.difficulty }} · {{ percent(mettle.chance) }}</span
        >
        <KeyButton
          class="small strong"
          label="Roll the Mettle check"
          :keys="first && 'X'"
          :icon="Brain"
          :run="rollMettle"
          ><Brain /> Roll Mettle{{ checksDue > 1 ? `, ${checksDue} due` : '' }}</KeyButton
        >
        <input
          v-model="called"
          class="input slim fit"
          aria-label="Real dice for Mettle"
          placeholder="real dice"
        />
      </form>
      <template v-else>
        <span v-if="deferred?.doubt" class="row joined">
          <span class="bad small figures">Is the action lost?</span>
          <button class="button small" @click="decide(true)">Keep</button>
          <button class="button small" @click="decide(false)">Lose</button>
        </span>
        <template v-if="owed === 0">
          <span v-if="chance !== undefined" class="muted small figures">{{ percent(chance) }}</span>
          <KeyButton
            class="small strong name-sized"
            label="Fire or finish the waiting action"
            :keys="first && 'X'"
            :icon="Crosshair"
            :run="fire"
            ><bdi class="clip">{{ fireLabel }}</bdi></KeyButton
          >
          <IconButton
            :icon="SlidersHorizontal"
            label="Choose the target, the defence or real dice first"
            @click="draft.load(who.id, props.which, aim)"
          />
        </template>
      </template>
      <IconButton
        v-if="!mettleDue && (deferred || owed > 0)"
        :icon="Brain"
        label="Roll Mettle against a disturbance"
        @click="rollMettle"
      />
      <IconButton :icon="X" label="Drop this action" @click="decide(false)" />
    </div>
  </li>
</template>

<style scoped>
p {
  line-height: 16px;
}
</style>
