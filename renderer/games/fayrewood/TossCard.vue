<script setup lang="ts">
import { Users } from '@lucide/vue';
import { computed, reactive, ref, watch } from 'vue';
import type { Input } from '#shared/contract';
import { applyEdits } from '#shared/edits/apply';
import type { PoolChoice } from '#shared/games/fayrewood/conflict';
import type { Board } from '#shared/games/fayrewood/views';
import { act, useQuery } from '../../core/client';
import { useKeptText } from '../../core/drafts';
import { Place } from '../../core/edits';
import { useRoller } from '../../table/dice/roller';
import { useStage } from '../../table/stage';
import PickOne from '../../ui/PickOne.vue';
import ClippedName from '../../ui/ClippedName.vue';
import KeyButton from '../../ui/KeyButton.vue';
import { namesOf } from '../../ui/options';
import WordsBox from '../../ui/WordsBox.vue';
import DifficultyField from './DifficultyField.vue';
import TossForm from './TossForm.vue';

/** A toss that is no commitment: against a difficulty, or against someone. */
const props = defineProps<{ board: Board }>();
const [stage, roller] = [useStage(), useRoller()];

const label = useKeptText(`toss.${stage.scene?.id ?? ''}`);
const against = reactive({ difficulty: null as number | null, hideDifficulty: false });
const pools = ref<PoolChoice[]>([]);
const opponentId = ref<string>();
const others = computed(() => props.board.fighters.filter(({ id, dead }) => !dead && id !== stage.actor?.id));
const opponent = computed(() => others.value.find(({ id }) => id === opponentId.value));
watch([() => stage.actor?.id, () => stage.spotlight?.current], () => (pools.value = []));
watch(opponentId, () => (pools.value = pools.value.slice(0, 1)));

const asked = computed(() => ({
  actor: stage.actor?.id,
  pool: pools.value[0],
  ...(opponent.value
    ? { opponent: opponent.value.id, opponentPool: pools.value[1] }
    : { difficulty: against.difficulty }),
}));
const { value: odds, error } = useQuery('fayrewood.tossOdds', () => asked.value);

function toss(rest: Partial<Input<'fayrewood.toss'>>) {
  const input = {
    ...asked.value,
    label: label.value,
    hideDifficulty: against.hideDifficulty,
    each: rest.each,
  };
  const copy = JSON.parse(JSON.stringify(input)) as typeof input;
  return act('fayrewood.toss', { ...copy, ...rest }, () => {
    // Someone else has the same pillars, but not the same skills.
    roller.remember(() => {
      const actor = stage.actor?.id;
      const pool = actor === copy.actor ? copy.pool : { ...copy.pool, skill: undefined };
      return act('fayrewood.toss', { ...copy, actor, pool });
    });
  });
}

/** The pools of a toss are in no record, so the edits are applied here. */
const choiceOf = (side: number) =>
  new Place<PoolChoice>((edits) => {
    const extra = odds.value?.pools[side]?.choice.extra;
    const touchesExtra = edits.some(({ path }) => path[0] === 'extra');
    pools.value[side] = applyEdits({ ...(touchesExtra && { extra }), ...pools.value[side] }, edits);
    return Promise.resolve(null);
  });

const each = computed(() => stage.actor?.kind === 'group' && stage.actor.count > 1);
</script>

<template>
  <header class="row wrap">
    <h2 class="clip subtitle">
      Toss for <ClippedName class="name-sized" :name="stage.actor?.name ?? 'the Storyteller'" />
    </h2>
    <WordsBox
      v-model="label"
      class="slim small grow"
      label="What the toss is for"
      hint="For what? (optional)"
    />
    <label class="row joined name-sized">
      <span class="muted small figures">against</span>
      <PickOne
        label="Against"
        :value="opponent?.id"
        :options="namesOf(others)"
        none="a difficulty"
        @update:value="opponentId = $event"
      />
    </label>
    <DifficultyField
      v-if="!opponent"
      :difficulty="against.difficulty"
      :hidden="against.hideDifficulty"
      @set="Object.assign(against, $event)"
    />
  </header>
  <TossForm
    v-if="odds"
    :odds="odds"
    :ladder="board.ladder"
    :secret="against.hideDifficulty && !opponent"
    :toss="toss"
    :choice-of="choiceOf"
  >
    <KeyButton
      v-if="each"
      label="Toss for each member"
      keys="G"
      :icon="Users"
      :run="() => toss({ each: true })"
      ><Users /> Toss for each</KeyButton
    >
  </TossForm>
  <p v-else-if="error" class="row notice">
    <span class="grow">{{ error.message }}</span>
    <button class="button small" @click="pools = []">Start the pool again</button>
  </p>
</template>
