<script setup lang="ts">
import type { Track } from '#shared/games/carrington/views';

/** `owner` tells one row's boxes from another's, for a screen reader. */
defineProps<{ track: Track; label: string; owner: string; shield?: boolean }>();
defineEmits<{ set: [marked: number] }>();
</script>

<template>
  <span class="track" :class="{ shield }" role="group" :aria-label="`${label} of ${owner}`">
    <span class="muted caption">{{ label }}</span>
    <button
      v-for="box in track.boxes"
      :key="box"
      role="checkbox"
      :aria-label="`${label} ${box} of ${track.boxes}`"
      :aria-checked="box <= track.marked"
      @click="$emit('set', box === track.marked ? box - 1 : box)"
    />
    <span v-if="track.boxes === 0" class="muted caption">0</span>
  </span>
</template>

<style scoped>
.track {
  display: flex;
  flex: none;
  align-items: center;
}

.caption {
  margin-right: 3px;
  font-size: 12px;
  line-height: 1;
}

button {
  width: var(--box, 14px);
  height: var(--box, 14px);
  margin-left: 3px;
  border: 1px solid var(--muted);
  border-radius: 4px;
}

.shield button {
  border-radius: 2px 2px 50% 50%;
}

button:hover {
  border-color: var(--text);
}

button[aria-checked='true'] {
  border-color: transparent;
  background: var(--bad);
}

.shield button[aria-checked='true'] {
  background: var(--mixed);
}
</style>
