<script setup lang="ts">
import { computed } from 'vue';
import type { TossOdds } from '#shared/games/fayrewood/views';
import { bareName } from '#shared/text/secrets';
import { percent } from '#shared/words';
import { useView } from '../../core/view';
import OddsBar from '../../table/dice/OddsBar.vue';
import ClippedName from '../../ui/ClippedName.vue';

/** Who is likely to win a toss, and what each side stands to take. */
const props = defineProps<{ odds: TossOdds; secret: boolean }>();
const view = useView();

/** A band's label neither wraps nor clips, and a name in it may run from right to left. */
const wins = (name = '') => `\u2068${bareName(name).replace(/^(.{20}).{2,}$/u, '$1…')}\u2069 wins`;

/** While secrets are hidden, odds against an NPC or a hidden difficulty are worked out from stand-in values. */
const known = computed(
  () => !view.secretsHidden || (!props.secret && props.odds.pools.every(({ player }) => player)),
);

const bands = computed(() => {
  const { chances, pools } = props.odds;
  const [ours, theirs] = pools;
  if (!chances || !known.value) return [];
  const flipped = theirs?.player === true && !ours?.player;
  return [
    { label: theirs ? wins(ours?.owner) : 'Win', chance: chances.win, tone: flipped ? 'bad' : 'good' },
    { label: 'Tie', chance: chances.tie, tone: 'muted' },
    { label: theirs ? wins(theirs.owner) : 'Lose', chance: chances.lose, tone: flipped ? 'good' : 'bad' },
  ] as const;
});

const HARMS = { stress: 'stress only', minor: 'minor', major: 'major', critical: 'critical', dead: 'death' };
const risks = computed(() =>
  props.odds.pools.flatMap(({ owner }, side) => {
    const all = Object.entries(props.odds.risks[side] ?? {}) as [keyof typeof HARMS, number][];
    const possible = all.filter(([, chance]) => chance > 0);
    return possible.length > 0 && known.value ? [{ side, owner, possible }] : [];
  }),
);
const rounded = (chance: number) => percent(chance < 0.01 ? chance : Math.round(chance * 100) / 100);
</script>

<template>
  <OddsBar v-if="bands.length > 0" :bands="[...bands]" />
  <p v-else-if="!known" class="muted small average">The odds are not shown while secrets are hidden.</p>
  <p v-else-if="!odds.chances && odds.mean !== 0" class="muted small average">
    Averages {{ Number(odds.mean.toFixed(1)) }}. Give a difficulty to see the odds.
  </p>
  <ul v-if="risks.length > 0" class="row wrap small risks" aria-label="Risks">
    <li v-for="{ side, owner, possible } in risks" :key="side">
      <ClippedName :name="owner" /> risks
      <template v-for="([harm, chance], index) in possible" :key="harm">
        <span v-if="index > 0" class="muted"> · </span>
        <b v-if="harm === 'dead'" class="bad figures">{{ HARMS[harm] }} {{ rounded(chance) }}</b
        ><span v-else class="muted figures">{{ HARMS[harm] }} {{ rounded(chance) }}</span>
      </template>
    </li>
  </ul>
</template>

<style scoped>
/* As tall as the bar that takes its place, so that the button stays under the pointer. */
.average {
  padding-top: 8px;
}

.row.risks {
  justify-content: space-between;
  gap: 0 16px;
}

.clipped {
  max-width: 110px;
}
</style>
