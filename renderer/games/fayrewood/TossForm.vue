<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue';
import { computed } from 'vue';
import type { PoolChoice } from '#shared/games/fayrewood/conflict';
import type { PoolView, TossOdds } from '#shared/games/fayrewood/views';
import type { TableDice } from '#shared/table/dice';
import { offerKeys } from '../../core/actions';
import type { Place } from '../../core/edits';
import { useView } from '../../core/view';
import RollButton from '../../table/dice/RollButton.vue';
import HouseNote from '../../table/rules/HouseNote.vue';
import PoolRow from './PoolRow.vue';
import TossChances from './TossChances.vue';

/** The pools, their odds and the button. Each side can toss real dice, or leave it to the console. */
const props = defineProps<{
  odds: TossOdds;
  ladder: number[];
  /** What each side is doing. */
  doing?: string[];
  /** The odds would give a hidden difficulty away. */
  secret: boolean;
  toss: (typed: TableDice & { against?: TableDice }) => Promise<unknown>;
  /** Where a side's pool is changed. */
  choiceOf: (side: number) => Place<PoolChoice>;
}>();
const view = useView();

const clash = computed(() => props.odds.pools.length > 1);
/** The side that the keys work on: a player's, where there is one. */
const keyed = computed(() =>
  Math.max(
    props.odds.pools.findIndex(({ player }) => player),
    0,
  ),
);

/** A bane's face may be typed with its minus. */
const unsigned = (real: TableDice): TableDice => (real.dice ? { dice: real.dice.map(Math.abs) } : real);
const submit = (ours: TableDice, theirs: TableDice) =>
  props.toss({ ...unsigned(ours), ...(clash.value && { against: unsigned(theirs) }) });

/** What to type for real dice. While secrets are hidden, only a character's pool is known. */
const hintOf = ({ player, text }: PoolView) =>
  player || !view.secretsHidden ? `Each face of ${text}, or the total` : 'Each face, or the total';

const boxes = computed(() =>
  props.odds.pools.map((pool, side) => ({
    hint: `${hintOf(pool)}. Left empty, it is tossed here`,
    keyed: side === keyed.value,
    ...(clash.value && { owner: pool.owner, label: `Real dice of ${pool.owner}` }),
  })),
);

offerKeys(() => {
  const pool = props.odds.pools[keyed.value];
  if (!pool || (view.secretsHidden && !pool.player)) return [];
  const add = (luck: 'boons' | 'banes') => () => props.choiceOf(keyed.value).at(luck).by(1);
  return [
    { label: 'Add a boon', icon: Plus, keys: '+', run: add('boons') },
    { label: 'Add a bane', icon: Minus, keys: '-', run: add('banes') },
  ];
});
</script>

<template>
  <PoolRow
    v-for="(pool, side) in odds.pools"
    :key="side"
    :pool="pool"
    :ladder="ladder"
    :doing="doing?.[side]"
    :keyed="side === keyed"
    :choice="choiceOf(side)"
  />
  <TossChances :odds="odds" :secret="secret" />
  <footer class="row wrap">
    <RollButton label="Toss" :roll="submit" :boxes="boxes" /><slot />
    <HouseNote class="at-end" :notes="odds.house" />
  </footer>
</template>
