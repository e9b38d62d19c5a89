<script setup lang="ts">
import { Crosshair } from '@lucide/vue';
import { computed, ref, shallowRef } from 'vue';
import type { Move } from '#shared/games/fantasy-world/moves';
import { sheetOf } from '#shared/games/fantasy-world/sheet';
import { LIMITS, type Stat, STATS } from '#shared/games/fantasy-world/terms';
import type { StageView } from '#shared/games/fantasy-world/views';
import type { CastMember } from '#shared/table/cast';
import type { TableDice } from '#shared/table/dice';
import { capital, signed } from '#shared/words';
import { offerKeys } from '../../../core/actions';
import { act, useQuery } from '../../../core/client';
import { useView } from '../../../core/view';
import OddsBar from '../../../table/dice/OddsBar.vue';
import RollButton from '../../../table/dice/RollButton.vue';
import { useRoller } from '../../../table/dice/roller';
import { useStage } from '../../../table/stage';
import ClippedName from '../../../ui/ClippedName.vue';
import { namesOf } from '../../../ui/options';
import PickOne from '../../../ui/PickOne.vue';
import ToggleChip from '../../../ui/ToggleChip.vue';
import { bandsOf } from '../controls';
import { type Extras, usePlay } from '../play';
import SizePicker from '../SizePicker.vue';
import EdgeChips from './EdgeChips.vue';
import { likeliestTarget, repeatMove } from './targets';

const props = defineProps<{ actor: CastMember; move: Move; now: StageView }>();
const [stage, play, roller, view] = [useStage(), usePlay(), useRoller(), useView()];

const picked = ref<string | null>();
const others = computed(() => stage.cast.filter(({ id }) => id !== props.actor.id));
const target = computed(() => {
  const id =
    picked.value === undefined ? likeliestTarget(props.move, props.actor.id, props.now) : picked.value;
  return others.value.find((who) => who.id === id);
});
const aimed = computed(() => (props.move.aimed ?? props.move.clash) || props.move.type !== 'common');
function aimAtNext() {
  picked.value = others.value[others.value.findIndex((who) => who === target.value) + 1]?.id ?? null;
}

/** Someone added by name alone would roll +0 on everything, unnoticed. */
const blank = computed(
  () => !sheetOf(props.actor).class && STATS.every((one) => sheetOf(props.actor)[one] === 0),
);

const stat = ref<Stat>();
const extras = shallowRef<Extras>({ options: [], marks: [], using: [], defying: [], buy: 0 });
const who = () => ({ actor: props.actor.id, target: target.value?.id });
const attempt = () => ({ ...who(), ...extras.value, move: props.move.id, stat: stat.value });
const preview = useQuery('fantasy-world.previewMove', attempt).value;

const pool = computed(() => {
  const { edge, modifiers = [] } = preview.value ?? {};
  const dice = edge ? `3d6, ${edge === 'advantage' ? 'best' : 'worst'} two` : '2d6';
  return [dice, ...modifiers.map(({ by, from = '' }) => `${signed(by)} ${from}`)].join(', ');
});

const hold = computed(() => sheetOf(props.actor).holds[props.move.id] ?? 0);
/** Two sizes apart, the smaller side has lost and the bigger has won, with no dice. */
const certain = computed(() => preview.value?.sizes?.hopeless && (preview.value.sizes.won ? 'won' : 'lost'));

function make(typed: TableDice) {
  const [{ move }, chosen] = [props, stat.value];
  return act('fantasy-world.makeMove', { ...attempt(), ...typed }, () =>
    roller.remember(() => repeatMove(move, chosen)),
  );
}

offerKeys(() => [
  aimed.value && { label: 'Aim the move at the next one', icon: Crosshair, keys: 'V', run: aimAtNext },
]);
</script>

<template>
  <section class="stack tight roll-area" aria-label="Move in hand">
    <header class="row wrap">
      <h2 class="clip subtitle" :title="move.trigger">
        <ClippedName class="name-sized" :name="actor.name" />: {{ move.name }}
      </h2>
      <template v-if="aimed && others.length > 0">
        <PickOne
          class="name-sized"
          label="Against"
          :value="target?.id"
          :options="namesOf(others, 'against ')"
          none="against nobody"
          @update:value="picked = $event ?? null"
        />
        <kbd class="muted" title="Aims at the next one">V</kbd>
      </template>
      <span class="muted figures at-end" role="status">{{ preview?.odds ? pool : '' }}</span>
    </header>
    <p v-if="move.roll === 'none' || move.type !== 'common'" class="small muted fw-prose" tabindex="0">
      <b v-if="move.limit">{{ LIMITS[move.limit] }}. </b><i>{{ move.trigger }}</i> {{ move.text }}
      <a v-if="!move.trigger && !view.secretsHidden" :href="`#/moves/${move.id}`">Write this move in</a>
    </p>
    <div v-if="move.roll !== 'none'" class="row wrap" role="group" aria-label="Advantage and Disadvantage">
      <template v-if="move.roll === 'choose'">
        <ToggleChip v-for="one in STATS" :key="one" :on="stat === one" @toggle="stat = one">
          {{ capital(one) }} {{ signed(sheetOf(actor)[one]) }}
        </ToggleChip>
      </template>
      <EdgeChips v-model="extras" :preview="preview" :xp="sheetOf(actor).xp" />
      <button v-if="blank" class="chip now" @click="play.open({ name: 'create', who: actor })">
        Pick a Class and Stats
      </button>
    </div>
    <div class="small bad fw-status" role="status">
      <p v-for="problem in preview?.problems" :key="problem">{{ problem }}</p>
    </div>
    <div v-if="certain && target" class="row wrap">
      <SizePicker :who="actor" />
      <SizePicker :who="target" />
    </div>
    <footer class="row wrap">
      <RollButton v-if="move.roll === 'none'" label="Make the move" :roll="make" no-dice />
      <RollButton v-else-if="certain === 'won'" label="Win with no roll" :roll="make" no-dice />
      <RollButton v-else :roll="make" hint="Each face, or the total of the two that count" />
      <button
        v-if="move.withoutRoll"
        class="button"
        :title="move.withoutRoll.map(({ text }) => text).join(' · ')"
        @click="act('fantasy-world.makeMove', { ...who(), move: move.id, aside: true })"
      >
        With no roll…
      </button>
      <button
        v-else-if="hold > 0"
        class="button"
        @click="act('fantasy-world.spend', { id: actor.id, hold: move.id })"
      >
        Spend hold ({{ hold }})
      </button>
      <span v-if="certain === 'won'" class="small good">They cannot stand against such numbers.</span>
      <button v-else-if="certain" class="button" @click="play.open({ name: 'reaction', target: actor.id })">
        Say how it is lost
      </button>
      <OddsBar v-else-if="preview?.odds" class="grow" :bands="bandsOf(preview.odds)" />
    </footer>
  </section>
</template>
