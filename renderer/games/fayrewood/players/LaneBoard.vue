<script setup lang="ts">
import { computed } from 'vue';
import { type Action, LANE_NAMES, LANES } from '#shared/games/fayrewood/terms';
import type { PublicView } from '#shared/games/fayrewood/views';
import type { BoardProps } from '../../../player/game-board';

/** What has been declared, in the order that it resolves. */
const props = defineProps<BoardProps<PublicView>>();

const VERBS: Record<Action, string> = {
  melee: 'fights',
  ranged: 'shoots at',
  words: 'speaks against',
  defend: 'defends',
  other: 'acts',
};

const lanes = computed(() =>
  LANES.map((lane, index) => ({
    lane,
    number: index + 1,
    declared: props.game.conflict?.commitments.filter((one) => one.lane === lane) ?? [],
  })).filter(({ declared }) => declared.length > 0),
);
</script>

<template>
  <ol v-if="lanes.length > 0" class="lanes" aria-label="Declared">
    <li v-for="{ lane, number, declared } in lanes" :key="lane" class="slab">
      <h3 class="caption"><b>{{ number }}</b> {{ LANE_NAMES[lane] }}</h3>
      <div class="declared">
        <p v-for="({ actor, action, target, text }, index) in declared" :key="index">
          <b><bdi>{{ actor }}</bdi></b>
          <span class="muted"
            >{{ action === 'other' && text ? `: ${text} ` : ` ${VERBS[action]} `
            }}{{ target && ['defend', 'other'].includes(action) ? 'against ' : '' }}</span
          >
          <bdi>{{ target }}</bdi>
        </p>
      </div>
    </li>
  </ol>
</template>

<style scoped>
.lanes {
  display: grid;
  gap: 0.3em;
}

li {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0.2em 0.8em;
  padding: 0.4em 0.8em;
  border-left: 0.25em solid var(--good);
}

h3 {
  width: 11.5em;
}

h3 b {
  color: var(--good);
}

.declared {
  display: flex;
  flex: 1 1 14em;
  flex-wrap: wrap;
  gap: 0.1em 1.3em;
}
</style>
