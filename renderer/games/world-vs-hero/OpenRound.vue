<script setup lang="ts">
import { Layers, Plus, X } from '@lucide/vue';
import { computed, ref } from 'vue';
import { SIDE_NAMES } from '#shared/games/world-vs-hero/terms';
import type { TableView } from '#shared/games/world-vs-hero/views';
import { offerActions } from '../../app/actions';
import { act } from '../../app/client';
import { useView } from '../../app/view';
import IconButton from '../../ui/IconButton.vue';
import PickerPopover from '../../ui/PickerPopover.vue';
import SegmentedControl from '../../ui/SegmentedControl.vue';
import WarningList from '../../ui/WarningList.vue';
import { heroChoices, locationChoices } from './prep/choices';
import { usePlay } from './play';

/** A round opens with a Hero scene that says where it takes place. */
const props = defineProps<{ table: TableView; next: NonNullable<TableView['next']> }>();
const view = useView();
const { asked } = usePlay();

const [pickedPlace, pickedHero, text, cards] = [ref<string>(), ref<string>(), ref(''), ref('')];
const locations = computed(() => props.table.locations);
const heroes = computed(() =>
  props.table.heroes.filter(({ active, who }) => active && !(view.veiled && who.hidden)),
);

/** Where they are, unless that would leave too few rounds for the places that they have not seen. */
const location = computed({
  get: () => {
    const safe = locations.value.filter(({ id }) => !props.next.risky.includes(id));
    const likeliest = safe.find(({ id }) => id === props.table.location) ?? safe[0];
    return (locations.value.find(({ id }) => id === pickedPlace.value) ?? likeliest)?.id ?? '';
  },
  set: (id) => (pickedPlace.value = id),
});
const hero = computed({
  get: () => pickedHero.value ?? heroes.value[props.table.round % heroes.value.length]?.who.id ?? '',
  set: (id) => (pickedHero.value = id),
});

const warnings = computed(() => {
  const risky = props.next.risky.includes(location.value) && props.table.warnings.length === 0;
  const all = props.table.round === 0 ? props.table.check : props.table.warnings;
  return view.veiled
    ? []
    : [...all, ...(risky ? ['Going there again leaves too few rounds to visit every location.'] : [])];
});

let dealing = false;
async function deal() {
  if (!location.value || dealing) return;
  const typed = cards.value.split(/[\s,;]+/).filter(Boolean);
  dealing = true;
  await act('world-vs-hero.openRound', {
    location: location.value,
    hero: hero.value || undefined,
    text: text.value || undefined,
    cards: typed.length > 0 ? typed : undefined,
  });
  dealing = false;
}

offerActions(() => [
  { group: 'At the table', label: `Deal round ${props.next.round}`, icon: Layers, keys: 'Enter', run: deal },
]);
</script>

<template>
  <form class="panel stack opening" :aria-label="`Round ${next.round}`" @submit.prevent="deal">
    <header class="row">
      <h2 class="clip">
        {{ table.round === 0 ? `${table.name}: round 1` : `Round ${next.round}` }} of {{ table.rounds }}
      </h2>
      <span v-if="next.bonus" class="chip">{{ SIDE_NAMES[next.bonus.side] }} +{{ next.bonus.by }}</span>
      <span class="grow" />
      <a v-if="table.round === 0" class="button small quiet" :href="`#/adventures/${table.id}`">Prepare it</a>
      <IconButton v-if="table.turn" :icon="X" label="Stay in this round" @click="asked = null" />
    </header>
    <p v-if="table.round === 0 && table.premise && !view.veiled" class="title premise" dir="auto">
      {{ table.premise }}
    </p>
    <p v-if="next.guideline" class="small" dir="auto">{{ next.guideline }}</p>
    <WarningList :warnings="warnings" />
    <div class="row">
      <span class="eyebrow">Where</span>
      <SegmentedControl
        v-if="locations.length > 0"
        v-model="location"
        class="choices"
        label="Location"
        :options="
          locations.map(
            ({ id, name, owner, visited }) =>
              [id, `${name}${owner && ` (${owner})`}${visited ? ' ✓' : ''}`] as const,
          )
        "
      />
      <PickerPopover
        label="A conflict list, or a new name"
        :choices="(name) => locationChoices(table, name)"
        none="Type a name to make a new location."
      >
        <button type="button" class="button small quiet"><Plus /> Location</button>
      </PickerPopover>
    </div>
    <div class="row">
      <span class="eyebrow">Set by</span>
      <SegmentedControl
        v-if="heroes.length > 0"
        v-model="hero"
        class="choices"
        label="Who sets the scene"
        :options="heroes.map(({ who }) => [who.id, who.name] as const)"
      />
      <PickerPopover
        label="A character, or a new name"
        :choices="(name) => heroChoices(table, name)"
        none="Type a name to make a new hero."
      >
        <button type="button" class="button small quiet"><Plus /> Hero</button>
      </PickerPopover>
    </div>
    <div class="row">
      <input
        v-model="text"
        class="input grow"
        dir="auto"
        aria-label="The opening scene"
        placeholder="How they get there, if you like"
      />
      <button class="button now" :disabled="!location"><Layers /> Deal <kbd>Enter</kbd></button>
      <input
        v-model="cards"
        class="input cards"
        aria-label="Real cards"
        placeholder="or real cards: 2D 5C…"
        :title="`All ${next.cards} cards`"
      />
    </div>
  </form>
</template>

<style scoped>
.opening {
  flex: none;
  gap: 6px;
  border-color: var(--spot);
}

h2 {
  font-size: 17px;
}

.premise {
  font-weight: 400;
}

.eyebrow {
  flex: none;
  width: 50px;
}

.row .choices {
  flex: 0 1 auto;
  flex-wrap: wrap;
}

.cards {
  width: 170px;
}
</style>
