<script setup lang="ts">
import { ArrowRight, Feather } from '@lucide/vue';
import { computed, ref, shallowRef, watch } from 'vue';
import { type Action, ACTION_NAMES, ACTIONS } from '#shared/games/fayrewood/terms';
import type { Board, ConflictView } from '#shared/games/fayrewood/views';
import { withPairedMarks } from '#shared/text/secrets';
import { offerKeys, oneAtATime } from '../../core/actions';
import { act } from '../../core/client';
import { useForm } from '../../core/drafts';
import { useStage } from '../../table/stage';
import PickOne from '../../ui/PickOne.vue';
import ToggleChip from '../../ui/ToggleChip.vue';
import ClippedName from '../../ui/ClippedName.vue';
import KeyButton from '../../ui/KeyButton.vue';
import { namesOf } from '../../ui/options';
import RemovableChip from '../../ui/RemovableChip.vue';
import WordsBox from '../../ui/WordsBox.vue';
import { ICONS, kindOf, withdraw } from './commitments';
import TargetPicker from './TargetPicker.vue';

/** What whoever is on commits to: a key for the action, and a key for its target. */
const props = defineProps<{ board: Board; conflict: ConflictView }>();
const emit = defineEmits<{ declared: [] }>();
const [stage, once] = [useStage(), oneAtATime()];
const KEYS: Record<Action, string> = { melee: 'M', ranged: 'F', words: 'W', defend: 'D', other: 'O' };

const fighter = computed(() => props.board.fighters.find(({ id }) => id === stage.actor?.id));
const members = computed(
  () => fighter.value?.rows.filter(({ id, dead }) => id !== fighter.value?.id && !dead) ?? [],
);
const memberId = ref<string>();
const actor = computed(() => members.value.find(({ id }) => id === memberId.value) ?? fighter.value);
const aiming = ref<Action>();
const [more, later] = [ref(false), ref(false)];
/** Each fighter has their own words, which wait while the spotlight is elsewhere. */
const deedOf = () => useForm(`deed.${fighter.value?.id ?? ''}`, '');
const deed = shallowRef(deedOf());

function clear() {
  [aiming.value, more.value, later.value] = [undefined, false, false];
}
watch(
  () => fighter.value?.id,
  (_, before) => {
    [memberId.value, deed.value] = [undefined, deedOf()];
    if (before) clear();
  },
);

function declare(action: Action, targets: string[] = [], toss = true) {
  const id = actor.value?.id;
  if (id === undefined) return;
  const { draft: text, sent } = deed.value;
  const input = { actor: id, action, targets, toss, text: text.value, more: more.value, later: later.value };
  return once(() =>
    act('fayrewood.declare', input, () => {
      sent();
      clear();
      if (!input.more) emit('declared');
    }),
  );
}
const choose = (action: Action) => (action === 'defend' ? declare(action) : (aiming.value = action));
const noToss = () => declare('other', [], false);
const allReady = () => once(() => act('fayrewood.ready', {}, () => emit('declared')));

/** A group's like commitments show as one. */
const theirs = computed(() => {
  const { clashes, later: waiting } = props.conflict;
  const all = [...clashes.flatMap(({ lead, partner }) => (partner ? [lead, partner] : [lead])), ...waiting];
  const own = all.filter((one) =>
    memberId.value ? one.actor === memberId.value : one.fighter === fighter.value?.id,
  );
  const unique = new Map(own.map((one) => [one.id, one])).values();
  return Map.groupBy(unique, (one) =>
    [kindOf(one), withPairedMarks(one.text), one.carried && 'carried', one.later && 'next turn']
      .filter(Boolean)
      .join(' · '),
  );
});
const carried = computed(() => [...theirs.value.values()].flat().some((one) => one.carried));
const declaring = computed(() => props.conflict.phase === 'declare');
const heard = computed(() => props.board.fighters.every(({ state }) => state !== 'waiting'));
const pass = () => once(() => act('fayrewood.ready', { id: fighter.value?.id }));

offerKeys(() => [
  { label: 'Declare one of several', keys: '+', run: () => (more.value = !more.value) },
  { label: 'Declare what waits a turn', keys: '>', run: () => (later.value = !later.value) },
]);
</script>

<template>
  <header class="row wrap">
    <h2 v-if="actor" class="clip subtitle">
      Declare for <ClippedName class="name-sized" :name="actor.name" />
    </h2>
    <h2 v-else class="subtitle">Pick who declares, from the queue</h2>
    <PickOne
      v-if="members.length > 1"
      v-model:value="memberId"
      class="name-sized"
      label="Who of the group"
      :options="namesOf(members)"
      :none="`all ${members.length}`"
    />
    <WordsBox
      v-model="deed.draft.value"
      class="slim small grow roomy"
      label="What they do"
      hint="What they do (optional)"
    />
  </header>
  <div class="row wrap tight actions" role="group" aria-label="Commit to">
    <KeyButton
      v-for="action in ACTIONS"
      :key="action"
      :label="`Declare: ${ACTION_NAMES[action]}`"
      :keys="KEYS[action]"
      :icon="ICONS[action]"
      :run="() => choose(action)"
      :aria-pressed="aiming === action"
      :disabled="!actor"
      ><component :is="ICONS[action]" /> {{ ACTION_NAMES[action] }}</KeyButton
    >
    <KeyButton label="Declare: no toss" keys="X" :icon="Feather" :run="noToss" :disabled="!actor"
      ><Feather /> No toss</KeyButton
    >
  </div>
  <TargetPicker
    v-if="aiming && fighter"
    class="middle"
    :fighters="board.fighters"
    :actor="fighter"
    :many="!memberId && members.length > 1"
    :optional="aiming === 'other'"
    @pick="declare(aiming, $event)"
    @cancel="aiming = undefined"
  />
  <div v-else class="row wrap middle">
    <RemovableChip
      v-for="[label, some] in theirs"
      :key="label"
      :label="`Withdraw ${label}`"
      @remove="withdraw(some)"
    >
      <bdi class="clip">{{ label }}</bdi>
      <bdi class="clip muted">{{ [...new Set(some.map(({ targetName }) => targetName))].join(', ') }}</bdi>
    </RemovableChip>
    <p v-if="theirs.size === 0" class="muted small">Choose an action, then its target.</p>
    <p v-else-if="carried && !more" class="muted small">A new action takes its place.</p>
    <button v-if="declaring && actor" class="button small" @click="pass">
      {{ carried ? 'Keep it' : theirs.size > 0 ? 'That is all' : 'Do nothing' }} <kbd>N</kbd>
    </button>
  </div>
  <footer class="row wrap">
    <button v-if="aiming" class="button" @click="aiming = undefined">Back <kbd>Esc</kbd></button>
    <KeyButton
      v-else
      :class="{ now: heard }"
      label="All have declared"
      keys="Enter"
      :icon="ArrowRight"
      :run="allReady"
    />
    <span class="row wrap at-end" role="group" aria-label="The next commitment">
      <span title="They keep what they have, and go on declaring. Each further toss steps their dice down"
        ><ToggleChip :on="more" @toggle="more = !more">One of several <kbd>+</kbd></ToggleChip></span
      >
      <span title="It depends on another outcome"
        ><ToggleChip :on="later" @toggle="later = !later">Waits a turn <kbd>&gt;</kbd></ToggleChip></span
      >
    </span>
  </footer>
</template>

<style scoped>
.actions .button {
  flex: auto;
  gap: 5px;
  padding: 0 6px;
}

.middle {
  flex: auto;
  align-content: center;
}
</style>
