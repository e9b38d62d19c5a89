<script setup lang="ts">
import { Divide, X } from '@lucide/vue';
import { computed } from 'vue';
import type { Waiting } from '#shared/games/any/views';
import type { TableDice } from '#shared/table/dice';
import { capital } from '#shared/words';
import { act } from '../../../core/client';
import RollButton from '../../../table/dice/RollButton.vue';
import KeyButton from '../../../ui/KeyButton.vue';
import ChanceBar from '../ChanceBar.vue';

/** Damage that has yet to be applied, or a roll to stay up that it called for. */
const props = defineProps<{ waiting: Waiting }>();
const isBlow = computed(() => props.waiting.kind === 'blow');
const label = computed(() => {
  if (props.waiting.kind === 'save') return 'Roll';
  return props.waiting.amount === null ? 'Roll damage and apply it' : `Apply ${props.waiting.amount}`;
});

const DAMAGE = {
  label: 'Damage',
  placeholder: 'damage',
  hint: 'The damage in all, or each face of its dice',
};
const settle = (typed: TableDice) => act('fight.settle', typed);
const half = () => act('fight.settle', { half: true });
const drop = () => act('fight.drop', {});
</script>

<template>
  <div
    class="stack tight roll-area"
    role="group"
    :aria-label="isBlow ? 'Damage to apply' : 'Roll to stay up'"
  >
    <template v-if="waiting.kind === 'blow'">
      <p class="title subtitle">
        <span class="good">{{ capital(waiting.outcome) }}:</span> <bdi>{{ waiting.actor.name }}</bdi> on
        <bdi>{{ waiting.target.name }}</bdi>
      </p>
      <p v-if="waiting.amount === null" class="muted">
        {{ waiting.dice && `The damage is ${waiting.dice}. ` }}Type what the table rolled, or roll it here.
      </p>
      <p v-else><b>{{ waiting.amount }} damage.</b> {{ capital(waiting.result) }}</p>
    </template>
    <template v-else>
      <p class="title subtitle"><bdi>{{ waiting.who.name }}</bdi> rolls {{ waiting.track }} to stay up</p>
      <ChanceBar v-if="waiting.preview" :preview="waiting.preview" />
    </template>
    <footer class="row wrap">
      <RollButton :roll="settle" :label="label" :boxes="isBlow ? [DAMAGE] : undefined" />
      <KeyButton
        v-if="isBlow"
        class="quiet"
        label="Apply half the damage"
        keys="J"
        :icon="Divide"
        :run="half"
        waits
        >Half</KeyButton
      >
      <KeyButton
        class="quiet"
        :label="isBlow ? 'Apply no damage' : 'Skip the roll to stay up'"
        keys="Backspace"
        :icon="X"
        :run="drop"
        waits
        >{{ isBlow ? 'None' : 'Skip it' }}</KeyButton
      >
    </footer>
  </div>
</template>
