<script setup lang="ts">
import type { RulesetView } from '#shared/games/any/views';
import { act } from '../../core/client';

/** The rulesets that there are to start from. Where it is `brief`, what each is like shows on pointing at it. */
defineProps<{ starters: RulesetView['starters']; brief?: boolean }>();
</script>

<template>
  <ul :class="brief ? 'row wrap' : 'starters'">
    <li v-for="{ starter, name, blurb } in starters" :key="starter">
      <button
        :class="brief ? 'button small' : 'panel field'"
        :title="brief ? blurb : undefined"
        @click="act('ruleset.use', { starter })"
      >
        <template v-if="brief">{{ name }}</template>
        <template v-else
          ><b class="title subtitle">{{ name }}</b> <span class="muted small">{{ blurb }}</span></template
        >
      </button>
    </li>
  </ul>
</template>

<style scoped>
.starters {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(230px, 1fr));
  gap: var(--gap);
}

.panel {
  width: 100%;
  height: 100%;
  background: var(--raised);
}

.panel:hover {
  border-color: var(--muted);
}
</style>
