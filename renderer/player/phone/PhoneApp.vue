<script setup lang="ts">
import { QrCode, WifiOff } from '@lucide/vue';
import { useLocalStorage, usePreferredDark, useTitle } from '@vueuse/core';
import { watchEffect } from 'vue';
import type { PhoneView } from '#shared/table/player';
import { useFollowing } from '../following';
import '../parts/parts.css';
import CharacterPicker from './CharacterPicker.vue';
import PhoneSeat from './PhoneSeat.vue';

const character = useLocalStorage('followspot.character', '', { listenToStorageChanges: false });
const { view, link } = useFollowing<PhoneView>(() => character.value);
const dark = usePreferredDark();
watchEffect(() => (document.documentElement.dataset.theme = dark.value ? 'dark' : 'light'));
useTitle(() => view.value?.campaign ?? 'Followspot');
</script>

<template>
  <div class="for-players phone">
    <p v-if="link === 'lost'" class="row lost" role="alert">
      <WifiOff /> Out of touch with the GM. Check the Wi-Fi: this page catches up by itself.
    </p>
    <PhoneSeat
      v-if="view?.you && character"
      :view="view"
      :you="view.you"
      :character="character"
      @leave="character = ''"
    />
    <CharacterPicker v-else-if="view" :view="view" @pick="character = $event" />
    <main v-else-if="link === 'shut-out'" class="waiting">
      <QrCode class="muted" />
      <h1>Scan the GM’s code</h1>
      <p class="muted">
        This page has no key to the table, or an old one. Ask the GM to show the code, and point your camera
        at it.
      </p>
    </main>
    <main v-else class="waiting"><p class="muted">Waiting for the GM…</p></main>
  </div>
</template>

<style scoped>
.phone {
  display: flex;
  flex-direction: column;
  max-width: 640px;
  height: 100%;
  margin: auto;
  font-size: 16px;
}

.lost {
  padding: 8px 12px;
  background: var(--bad);
  color: var(--bg);
  font-size: 14px;
  font-weight: 500;
}

.waiting {
  display: grid;
  justify-items: center;
  gap: 10px;
  margin: auto;
  padding: 24px;
  text-align: center;
}

.waiting .lucide {
  font-size: 44px;
}

h1 {
  font-size: 24px;
}
</style>
