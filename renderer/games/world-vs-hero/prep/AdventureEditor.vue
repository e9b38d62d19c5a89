<script setup lang="ts">
import { CircleCheck, Play, Plus, RotateCcw, Trash2, X } from '@lucide/vue';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import type { Input } from '#shared/contract';
import type { AdventureView } from '#shared/games/world-vs-hero/views';
import { act } from '../../../app/client';
import CastAvatar from '../../../table/cast/CastAvatar.vue';
import DropMenu from '../../../ui/DropMenu.vue';
import EditableText from '../../../ui/EditableText.vue';
import IconButton from '../../../ui/IconButton.vue';
import PickerPopover from '../../../ui/PickerPopover.vue';
import RecordHeading from '../../../ui/RecordHeading.vue';
import SegmentedControl from '../../../ui/SegmentedControl.vue';
import WarningList from '../../../ui/WarningList.vue';
import { heroChoices, locationChoices } from './choices';
import HeroSheet from './HeroSheet.vue';
import LocationCard from './LocationCard.vue';

const props = defineProps<{ adventure: AdventureView }>();
const router = useRouter();
const { id } = props.adventure;

const update = (changes: Omit<Input<'world-vs-hero.updateAdventure'>, 'id'>) =>
  act('world-vs-hero.updateAdventure', { id, ...changes });
const play = () => act('world-vs-hero.bringToTable', { id }, () => router.push({ name: 'run' }));
const menu = computed(() => [
  props.adventure.round > 0 && {
    label: 'Start it afresh',
    icon: RotateCcw,
    run: () => act('world-vs-hero.bringToTable', { id, afresh: true }),
  },
  { label: 'Remove', icon: Trash2, run: () => act('world-vs-hero.removeAdventure', { id }) },
]);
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
      :options="[
        [8, '8 rounds'],
        [4, '4 rounds'],
      ]"
      @update:model-value="update({ rounds: $event === 4 ? 4 : 8 })"
    />
    <button class="button now" @click="play">
      <Play /> {{ adventure.round > 0 ? 'Go on playing' : 'Play it' }}
    </button>
    <DropMenu :items="menu" label="More" />
  </RecordHeading>
  <EditableText
    class="premise"
    :value="adventure.premise"
    label="Premise"
    placeholder="What it is about, if you like"
    :save="(premise) => update({ premise })"
    multiline
    boxed
  />
  <WarningList :warnings="adventure.check" />
  <p v-if="adventure.check.length === 0" class="row good"><CircleCheck /> Nothing is missing.</p>

  <section class="field" aria-label="Locations">
    <header class="row">
      <h2 class="eyebrow grow">Locations</h2>
      <PickerPopover
        label="A conflict list, or a new name"
        :choices="(name) => locationChoices(adventure, name)"
        none="Type a name to make a new location."
      >
        <button class="button small"><Plus /> Location</button>
      </PickerPopover>
    </header>
    <LocationCard
      v-for="location in adventure.locations"
      :key="location.id"
      class="part"
      :adventure="id"
      :location="location"
    />
  </section>

  <section class="field" aria-label="Heroes">
    <header class="row">
      <h2 class="eyebrow grow">Heroes</h2>
      <label v-if="adventure.heroes.length > 1" class="check small">
        <input
          type="checkbox"
          :checked="adventure.oneHeroPlayer"
          @change="update({ oneHeroPlayer: !adventure.oneHeroPlayer })"
        />
        One player runs them all
      </label>
      <PickerPopover
        label="A character, or a new name"
        :choices="(name) => heroChoices(adventure, name)"
        none="Type a name to make a new hero."
      >
        <button class="button small"><Plus /> Hero</button>
      </PickerPopover>
    </header>
    <article
      v-for="{ who, active } in adventure.heroes"
      :key="who.id"
      class="field part"
      :aria-label="who.name"
    >
      <div class="row">
        <CastAvatar :who="who" />
        <h3 class="clip">
          <a :href="`#/cast/${who.id}`">{{ who.name }}</a>
        </h3>
        <span class="muted small grow">{{ active ? '' : 'Out of the story' }}</span>
        <label v-if="!adventure.oneHeroPlayer" class="row muted small figures">
          Hero Player
          <EditableText
            class="player"
            :value="who.player"
            label="Hero Player"
            :save="(player) => act('cast.update', { id: who.id, player })"
            boxed
          />
        </label>
        <IconButton
          :icon="X"
          :label="`Take ${who.name} out of the adventure`"
          @click="act('world-vs-hero.exclude', { id, part: who.id })"
        />
      </div>
      <HeroSheet :who="who" />
    </article>
  </section>
</template>

<style scoped>
.premise {
  flex: none;
  width: 100%;
  font-family: var(--title);
}

.part {
  padding: 8px 10px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}

.part :deep(h3 a) {
  font-size: 16px;
  text-decoration: none;
}

.part :deep(.player) {
  width: 150px;
  color: var(--text);
}
</style>
