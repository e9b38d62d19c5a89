<script setup lang="ts">
import { Keyboard, Layers, Pencil, Plus, X } from '@lucide/vue';
import { computed, useTemplateRef } from 'vue';
import { bonusLabel } from '#shared/games/world-vs-hero/terms';
import type { AdventureView } from '#shared/games/world-vs-hero/views';
import { MAX_PASSAGE } from '#shared/limits';
import { withPairedMarks } from '#shared/text/secrets';
import { offerKeys, oneAtATime } from '../../core/actions';
import { act } from '../../core/client';
import { useForm } from '../../core/drafts';
import { useView } from '../../core/view';
import IconButton from '../../ui/IconButton.vue';
import { namesOf } from '../../ui/options';
import SegmentedControl from '../../ui/SegmentedControl.vue';
import WarningList from '../../ui/WarningList.vue';
import WordsBox from '../../ui/WordsBox.vue';
import { usePlay } from './play';
import PartPicker from './prep/PartPicker.vue';

/** A round opens with a Hero scene that says where it takes place. */
const props = defineProps<{ table: AdventureView; next: NonNullable<AdventureView['next']> }>();
const [view, play] = [useView(), usePlay()];
const { draft, sent } = useForm<{ place?: string; hero?: string; text: string; cards: string }>(
  `opening.${props.table.id}.${props.next.round}`,
  { text: '', cards: '' },
);
const locations = computed(() => props.table.locations);
const heroes = computed(() => props.table.heroes.filter(({ active }) => active));

/** While secrets are hidden, this one choice stands for every location that the players have not been to. */
const NEW = 'new';
const places = computed(() => [
  ...locations.value.map(({ id, name, owner, visited }) => {
    const label = `${withPairedMarks(name)}${owner && ` (${withPairedMarks(owner)})`}${visited ? ' ✓' : ''}`;
    return [id, label] as const;
  }),
  ...(view.secretsHidden ? [[NEW, 'Somewhere new'] as const] : []),
]);

/** Where they are, unless that would leave too few rounds for the places that they have not seen. */
const location = computed({
  get: () => {
    const { place } = draft.value;
    if (locations.value.some(({ id }) => id === place)) return place ?? '';
    const safe = locations.value.filter(({ id }) => !props.next.risky.includes(id));
    const likeliest = safe.find(({ id }) => id === props.table.location) ?? safe[0];
    if (view.secretsHidden) return place === undefined ? (likeliest?.id ?? NEW) : NEW;
    return (locations.value.find(({ visited }) => place === NEW && !visited) ?? likeliest)?.id ?? '';
  },
  set: (id) => (draft.value.place = id),
});
const hero = computed({
  get: () => {
    const picked = heroes.value.find(({ id }) => id === draft.value.hero);
    return (picked ?? heroes.value[props.table.round % heroes.value.length])?.id ?? '';
  },
  set: (id) => (draft.value.hero = id),
});

const warnings = computed(() => {
  const risky = props.next.risky.includes(location.value) && props.table.warnings.length === 0;
  const all = props.table.round === 0 ? props.table.check : props.table.warnings;
  return view.secretsHidden
    ? []
    : [...all, ...(risky ? ['Going there again leaves too few rounds to visit every location.'] : [])];
});

const [once, cardBox] = [oneAtATime(), useTemplateRef<HTMLInputElement>('cardBox')];
async function deal() {
  if (!location.value) return;
  const typed = draft.value.cards.split(/[\s,;]+/).filter(Boolean);
  // A new place that was chosen before secrets were hidden is still the one. With none, the next in order is.
  const input = {
    location: [location.value, draft.value.place].find((one) => one !== NEW),
    hero: hero.value || undefined,
    text: draft.value.text || undefined,
    cards: typed.length > 0 ? typed : undefined,
  };
  await once(() => act('world-vs-hero.openRound', input, sent));
}

offerKeys(() => [
  { label: `Deal round ${props.next.round}`, icon: Layers, keys: 'Enter', run: deal },
  { label: 'Type cards from a real deck', icon: Keyboard, keys: 'T', run: () => cardBox.value?.focus() },
]);
</script>

<template>
  <form class="panel stack play likely" :aria-label="`Round ${next.round}`" @submit.prevent="deal">
    <header class="row">
      <h2 class="clip grow subtitle">
        Round {{ next.round }} of {{ table.rounds
        }}{{ table.round === 0 && table.name ? `: ${table.name}` : '' }}
      </h2>
      <span v-if="next.bonus" class="chip">{{ bonusLabel(next.bonus) }}</span>
      <a v-if="table.round === 0" class="button small quiet" :href="`#/adventures/${table.id}`"
        ><Pencil /> Prepare it</a
      >
      <IconButton v-if="table.turn" :icon="X" label="Stay in this round" @click="play.asked = null" />
    </header>
    <template v-if="table.round === 0">
      <p v-if="table.premise" dir="auto">{{ table.premise }}</p>
      <p class="muted small">
        A round opens with a hero saying where the story goes. Then its cards are dealt. The deck is
        {{ table.deck.holds }}.
      </p>
    </template>
    <p v-if="next.guideline" class="small" dir="auto">{{ next.guideline }}</p>
    <WarningList :warnings="warnings" />
    <div class="row">
      <span class="eyebrow no-shrink">Where</span>
      <SegmentedControl
        v-if="places.length > 0"
        v-model="location"
        class="wrap scroll choices"
        label="Location"
        :options="places"
      />
      <PartPicker :adventure="table" part="location" @added="location = $event">
        <button type="button" class="button small" :class="places.length > 0 ? 'quiet' : 'strong'">
          <Plus /> Location
        </button>
      </PartPicker>
    </div>
    <div class="row">
      <span class="eyebrow no-shrink">Set by</span>
      <SegmentedControl
        v-if="heroes.length > 0"
        v-model="hero"
        class="wrap scroll choices"
        label="Who sets the scene"
        :options="namesOf(heroes)"
      />
      <PartPicker :adventure="table" part="hero">
        <button type="button" class="button small" :class="heroes.length > 0 ? 'quiet' : 'strong'">
          <Plus /> Hero
        </button>
      </PartPicker>
    </div>
    <div class="row wrap">
      <WordsBox
        v-model="draft.text"
        class="grow"
        label="The opening scene"
        hint="How they get there, if you like"
        :limit="MAX_PASSAGE"
      />
      <button class="button now" :disabled="!location"><Layers /> Deal <kbd>Enter</kbd></button>
      <label class="row keyed-box cards"
        ><input
          ref="cardBox"
          v-model="draft.cards"
          class="input grow"
          aria-label="Real cards"
          placeholder="real cards: 2D 5C…"
          :title="`All ${next.cards} cards`"
        /><kbd v-if="!draft.cards" class="muted" aria-hidden="true">T</kbd></label
      >
    </div>
  </form>
</template>

<style scoped>
.eyebrow {
  width: 50px;
}

.choices {
  max-height: 92px;
}

.choices :deep(label) {
  white-space: normal;
}

.cards {
  width: 184px;
}
</style>
