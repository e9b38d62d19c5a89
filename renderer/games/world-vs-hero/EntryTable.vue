<script setup lang="ts">
import { storeToRefs } from 'pinia';
import { computed } from 'vue';
import { IMPACT_NAMES } from '#shared/games/world-vs-hero/terms';
import type { LocationView, AdventureView } from '#shared/games/world-vs-hero/views';
import { cardFace } from '#shared/table/card-faces';
import { percent } from '#shared/words';
import EntryText from './EntryText.vue';
import { usePlay } from './play';

const props = defineProps<{ table: AdventureView; location: LocationView; all: boolean }>();
const { preview, picked } = storeToRefs(usePlay());

const rows = computed(() =>
  props.location.entries
    .map((entry) => {
      const cards = props.table.tableau.filter((laid) => laid.entry === entry.key);
      const raised =
        picked.value && preview.value?.entry?.key === entry.key ? preview.value.potential : undefined;
      return { entry, cards, raised, used: cards.length > 0 && cards.every(({ world }) => world) };
    })
    .filter(({ cards }) => props.all || cards.length > 0),
);
</script>

<template>
  <table class="ruled" aria-label="Conflict List">
    <tbody>
      <tr
        v-for="{ entry, cards, raised, used } in rows"
        :key="entry.key"
        :class="{ lit: raised, muted: used }"
      >
        <th scope="row" class="figures" :class="{ bad: entry.colour === 'red' }">{{ entry.key }}</th>
        <td class="text">
          <EntryText :entry="entry" />
          <span v-if="entry.slot && entry.text" class="muted small"> · from this adventure</span>
        </td>
        <td class="figures muted small">
          {{ cards.map(({ card }) => cardFace(card).short).join(' ') || percent(entry.chance) }}
        </td>
        <td class="figures">
          {{ IMPACT_NAMES[entry.impact] }}{{ used ? ', used' : '' }}
          <b v-if="raised && raised !== entry.impact">→ {{ IMPACT_NAMES[raised] }}</b>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.text {
  width: 100%;
}
</style>
