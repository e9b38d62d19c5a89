<script setup lang="ts">
import { storeToRefs } from 'pinia';
import { computed } from 'vue';
import { SIDE_NAMES } from '#shared/games/world-vs-hero/terms';
import type { AdventureView } from '#shared/games/world-vs-hero/views';
import { cardFace } from '#shared/table/card-faces';
import { withPairedMarks } from '#shared/text/secrets';
import PlayingCard from '../../ui/PlayingCard.vue';
import { usePlay } from './play';

defineProps<{ table: AdventureView }>();
const { picked, preview, way, side, summary } = storeToRefs(usePlay());
const { touch } = usePlay();

/** What a pick comes to, for a screen reader. */
const spoken = computed(() => {
  if (!picked.value) return side.value ? `${SIDE_NAMES[side.value]} to play` : '';
  if (!preview.value) return '';
  const who = way.value?.hero && `${withPairedMarks(way.value.hero.name)}, ${way.value.label}`;
  return [summary.value, who, ...preview.value.objections].filter(Boolean).join('. ');
});

function roleOf(card: string) {
  if (picked.value?.card === card) return 'picked';
  if (picked.value?.using.includes(card)) return 'raising';
  return picked.value && preview.value?.canRaise.includes(card) ? 'can raise' : undefined;
}

const nameOf = ({ card, world, hero }: AdventureView['tableau'][number]) =>
  [cardFace(card).spoken, world && 'World’s marker', hero && 'Hero’s marker', roleOf(card)]
    .filter(Boolean)
    .join(', ');
</script>

<template>
  <section class="panel row no-shrink felt" aria-label="Tableau">
    <p class="unseen" role="status">{{ spoken }}</p>
    <div class="stack sides small figures">
      <span v-for="(name, one) in SIDE_NAMES" :key="one" :class="{ turn: side === one }">{{ name }}</span>
    </div>
    <ul class="row grow">
      <li v-for="(laid, index) in table.tableau" :key="laid.card">
        <button
          :data-role="roleOf(laid.card)"
          :class="{ spent: side && laid[side] }"
          :disabled="!table.turn"
          @click="touch(laid.card, $event.shiftKey)"
        >
          <span class="unseen">{{ nameOf(laid) }}</span>
          <i :class="{ marker: laid.world }" />
          <PlayingCard class="face" :card="laid.card" />
          <i :class="{ marker: laid.hero }" />
          <kbd aria-hidden="true">{{ index + 1 }}</kbd>
          <b v-if="roleOf(laid.card) && roleOf(laid.card) !== 'picked'" class="role" aria-hidden="true">{{
            roleOf(laid.card)
          }}</b>
        </button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.felt {
  --glow: #f5b942;

  align-items: stretch;
  padding: 9px 16px;
  border: 0;
  background: radial-gradient(ellipse at top, rgb(255 255 255 / 0.08), transparent 75%), var(--felt);
  color: var(--on-felt);
  container-type: inline-size;
}

.sides {
  justify-content: space-between;
}

.sides span {
  padding: 2px 9px;
  border-radius: 99px;
  text-align: center;
}

.sides .turn {
  background: var(--glow);
  color: #221802;
  font-weight: 700;
}

ul {
  justify-content: space-around;
}

button {
  --card-width: min(84px, 11.5cqw);

  position: relative;
  display: grid;
  justify-items: center;
  gap: 7px;
  border-radius: 8px;
  opacity: 1;
}

button:focus-visible {
  outline: 2px solid var(--on-felt);
  outline-offset: 5px;
}

i {
  width: 20px;
  height: 20px;
  border: 1px dashed rgb(255 255 255 / 0.55);
  border-radius: 50%;
}

.marker {
  border: 4px double var(--felt);
  background: var(--on-felt);
  box-shadow: 0 0 0 1px var(--on-felt);
}

.face {
  outline-offset: 2px;
  transition: translate 0.1s;
}

button:enabled:hover .face {
  translate: 0 -2px;
}

.spent .face {
  filter: brightness(0.82);
}

[data-role='picked'] .face {
  outline: 3px solid var(--glow);
}

[data-role='raising'] .face {
  outline: 3px dashed var(--glow);
}

[data-role='can raise'] .face {
  outline: 2px dotted var(--on-felt);
}

kbd {
  position: absolute;
  bottom: 1px;
  left: 0;
  border-color: rgb(255 255 255 / 0.3);
}

.role {
  position: absolute;
  top: 15px;
  padding: 0 6px;
  border-radius: 99px;
  background: var(--felt);
  line-height: 15px;
  font-size: 11px;
  font-weight: 600;
  white-space: nowrap;
}
</style>
