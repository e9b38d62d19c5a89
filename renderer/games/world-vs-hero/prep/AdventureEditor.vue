<script setup lang="ts">
import { CircleCheck, MapPinPlus, Play, RotateCcw, Trash2, UserPlus } from '@lucide/vue';
import { computed, reactive, ref } from 'vue';
import { useRouter } from 'vue-router';
import { LENGTHS } from '#shared/games/world-vs-hero/terms';
import type { AdventureView, Hero } from '#shared/games/world-vs-hero/views';
import { MAX_PROSE } from '#shared/limits';
import { text } from '#shared/sheets/fields';
import { offerActions } from '../../../core/actions';
import { act } from '../../../core/client';
import type { Direct } from '../../../core/edited-only';
import { editing } from '../../../core/edits';
import { goUnlessMoved } from '../../../core/go-to';
import SheetEditor from '../../../table/sheets/SheetEditor.vue';
import DropMenu from '../../../ui/DropMenu.vue';
import FieldsForm from '../../../ui/FieldsForm.vue';
import RecordHeading from '../../../ui/RecordHeading.vue';
import SegmentedControl from '../../../ui/SegmentedControl.vue';
import { ticked } from '../../../ui/ticked';
import WarningList from '../../../ui/WarningList.vue';
import LocationCard from './LocationCard.vue';
import PartCard from './PartCard.vue';
import PartPicker from './PartPicker.vue';

const props = defineProps<{ adventure: AdventureView }>();
const router = useRouter();
const { id } = props.adventure;

const PREMISE = { premise: text('Premise', { long: true, hint: 'What it is about, if you like' }) };
const update = (changes: Omit<Direct<'world-vs-hero.updateAdventure'>, 'id'>) =>
  act('world-vs-hero.updateAdventure', { id, ...changes });
function play() {
  const go = goUnlessMoved(router);
  return act('world-vs-hero.bringToTable', { id }, () => go({ name: 'run' }));
}
const menu = computed(() => [
  props.adventure.round > 0 && {
    label: 'Start it afresh',
    icon: RotateCcw,
    run: () => act('world-vs-hero.bringToTable', { id, afresh: true }),
  },
  { label: 'Remove', icon: Trash2, run: () => act('world-vs-hero.removeAdventure', { id }) },
]);

const adding = reactive({ hero: false, location: false });
/** What was just added takes the focus, to be filled in. */
const fresh = ref<string>();
/** One Conflict List is open at a time: at first, one that is still blank. */
const openList = ref(
  props.adventure.locations.find(({ entries }) => entries.every((entry) => !entry.text))?.id,
);

function playerOf({ id, player: name }: Hero) {
  const save = (player: string) => act('cast.update', { id, player });
  return props.adventure.oneHeroPlayer
    ? undefined
    : { label: 'Hero Player', hint: 'Their name, if you like', name, save };
}

const playLabel = computed(() => (props.adventure.round > 0 ? 'Go on playing' : 'Play it'));
const next = computed(() => {
  const { heroes, locations } = props.adventure;
  return heroes.length === 0 ? 'hero' : locations.length === 0 ? 'location' : 'play';
});

offerActions(() =>
  [
    { label: 'Add a hero to this adventure', icon: UserPlus, keys: 'A', run: () => (adding.hero = true) },
    {
      label: 'Add a location to this adventure',
      icon: MapPinPlus,
      keys: 'L',
      run: () => (adding.location = true),
    },
    { label: 'Play this adventure', icon: Play, keys: 'P', run: play },
  ].map((action) => ({ ...action, group: 'Anywhere' })),
);
</script>

<template>
  <RecordHeading :record="adventure" :rename="(name) => update({ name })">
    <span v-if="adventure.round > 0" class="muted figures"
      >Round {{ adventure.round }} of {{ adventure.rounds }}</span
    >
    <SegmentedControl
      v-else
      :model-value="adventure.rounds"
      label="Length"
      :options="LENGTHS"
      @update:model-value="update({ rounds: $event })"
    />
    <button class="button" @click="play"><Play /> {{ playLabel }}</button>
    <DropMenu :items="menu" label="More" />
  </RecordHeading>
  <FieldsForm
    :model-value="adventure"
    :fields="PREMISE"
    :within="editing('world-vs-hero.updateAdventure', { id })"
    :limit="MAX_PROSE"
  />

  <section class="stack tight no-shrink divided" aria-label="Heroes">
    <header class="row wrap">
      <h2 class="subtitle">1. Heroes</h2>
      <p class="muted small grow">
        An ability has a name, a suit and a rank. It is played with a card of its suit.
      </p>
      <label v-if="adventure.heroes.length > 1" class="check small">
        <input
          type="checkbox"
          :checked="adventure.oneHeroPlayer"
          @change="update({ oneHeroPlayer: ticked($event) })"
        />
        One player runs them all
      </label>
    </header>
    <PartCard
      v-for="hero in adventure.heroes"
      :key="hero.id"
      :adventure="id"
      :part="hero"
      screen="cast"
      :player="playerOf(hero)"
    >
      <template v-if="!hero.active" #tools><span class="muted small">Out of the story</span></template>
      <SheetEditor class="sheet" :who="hero" :fresh="fresh === hero.id" />
    </PartCard>
    <div>
      <PartPicker v-model="adding.hero" :adventure="adventure" part="hero" @added="fresh = $event">
        <button class="button" :class="{ now: next === 'hero' }" data-begin>
          <UserPlus /> Add a hero <kbd>A</kbd>
        </button>
      </PartPicker>
    </div>
  </section>

  <section class="stack tight no-shrink divided" aria-label="Locations">
    <header class="row wrap">
      <h2 class="subtitle">2. Locations</h2>
      <p class="muted small">
        Each has a Conflict List: ten things that the World can throw at the heroes there.
      </p>
    </header>
    <LocationCard
      v-for="location in adventure.locations"
      :key="location.id"
      :adventure="adventure"
      :location="location"
      :open="openList === location.id"
      :fresh="fresh === location.id"
      @update:open="openList = $event ? location.id : undefined"
    />
    <div>
      <PartPicker
        v-model="adding.location"
        :adventure="adventure"
        part="location"
        @added="fresh = openList = $event"
      >
        <button class="button" :class="{ now: next === 'location' }">
          <MapPinPlus /> Add a location <kbd>L</kbd>
        </button>
      </PartPicker>
    </div>
  </section>

  <section class="stack tight no-shrink divided" aria-label="Play">
    <header class="row wrap">
      <h2 class="subtitle">3. Play</h2>
      <p class="muted small">A hero and a location are enough. The rest can be written at the table.</p>
    </header>
    <WarningList v-if="next === 'play'" :warnings="adventure.check" />
    <div class="row">
      <button class="button" :class="{ now: next === 'play' }" @click="play">
        <Play /> {{ playLabel }} <kbd>P</kbd>
      </button>
      <p class="row good" role="status">
        <template v-if="adventure.check.length === 0"><CircleCheck /> Nothing is missing.</template>
      </p>
    </div>
  </section>
</template>

<style scoped>
.panel .sheet {
  padding: 0;
  border: 0;
}
</style>
