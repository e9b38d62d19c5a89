<script setup lang="ts">
import { Maximize, Minimize } from '@lucide/vue';
import { onKeyStroke, useFullscreen, useIdle } from '@vueuse/core';
import { useFollowing } from '../following';
import PlayerScreen from './PlayerScreen.vue';

const { view, link } = useFollowing();
const { isFullscreen, isSupported, toggle } = useFullscreen();
const { idle } = useIdle(3000, { events: ['mousemove', 'touchstart', 'keydown'] });
onKeyStroke(['f', 'F'], ({ ctrlKey, metaKey }) => void (ctrlKey || metaKey || toggle()));

const WORDS = {
  joining: '',
  up: '',
  lost: 'Waiting for the GM’s computer…',
  'shut-out': 'This window’s key is out of date. Open the player screen again from the console.',
};
</script>

<template>
  <main :class="{ idle }" @dblclick="toggle">
    <PlayerScreen :view="link === 'up' ? view : null" :words="WORDS[link]" />
    <button v-if="isSupported" class="button" @click="toggle">
      <component :is="isFullscreen ? Minimize : Maximize" />
      {{ isFullscreen ? 'Leave full screen' : 'Full screen' }} <kbd>F</kbd>
    </button>
  </main>
</template>

<style scoped>
main {
  height: 100%;
  user-select: none;
}

.idle {
  cursor: none;
}

.button {
  position: fixed;
  right: 16px;
  bottom: 16px;
}

.idle .button {
  visibility: hidden;
}
</style>
