<script setup lang="ts">
import { computed, ref } from 'vue';
import { REACTION_MEANINGS } from '#shared/games/fantasy-world/guide/reactions';
import * as terms from '#shared/games/fantasy-world/terms';
import type { ResultView } from '#shared/games/fantasy-world/views';
import { offerKeys } from '../../../core/actions';
import { act } from '../../../core/client';
import { useView } from '../../../core/view';
import { useStage } from '../../../table/stage';
import ClippedName from '../../../ui/ClippedName.vue';
import KeyedChips from '../../../ui/KeyedChips.vue';
import HarmGrid from '../HarmGrid.vue';
import { useLastResult } from '../last-result';
import { usePlay } from '../play';

type Choice = ResultView['choices'][number];

/** What the last move brought, and what it still asks of the table. */
const props = defineProps<{ result: ResultView }>();
const [stage, play, view] = [useStage(), usePlay(), useView()];
const { last, show, pick, harm, inSight } = useLastResult();

const actor = computed(() => inSight(props.result.actor));
const left = computed(() => props.result.left);
/** The digits go to the choices while a pick is left or, with no Reaction owed, while a free one is on offer. */
const choosing = computed(
  () => left.value > 0 || (props.result.reaction !== 'owed' && props.result.choices.some(({ free }) => free)),
);
/** A Protagonist who is brawled with rolls too, before any harm is traded. */
const rival = computed(() => {
  const { move, harm, answered, target } = props.result;
  const who = inSight(target);
  return move === 'brawl' && harm === 'owed' && !answered && who?.kind === 'pc' ? who : undefined;
});

const asking = ref<Choice>();
function choose(choice: Choice, answer?: { who?: string; box?: terms.Box | 'taint' }) {
  asking.value = choice.asks && !answer ? choice : undefined;
  if (asking.value) return;
  void act('fantasy-world.choose', { choice: choice.id, ...answer }, () => {
    if (last.value?.harm === 'owed' && last.value.left <= 0 && !rival.value) harm();
  });
}

function react(reaction: terms.Reaction) {
  const target = actor.value?.id;
  const more =
    ['agent', 'stuff'].includes(reaction) || (!target && ['harm', 'disadvantage'].includes(reaction));
  if (more) play.open({ name: 'reaction', reaction, target });
  else void act('fantasy-world.react', { reaction, target }, () => reaction === 'harm' && harm(target));
}

const next = computed(() => {
  const other = rival.value;
  if (other && left.value <= 0)
    return { label: `${other.name} rolls too`, run: () => pick('brawl', other.id) };
  if (props.result.harm === 'owed') return { label: 'Deal the harm', run: () => harm() };
  return { label: 'Done', run: () => show(false) };
});

const numbered = <Chip>(chips: Chip[], keyed = true) =>
  chips.map((chip, place) => ({ ...chip, key: keyed && place + 1 }));

const choices = computed(() => {
  const { choices: all, chosen, reaction } = props.result;
  const chips = all.map((one) => ({
    label: one.text,
    taken: !one.free && chosen.includes(one.id),
    free: one.free,
    run: () => choose(one),
  }));
  return numbered(chips, choosing.value).filter(
    ({ taken, free }) => taken || free || left.value > 0 || reaction !== 'owed',
  );
});
const reactions = computed(() => {
  const owed = props.result.reaction === 'owed' && !asking.value && !view.secretsHidden;
  const open = terms.REACTIONS.filter((one) => owed && !props.result.barred.includes(one));
  return numbered(
    open.map((one) => ({
      label: terms.REACTION_NAMES[one],
      hint: REACTION_MEANINGS[one].text,
      run: () => react(one),
    })),
    left.value <= 0,
  );
});
/** The people or the boxes that a choice asks about. */
const answers = computed(() => {
  const choice = asking.value;
  if (!choice) return undefined;
  const people = stage.cast.map(({ id, name }) => ({ label: name, run: () => choose(choice, { who: id }) }));
  const boxes = terms
    .boxesAt('serious')
    .map((box) => ({ label: terms.boxName(box, { kind: 'pc' }), run: () => choose(choice, { box }) }));
  const ailments = props.result.ailments.map(({ patient, id, name }) => ({
    label: `${patient.name}: ${name}`,
    run: () => choose(choice, { who: patient.id, box: id }),
  }));
  return numbered({ who: people, box: boxes, ailment: ailments }[choice.asks ?? 'who']);
});

// While a choice or a Reaction is owed, the digits pick it, and not who rolls.
offerKeys(() => [
  { keys: 'Enter', ...next.value },
  ...(answers.value ?? (choosing.value ? choices : reactions).value)
    .slice(0, 9)
    .map(({ label, run, key }) => ({ label, run, keys: String(key) })),
]);
</script>

<template>
  <section class="stack tight roll-area" aria-label="Result">
    <header class="row">
      <h2 class="clip subtitle">
        <ClippedName v-if="actor" class="name-sized" :name="actor.name" />{{ actor && ': ' }}{{ result.name }}
      </h2>
      <h3 v-if="result.total !== null" class="figures subtitle" :class="terms.TIER_TONES[result.tier]">
        {{ result.total }} · {{ terms.TIER_NAMES[result.tier] }}
      </h3>
      <button
        class="button small at-end"
        :class="{ now: (left <= 0 || result.upTo) && (reactions.length === 0 || result.harm === 'owed') }"
        @click="next.run"
      >
        {{ next.label }} <kbd>Enter</kbd>
      </button>
    </header>
    <p v-if="result.text" class="small fw-prose" tabindex="0">{{ result.text }}</p>
    <p v-else-if="!view.secretsHidden" class="small muted">
      <a :href="`#/moves/${result.move}`">Write this outcome in</a>
    </p>

    <p v-if="answers?.length === 0" class="row small">
      Nobody here has harm for that to heal.
      <button class="button small quiet" @click="asking = undefined">Back</button>
    </p>
    <KeyedChips
      v-else-if="asking && asking.asks !== 'box'"
      label="On whom"
      :caption="asking.text"
      :chips="answers ?? []"
    >
      <button class="button small quiet" @click="asking = undefined">Back</button>
    </KeyedChips>
    <template v-else-if="asking && actor">
      <HarmGrid
        :who="actor"
        :picked="[]"
        :wanted="['serious']"
        keyed="serious"
        :closed="['temp']"
        @toggle="choose(asking, { box: $event })"
      />
      <div class="row">
        <button class="button small quiet" @click="asking = undefined">Back</button>
        <button class="button small quiet" @click="choose(asking, {})">No box is left</button>
      </div>
    </template>
    <KeyedChips
      v-else
      label="Choices"
      :caption="left > 0 && `Pick ${result.upTo ? 'up to ' : ''}${left}`"
      :chips="choices"
    />
    <KeyedChips label="World Reactions" caption="React" :chips="reactions" />
    <p v-if="result.reaction === 'made'" class="small muted">The World has reacted. Ask what they do.</p>
  </section>
</template>
