<script setup lang="ts">
import { Plus, X } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { Ability } from '#shared/games/world-vs-hero/records';
import { type Suit, SUIT_NAMES, SUIT_SIGNS, SUITS } from '#shared/games/world-vs-hero/terms';
import type { CastMember } from '#shared/table/cast';
import { act, useRead } from '../../../app/client';
import EditableText from '../../../ui/EditableText.vue';
import IconButton from '../../../ui/IconButton.vue';
import NumberStepper from '../../../ui/NumberStepper.vue';

const props = defineProps<{ who: CastMember }>();
const hero = useRead('world-vs-hero.hero', () => (props.who.kind === 'pc' ? { id: props.who.id } : null));
const abilities = computed(() => hero.value?.abilities ?? []);

// Each edit waits for the one before, since it sends the whole list as that one left it.
let edits: Promise<unknown> = Promise.resolve();
const save = (change: (all: Ability[]) => Ability[]) =>
  (edits = edits.then(() =>
    act('cast.update', { id: props.who.id, sheet: { abilities: change(abilities.value) } }),
  ));
const edit = (index: number, change: (was: Ability) => Partial<Ability>) =>
  save((all) => all.map((one, at) => (at === index ? { ...one, ...change(one) } : one)));

const typed = ref('');
async function add() {
  if (
    typed.value.trim() &&
    (await act('world-vs-hero.addAbilities', { id: props.who.id, text: typed.value }))
  )
    typed.value = '';
}
</script>

<template>
  <section v-if="hero" class="field" :aria-label="`Suit Abilities of ${who.name}`">
    <header class="row">
      <h3 class="eyebrow">Suit Abilities</h3>
      <span class="bad small clip" role="status">{{
        abilities.length > 0 ? hero.warnings.join(' ') : ''
      }}</span>
    </header>
    <div
      v-for="(ability, index) in abilities"
      :key="`${index} of ${abilities.length}`"
      class="row hoverable ability"
    >
      <select
        class="input"
        :value="ability.suit"
        :aria-label="`Suit of ${ability.name}`"
        @change="edit(index, () => ({ suit: ($event.target as HTMLSelectElement).value as Suit }))"
      >
        <option v-for="suit in SUITS" :key="suit" :value="suit">
          {{ SUIT_SIGNS[suit] }} {{ SUIT_NAMES[suit] }}
        </option>
      </select>
      <NumberStepper
        :value="ability.rank"
        :label="`Rank of ${ability.name}`"
        :set="(rank) => edit(index, () => ({ rank }))"
        :step="(by) => edit(index, ({ rank }) => ({ rank: rank + by }))"
      />
      <EditableText
        class="name"
        :value="ability.name"
        label="Name of the ability"
        :save="(name) => edit(index, () => ({ name }))"
        lazy
        required
      />
      <EditableText
        class="grow muted"
        :value="ability.description"
        :label="`Description of ${ability.name}`"
        placeholder="What it does"
        :save="(description) => edit(index, () => ({ description }))"
        lazy
      />
      <IconButton
        class="on-hover"
        :icon="X"
        :label="`Remove ${ability.name}`"
        @click="save((all) => all.toSpliced(index, 1))"
      />
    </div>
    <div class="row">
      <textarea
        v-model="typed"
        class="input grow"
        rows="1"
        dir="auto"
        aria-label="Type Suit Abilities"
        placeholder="Type or paste: Climber S[3] - never slips"
        @keydown.enter.exact.prevent="add"
      />
      <button v-if="typed" class="button" @click="add">Add</button>
      <button
        v-else
        class="button"
        @click="save((all) => [...all, { name: 'New ability', suit: 'S', rank: 1, description: '' }])"
      >
        <Plus /> Pick one
      </button>
    </div>
  </section>
</template>

<style scoped>
.ability {
  gap: 4px;
}

select {
  min-height: 28px;
  padding: 2px 4px;
}

.name {
  flex: none;
  width: 150px;
  font-weight: 600;
}

textarea.input {
  resize: none;
  field-sizing: content;
}
</style>
