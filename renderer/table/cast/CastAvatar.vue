<script setup lang="ts">
import { computed } from 'vue';
import type { CastMember } from '#shared/table/cast';
import { host } from '../../app/host';

const { who, size = 28 } = defineProps<{ who: CastMember; size?: number }>();

// No amber among them, which is kept for the spotlight.
const COLOURS = ['#47698c', '#a2503a', '#37785b', '#8a4a78', '#2f7480', '#5d5fa8', '#65722f', '#9c4256'];

const colourOf = (name: string) =>
  COLOURS[
    new TextEncoder().encode(name).reduce((hash, byte) => (hash * 31 + byte) % 251, 0) % COLOURS.length
  ];

const initial = computed(() =>
  (/[\p{L}\p{N}]/u.exec(who.name.replace(/^the\s+/i, ''))?.[0] ?? '?').toUpperCase(),
);
const style = computed(() => ({
  width: `${size}px`,
  height: `${size}px`,
  fontSize: `${size * 0.48}px`,
  borderRadius: who.kind === 'pc' ? '50%' : '26%',
  background: who.kind === 'pc' ? colourOf(who.name) : '#5a5470',
}));
</script>

<template>
  <img
    v-if="who.portrait"
    class="avatar"
    :src="host.pictureUrl(who.portrait)"
    alt=""
    draggable="false"
    :style="style"
  />
  <span
    v-else
    class="avatar title"
    :class="who.kind"
    :style="style"
    :data-initial="initial"
    aria-hidden="true"
  />
</template>

<style scoped>
.avatar {
  display: grid;
  flex: none;
  place-items: center;
  color: #fff;
  object-fit: cover;
}

span::before {
  content: attr(data-initial);
}

/* A stack, for many. */
.group {
  box-shadow:
    2px -2px 0 -0.5px var(--panel),
    3.5px -3.5px 0 -1px #5a5470;
}
</style>
