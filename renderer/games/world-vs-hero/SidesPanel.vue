<script setup lang="ts">
import { ArrowRight, Globe, LogIn, LogOut, MapPin, Minus, Pencil, Plus, UserPlus } from '@lucide/vue';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { abilityLabel, bonusLabel } from '#shared/games/world-vs-hero/terms';
import type { AdventureView, Hero } from '#shared/games/world-vs-hero/views';
import type { SceneView } from '#shared/table/scenes';
import { counted } from '#shared/words';
import { act } from '../../core/client';
import CastAvatar from '../../table/cast/CastAvatar.vue';
import OtherHands from '../../table/player/OtherHands.vue';
import RaisedHand from '../../table/player/RaisedHand.vue';
import { awayChoices } from '../../table/spotlight/away';
import AwayList from '../../table/spotlight/AwayList.vue';
import SpotlightPanel from '../../table/spotlight/SpotlightPanel.vue';
import SpotlightShares from '../../table/spotlight/SpotlightShares.vue';
import { useStage } from '../../table/stage';
import DropMenu from '../../ui/DropMenu.vue';
import { usePlay } from './play';
import PartPicker from './prep/PartPicker.vue';

/** The World and the heroes, with their markers. It takes the place of the spotlight's queue. */
defineProps<{ scene: SceneView }>();
const [router, play, stage] = [useRouter(), usePlay(), useStage()];
const table = computed(() => play.table);

const worldMenu = ({ id, worldPlayers, locations, location, round, turn, next }: AdventureView) => [
  ...worldPlayers.map((by) => ({
    label: `Play as ${by}`,
    icon: Globe,
    run: () => play.actAs({ side: 'world', by }),
  })),
  ...locations
    .filter((one) => one.id !== location && round > 0)
    .map((one) => ({
      label: `Move this round to ${one.name}`,
      icon: MapPin,
      run: () => act('world-vs-hero.setLocation', { location: one.id }),
    })),
  !!turn &&
    !!next && { label: 'Open the next round', icon: ArrowRight, keys: 'N', run: () => play.open('round') },
  { label: 'Prepare the adventure', icon: Pencil, run: () => router.push(`/adventures/${id}`) },
];

function heroMenu({ id: hero, active }: Hero) {
  const move = (by: 1 | -1) => () => act('world-vs-hero.moveMarker', { hero, by });
  return [
    !stage.isAbsent(hero) && {
      label: active ? 'Leaves the story' : 'Is back in the story',
      icon: active ? LogOut : LogIn,
      run: () => act('world-vs-hero.setActive', { hero, active: !active }),
    },
    active && { label: 'Give a marker from the pool', icon: Plus, run: move(1) },
    active && { label: 'Put a marker in the pool', icon: Minus, run: move(-1) },
    ...awayChoices({ id: hero, kind: 'pc' }),
    { label: 'Open their sheet', icon: Pencil, run: () => router.push(`/cast/${hero}`) },
  ];
}

/** A line does not break between an ability's name and its suit. */
const unbroken = (ability: Hero['abilities'][number]) => abilityLabel(ability).replace(/ (?=\S+$)/, '\u00a0');

function rowsOf(adventure: AdventureView) {
  const acting = play.picked ? play.way?.hero?.id : play.actor.hero;
  const world = {
    hero: undefined,
    markers: adventure.worldMarkers,
    about: play.actor.by ?? play.here?.owner,
    on: play.side === 'world',
    menu: worldMenu(adventure),
  };
  const heroes = adventure.heroes
    .filter(({ id }) => !stage.isAbsent(id))
    .map((hero) => ({
      hero,
      markers: hero.markers,
      about: hero.active
        ? hero.abilities.map(unbroken).join(' · ') || 'No abilities yet'
        : 'Out of the story',
      on: acting
        ? acting === hero.id
        : play.side === 'hero' && hero.active && hero.markers + adventure.pool > 0,
      menu: heroMenu(hero),
    }));
  return [world, ...heroes];
}
</script>

<template>
  <section v-if="table" class="panel stack" aria-label="Sides">
    <header class="row">
      <h2 class="eyebrow grow">
        {{ table.round ? `Round ${table.round} of ${table.rounds}` : 'Before play' }}
      </h2>
      <span v-if="table.bonus" class="chip">{{ bonusLabel(table.bonus) }}</span>
    </header>
    <div class="grow scroll body">
      <ul aria-label="Queue">
        <li
          v-for="{ hero, markers, about, on, menu } in rowsOf(table)"
          :key="hero?.id ?? 'world'"
          class="row hoverable"
          :class="{ lit: on, muted: hero?.active === false }"
          :aria-current="on"
        >
          <button class="row grow" @click="play.actAs({ side: hero ? 'hero' : 'world', hero: hero?.id })">
            <CastAvatar v-if="hero" :who="hero" />
            <Globe v-else class="globe" />
            <span class="grow">
              <span class="row">
                <b class="clip grow" dir="auto">{{ hero?.name ?? 'World' }}</b>
                <span class="small" role="img" :aria-label="counted(markers, 'marker')">{{
                  '●'.repeat(markers)
                }}</span>
              </span>
              <span class="muted small">{{ about }}</span>
            </span>
          </button>
          <RaisedHand v-if="hero" :who="hero" />
          <DropMenu :items="menu" :label="`More for ${hero?.name ?? 'the World'}`" :shy="!!hero" />
        </li>
      </ul>
      <AwayList />
      <PartPicker
        :model-value="play.asked === 'hero'"
        :adventure="table"
        part="hero"
        @update:model-value="play.asked = $event ? 'hero' : null"
      >
        <button class="button small quiet"><UserPlus /> Add a hero <kbd>A</kbd></button>
      </PartPicker>
      <OtherHands :queued="table.heroes.map(({ id }) => id)" />
      <dl v-if="table.round > 0" class="small">
        <dt class="muted">Common pool</dt>
        <dd>{{ table.pool > 0 ? counted(table.pool, 'marker') : 'empty' }}</dd>
        <dt class="muted">Deck</dt>
        <dd>{{ table.deck.dealt }} dealt, {{ table.deck.left }} left</dd>
        <dt class="muted">Guideline</dt>
        <dd v-if="table.guideline" class="guideline" dir="auto">{{ table.guideline }}</dd>
        <dd v-else><a class="muted" href="#/rules/guidelines">Enter the book’s</a></dd>
      </dl>
    </div>
    <SpotlightShares />
  </section>
  <SpotlightPanel v-else-if="table === null" :scene="scene" />
  <div v-else class="panel" />
</template>

<style scoped>
.body {
  margin: 0 -6px;
}

li {
  gap: 2px;
  margin-bottom: 3px;
  padding: 5px 0 5px 6px;
  border: 1px solid transparent;
  border-radius: 9px;
  line-height: 1.25;
}

.globe {
  box-sizing: content-box;
  padding: 6px;
  border-radius: 26%;
  background: var(--felt);
  color: var(--on-felt);
}

dl {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: 5px;
  padding: 10px 6px 0;
}

.guideline {
  grid-column: 1 / -1;
}
</style>
