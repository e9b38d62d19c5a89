<script setup lang="ts">
import { computed } from 'vue';
import { sumOf } from '#shared/arithmetic';
import type { Preview, RollView } from '#shared/games/action-points/views';
import { signed } from '#shared/words';
import { act } from '../../../core/client';
import { useToasts } from '../../../core/toasts';
import { useView } from '../../../core/view';
import OddsBar from '../../../table/dice/OddsBar.vue';
import RollButton from '../../../table/dice/RollButton.vue';
import { useRoller } from '../../../table/dice/roller';
import HouseNote from '../../../table/rules/HouseNote.vue';
import { useDraft } from '../draft';

/** The modifiers and odds of the next roll, and the button that makes it. `fault` says why there is no preview. */
const props = defineProps<{ preview: Preview | undefined; fault: string | undefined }>();
const [view, draft, roller, toasts] = [useView(), useDraft(), useRoller(), useToasts()];

const MISSING = {
  attack: 'There is nobody to attack. Add someone to the scene.',
  check: 'Pick an action or a skill first.',
};
const mode = draft.mode === 'attack' ? 'attack' : 'check';

/** Neighbours who roll alike share a line, so the lines keep the order that real dice are typed in. */
function lines(rolls: RollView[] = []) {
  const sense = (roll?: RollView) => JSON.stringify({ ...roll, who: '' });
  const starts = rolls.flatMap((roll, at) => (sense(roll) === sense(rolls[at - 1]) ? [] : at));
  return starts.map((start, key) => {
    const names = [...new Set(rolls.slice(start, starts[key + 1]).map(({ who }) => who))];
    const who = names.length > 2 ? `${names[0] ?? ''} and ${names.length - 1} more` : names.join(', ');
    return { ...(rolls[start] as RollView), key, who };
  });
}

// While there is no preview the last one keeps its room, unseen, so that nothing jumps as the GM types.
const shown = computed<Preview | undefined>((last) => props.preview ?? last);
const difficulty = computed(() => shown.value && sumOf(shown.value.difficulty));
const opposed = computed(() => Boolean(shown.value?.opposing.length));
const trouble = computed(() => (draft[mode] ? (props.fault ?? props.preview?.problems[0]) : MISSING[mode]));
const later = computed(() => draft.when === 'held' || draft.when === 'overwatch');
const label = computed(() => {
  if (later.value) return 'Set aside';
  if (draft.when === 'runOver') return 'Begin';
  return props.preview?.chance === null ? 'Do it' : 'Roll';
});

const outcomes = computed(() => {
  const several = (shown.value?.rolls.length ?? 0) > 1;
  if (mode === 'attack' && draft.kind === 'attack')
    return several ? ['At least one hit', 'All miss'] : ['Hit', 'Miss'];
  const apart = mode === 'check' && draft.acting.length > 1 && draft.check?.together === 'each';
  return apart ? ['All succeed', 'Some fail'] : ['Success', 'Failure'];
});
const sides = computed(() => ({
  Modifiers: lines(shown.value?.rolls),
  Against: lines(shown.value?.opposing),
}));

async function roll(more: object): Promise<unknown> {
  const input = draft[mode];
  if (!input) toasts.show(MISSING[mode], 'trouble');
  if (!input) return undefined;
  return act(`action-points.${mode}`, { ...input, ...more }, ({ degree }) => {
    draft.done();
    if (mode === 'check') roller.remember(() => roll({}));
    else if (degree !== null) roller.remember(() => roll({ apply: draft.pool }));
  });
}

const THEIRS = {
  label: 'Real dice of the other side',
  placeholder: 'their dice',
  hint: 'The other side’s real dice. Left blank, they are rolled for you',
};
</script>

<template>
  <div v-if="shown && shown.chance !== null && draft.exact" class="field" :class="{ stale: !preview }">
    <div
      v-if="!view.secretsHidden"
      class="sides small scroll"
      role="group"
      aria-label="The roll"
      tabindex="0"
    >
      <ul v-for="(rolls, side) in sides" :key="side" :aria-label="side">
        <li v-for="{ key, who, skill, dice, modifiers } in rolls" :key="key">
          <b class="roller"><bdi class="clip">{{ who }}</bdi>: {{ dice }}</b>
          <span v-if="modifiers[0]?.from !== skill" class="muted">{{ skill }}</span>
          <span
            v-for="{ by, from } in modifiers"
            :key="from"
            :class="side === 'Against' ? 'muted' : by < 0 ? 'bad' : 'good'"
          >
            {{ signed(by) }} {{ from }}
          </span>
        </li>
        <li v-if="side === 'Against' && shown.difficulty.length > 0">
          <b>Difficulty {{ opposed ? signed(difficulty ?? 0) : difficulty }}</b>
          <span v-for="({ by, from }, at) in shown.difficulty" :key="from" class="muted">
            <template v-if="shown.difficulty.length > 1">{{
              at === 0 && !opposed ? by : signed(by)
            }}</template>
            {{ from }}
          </span>
        </li>
      </ul>
    </div>
    <OddsBar
      :bands="[
        { label: outcomes[0] ?? '', chance: shown.chance, tone: 'good' },
        { label: outcomes[1] ?? '', chance: 1 - shown.chance, tone: 'bad' },
      ]"
    />
  </div>
  <div class="row wrap">
    <RollButton
      :roll="(typed, opposing) => roll({ ...typed, opposing })"
      :boxes="opposed ? [{}, THEIRS] : [{}]"
      :label="label"
      :no-dice="later || shown?.chance === null"
      hint="Each face in order, or one total for each roll"
    />
    <div v-if="!view.secretsHidden" class="grow roomy small">
      <p class="bad" role="status">{{ trouble }}</p>
      <p v-if="preview && !trouble" class="muted tiny">
        {{ preview.notes.join(' ') }} <HouseNote :notes="preview.house" />
      </p>
    </div>
  </div>
</template>

<style scoped>
.stale {
  visibility: hidden;
}

.sides {
  display: grid;
  grid-template-columns: auto auto;
  gap: 16px;
  max-height: 5lh;
}

li {
  display: flex;
  flex-wrap: wrap;
  gap: 0 8px;
}

.roller {
  display: flex;
  max-width: 210px;
  white-space: pre;
}

ul + ul li {
  justify-content: end;
}
</style>
