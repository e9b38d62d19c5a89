<script setup lang="ts">
import { ArrowLeftRight, ArrowRight, Dices, Ellipsis, Flag, Plus } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import type { Board, ConflictView } from '#shared/games/fayrewood/views';
import { offerKeys, oneAtATime } from '../../core/actions';
import { act } from '../../core/client';
import { useStage } from '../../table/stage';
import DropMenu from '../../ui/DropMenu.vue';
import KeyButton from '../../ui/KeyButton.vue';
import { following } from '../../ui/options';
import ClashCard from './ClashCard.vue';
import DeclareCard from './DeclareCard.vue';
import QuickNpc from './QuickNpc.vue';
import ResultCard from './ResultCard.vue';
import TossCard from './TossCard.vue';
import TurnBoard from './TurnBoard.vue';

/** A conflict's turn: whatever is to be done now, over the board. */
const props = defineProps<{ board: Board; conflict: ConflictView }>();
const [stage, once] = [useStage(), oneAtATime()];

/** What the Storyteller has turned to, out of the usual order: `declare`, `toss` or a clash's id. */
const aside = ref<string>();
const back = () => (aside.value = undefined);
const turnTo = (what: string) => (aside.value = aside.value === what ? undefined : what);
watch([() => props.conflict.turn, () => props.conflict.phase, () => props.conflict.leftOver], back);

const open = computed(() => props.conflict.clashes.filter(({ state }) => state === 'open'));
const picked = computed(() => props.conflict.clashes.find(({ id }) => id === aside.value));
const declaring = computed(() => props.conflict.phase === 'declare');
const clash = computed(() => picked.value ?? (declaring.value || aside.value ? undefined : open.value[0]));
const struck = computed(() => props.conflict.clashes.filter(({ state }) => state === 'harm'));
const card = computed(() => {
  if (aside.value === 'toss') return 'toss';
  if (props.conflict.blows.length > 0) return 'damage';
  if (clash.value) return clash.value.outcome ? 'result' : 'clash';
  return declaring.value || aside.value === 'declare' ? 'declare' : 'over';
});
// A toss stays up to be read. Where it does damage, applying that is what goes on.
watch([card, picked], ([now]) => now === 'damage' && back());
// A clash that was withdrawn, or paired with another, is no longer there to be looked at.
watch(picked, (now, before) => !now && before?.id === aside.value && back());

const over = computed(() => `Turn ${props.conflict.turn} is over`);

/** What the table now waits for. The log has none of it yet. */
const announced = computed(() => {
  const { blows } = props.conflict;
  const lead = clash.value?.lead;
  return {
    toss: 'A toss off the board',
    damage: `To apply: ${blows.map(({ text }) => text).join('. ')}`,
    result: clash.value?.outcome?.text,
    clash: `To resolve: ${[lead?.actorName, lead?.targetName].filter(Boolean).join(' against ')}`,
    declare: `To declare: ${stage.actor?.name ?? 'nobody'}`,
    over: over.value,
  }[card.value];
});

const nextTurn = () => once(() => act('fayrewood.nextTurn', {}));
const end = () => act('fayrewood.end', {});
const other = computed(() => (props.conflict.first === 'troupe' ? 'foes' : 'troupe'));
const looseToss = { label: 'A toss off the board', icon: Dices, keys: 'T', run: () => turnTo('toss') };
const leftOverMenu = [looseToss, { label: 'Finish this turn', icon: ArrowRight, run: nextTurn }];
const usualMenu = computed(() => [
  { label: 'Declare something more', icon: Plus, run: () => (aside.value = 'declare') },
  looseToss,
  {
    label: `Have the ${other.value} declare first`,
    icon: ArrowLeftRight,
    run: () => act('fayrewood.setFirst', { first: other.value }),
  },
  { label: 'Begin the next turn', icon: ArrowRight, run: nextTurn },
  { label: 'End the conflict', icon: Flag, run: end },
]);
const menu = computed(() => (props.conflict.leftOver ? leftOverMenu : usualMenu.value));
const onward = computed(() => (props.conflict.leftOver ? 'Back to the present' : 'Next turn'));

function step(by: number) {
  aside.value = following(open.value, clash.value, by)?.id;
}

offerKeys(() => [
  ...menu.value,
  declaring.value && {
    label: 'Next to declare',
    keys: 'N',
    waits: true,
    run: () => act('fayrewood.ready', { id: stage.actor?.id ?? stage.spotlight?.current ?? undefined }),
  },
  card.value !== 'damage' &&
    picked.value &&
    picked.value.state !== 'open' && { label: 'Go on', keys: 'Enter', run: back },
  open.value.length > 0 && { label: 'Pick the next clash', keys: 'ArrowRight', run: () => step(1) },
  open.value.length > 0 && { label: 'Pick the clash before', keys: 'ArrowLeft', run: () => step(-1) },
  aside.value !== undefined && { label: 'Back to the turn', keys: 'Escape', run: back },
]);
</script>

<template>
  <section class="panel stack conflict" aria-label="Conflict">
    <header class="row wrap tight no-shrink">
      <h2 v-if="conflict.leftOver" class="eyebrow grow">Hidden clashes left from turn {{ conflict.turn }}</h2>
      <h2 v-else class="eyebrow grow">Turn {{ conflict.turn }} · {{ conflict.first }} declare first</h2>
      <button v-if="aside" class="button small" @click="back">Back to the turn <kbd>Esc</kbd></button>
      <QuickNpc :ladder="board.ladder" />
      <DropMenu :items="menu">
        <button class="button small quiet"><Ellipsis /> Conflict</button>
      </DropMenu>
    </header>
    <div class="stack tight roll-area" role="group" aria-label="Now">
      <TossCard v-if="card === 'toss'" :board="board" />
      <ResultCard v-else-if="card === 'damage'" :clashes="struck" :blows="conflict.blows" />
      <ResultCard v-else-if="clash && card === 'result'" :clashes="[clash]" :blows="[]"
        ><button class="button now" @click="back">Go on <kbd>Enter</kbd></button></ResultCard
      >
      <ClashCard
        v-else-if="clash"
        :key="clash.id"
        :board="board"
        :clash="clash"
        :resolved="(id) => (aside = id)"
      />
      <DeclareCard v-else-if="card === 'declare'" :board="board" :conflict="conflict" @declared="back" />
      <template v-else
        ><h2 class="subtitle">{{ over }}</h2>
        <p v-if="conflict.leftOver" class="muted">Nothing hidden is left of it.</p>
        <p v-else class="muted">Close clashes carry into the next turn as ongoing.</p>
        <footer class="row wrap">
          <KeyButton class="now" :label="onward" keys="Enter" :icon="ArrowRight" :run="nextTurn" />
          <button v-if="!conflict.leftOver" class="button" @click="end"><Flag /> End the conflict</button>
        </footer></template
      >
    </div>
    <p class="unseen" role="status">{{ announced }}</p>
    <TurnBoard :conflict="conflict" :current="card === 'damage' ? undefined : clash?.id" @pick="turnTo" />
  </section>
</template>

<style scoped>
.conflict {
  position: relative;
  flex: 1 0 auto;
  gap: 2px;
  padding: 3px 8px 2px;
}

.roll-area {
  min-height: 204px;
}
</style>
