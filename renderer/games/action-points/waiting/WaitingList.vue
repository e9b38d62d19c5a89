<script setup lang="ts">
import { HeartCrack, X } from '@lucide/vue';
import { computed } from 'vue';
import { POOLS, WAITING } from '#shared/games/action-points/terms';
import { optionsOf } from '#shared/sheets/fields';
import { oneAtATime } from '../../../core/actions';
import { act } from '../../../core/client';
import { useToasts } from '../../../core/toasts';
import { useView } from '../../../core/view';
import IconButton from '../../../ui/IconButton.vue';
import KeyButton from '../../../ui/KeyButton.vue';
import PickOne from '../../../ui/PickOne.vue';
import NumberBox from '../controls/NumberBox.vue';
import { useCreatures } from '../creatures';
import { useDraft } from '../draft';
import WaitingAction from './WaitingAction.vue';

/** All that waits on the GM: hits for their damage, Deferred Actions, and actions that ran over. */
const [creatures, draft, view, toasts] = [useCreatures(), useDraft(), useView(), useToasts()];

const blows = computed(() => creatures.state?.blows ?? []);
const actions = computed(() =>
  creatures.all.flatMap((who) =>
    WAITING.filter((which) => who.fighter?.[which]).map((which) => ({ who, which })),
  ),
);

const { amounts, pools } = draft;
const edited = (id: string) => amounts[id] !== undefined || pools[id] !== undefined;

async function deal(blow: string, amount = amounts[blow]) {
  if (Number.isNaN(amount)) {
    toasts.show('Type the damage as a number, or leave it blank.', 'trouble');
    return;
  }
  draft.pool = pools[blow] ?? 'blood';
  await act('action-points.settle', { blow, amount, pool: draft.pool });
}

/** As one step of undo, unless some were changed. */
async function dealEvery() {
  const ids = blows.value.map(({ id }) => id);
  if (ids.some(edited)) {
    await Promise.all(ids.map((id) => deal(id)));
    return;
  }
  draft.pool = 'blood';
  await act('action-points.settle', {});
}

const once = oneAtATime();
const dealAll = () => once(dealEvery);
</script>

<template>
  <ul v-if="blows.length + actions.length > 0" class="panel no-shrink ruled" aria-label="Waiting">
    <li v-for="(blow, at) in blows" :key="blow.id" class="row wrap">
      <HeartCrack class="bad" />
      <span class="clip">
        <bdi>{{ creatures.nameOf(blow.attacker) ?? 'Something' }}</bdi> hits
        <b dir="auto">{{ creatures.nameOf(blow.target) ?? 'someone off stage' }}</b> for
      </span>
      <form class="row no-shrink suggests" @submit.prevent="deal(blow.id)">
        <NumberBox
          v-model="amounts[blow.id]"
          label="Damage"
          :usual="view.secretsHidden ? 'suggested' : blow.amount"
          bare
        />
      </form>
      <PickOne
        label="Pool"
        :options="optionsOf(POOLS)"
        :value="pools[blow.id] ?? 'blood'"
        @pick="pools[blow.id] = $event"
      />
      <span class="bad small">
        {{
          blow.leaves === 'conscious' || edited(blow.id) || view.secretsHidden
            ? ''
            : `leaves them ${blow.leaves}`
        }}
      </span>
      <span class="row tight at-end">
        <KeyButton
          v-if="at === 0"
          class="small strong"
          label="Deal the damage of the hits"
          keys="D"
          :icon="HeartCrack"
          :run="dealAll"
          >{{ blows.length > 1 ? 'Deal all' : 'Deal it' }}</KeyButton
        >
        <button v-if="blows.length > 1" class="button small" @click="deal(blow.id)">Deal</button>
        <IconButton :icon="X" label="Deal no damage" @click="deal(blow.id, 0)"
      /></span>
    </li>
    <WaitingAction
      v-for="({ who, which }, at) in actions"
      :key="`${who.id} ${which}`"
      :who="who"
      :which="which"
      :first="at === 0"
    />
  </ul>
</template>

<style scoped>
.panel {
  padding: 2px 6px 2px 10px;
}

li.row.wrap {
  gap: 2px 6px;
  min-height: 34px;
  padding-block: 2px;
}
</style>
