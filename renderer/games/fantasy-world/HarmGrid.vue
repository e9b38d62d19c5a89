<script setup lang="ts">
import { sheetOf } from '#shared/games/fantasy-world/sheet';
import { type Box, boxesAt, boxName, HARM_LEVELS, type HarmLevel } from '#shared/games/fantasy-world/terms';
import type { CastMember } from '#shared/table/cast';

/** Someone's twelve boxes, labelled. With `picked`, new harm is being chosen, and marked boxes are closed. */
const props = defineProps<{
  who: CastMember;
  picked?: Box[];
  closed?: readonly HarmLevel[];
  wanted?: HarmLevel[];
  /** The level whose boxes the digits pick. */
  keyed?: HarmLevel;
}>();
defineEmits<{ toggle: [box: Box] }>();
const had = (box: Box) => sheetOf(props.who).harm.includes(box);
const isMarked = (box: Box) => had(box) || props.picked?.includes(box);
</script>

<template>
  <div class="grid">
    <div v-for="level in HARM_LEVELS" :key="level" role="group" :aria-label="`${level} harm`">
      <p class="eyebrow" :class="{ spot: wanted?.includes(level) }">
        {{ level }}<template v-if="wanted?.includes(level)">: pick</template>
      </p>
      <button
        v-for="(box, place) in boxesAt(level)"
        :key="box"
        type="button"
        class="row small effect"
        data-repeats
        :aria-pressed="picked ? picked.includes(box) : had(box)"
        :disabled="closed?.includes(level) || (picked && had(box))"
        @click="$emit('toggle', box)"
      >
        <kbd v-if="level === keyed && !isMarked(box)" aria-hidden="true">{{ place + 1 }}</kbd>
        <i v-else class="fw-box" :class="{ marked: isMarked(box) }" />{{ boxName(box, who) }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.grid {
  display: grid;
  grid-template-columns: repeat(3, auto);
  gap: 4px 10px;
}

.eyebrow {
  padding-left: 4px;
}

.effect {
  gap: 6px;
  width: 100%;
  min-height: 28px;
  padding: 0 2px 0 4px;
  border-radius: 6px;
  line-height: 1.1;
}

.fw-box,
kbd {
  width: 17px;
  height: 17px;
}

kbd {
  padding: 0;
  border-radius: 4px;
  color: var(--spot);
  line-height: 15px;
  text-align: center;
}

.effect:hover:not(:disabled) {
  background: var(--raised);
}

.effect[aria-pressed='true'] {
  font-weight: 600;
}
</style>
