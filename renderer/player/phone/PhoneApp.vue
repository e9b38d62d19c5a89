<script setup lang="ts">
import { Hourglass, QrCode, WifiOff } from '@lucide/vue';
import { useLocalStorage, usePreferredDark, useTitle } from '@vueuse/core';
import { computed, ref, watch, watchEffect } from 'vue';
import type { PhoneView } from '#shared/table/player';
import { useFollowing } from '../following';
import '../parts/parts.css';
import CharacterPicker from './CharacterPicker.vue';
import PhoneSeat from './PhoneSeat.vue';

/** Only a character that this phone was given is remembered, so that one which it merely asked for is not taken later. */
const remembered = useLocalStorage('followspot.character', '', { listenToStorageChanges: false });
const character = ref(remembered.value);
const { view, link } = useFollowing<PhoneView>(() => character.value);
const wanted = computed(() => view.value?.characters.find(({ handle }) => handle === character.value)?.name);
const news = ref('');

function pick(handle: string) {
  [character.value, remembered.value, news.value] = [handle, '', ''];
}
watch(
  view,
  (now) => {
    if (now?.you) remembered.value = character.value;
    if (now?.noSeat?.why !== 'turned-away' || !wanted.value) return;
    const name = wanted.value;
    pick('');
    news.value = `The GM has taken ${name} off this phone, or kept them on another.`;
    // At once, or the next request would name the character again.
  },
  { flush: 'sync' },
);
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
      @leave="pick('')"
    />
    <main v-else-if="view?.noSeat?.why === 'asks' && wanted" class="waiting">
      <Hourglass class="muted" />
      <h1><bdi>{{ wanted }}</bdi> is on another phone</h1>
      <p class="muted" role="status">
        The GM has been asked to move them here. This is phone {{ view.noSeat.phone }}.
      </p>
      <button class="button" @click="pick('')">Pick someone else</button>
    </main>
    <CharacterPicker v-else-if="view" :view="view" :news="news" @pick="pick" />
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
