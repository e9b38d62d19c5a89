<script setup lang="ts">
import { Tv } from '@lucide/vue';
import type { PhoneView } from '#shared/table/player';
import PersonFace from '../parts/PersonFace.vue';

defineProps<{ view: PhoneView; news: string }>();
defineEmits<{ pick: [handle: string] }>();
const asScreen = location.hash.replace('key=', 'screen=');
</script>

<template>
  <main class="stack scroll picker">
    <header>
      <p class="caption clip">{{ view.campaign }}</p>
      <h1>Who are you playing?</h1>
    </header>
    <p v-if="news" class="mixed" role="status">{{ news }}</p>
    <p v-if="view.characters.length === 0" class="muted">
      There are no characters yet. They will appear here as the GM adds them.
    </p>
    <button
      v-for="who in view.characters"
      :key="who.handle"
      class="slab row"
      @click="$emit('pick', who.handle)"
    >
      <PersonFace :who="{ ...who, kind: 'pc' }" :size="2.8" />
      <span class="grow">
        <bdi class="title">{{ who.name }}</bdi>
        <bdi class="muted">{{ who.player }}</bdi>
      </span>
    </button>
    <a class="button quiet" :href="asScreen"><Tv /> Use this device as a player screen</a>
  </main>
</template>

<style scoped>
.picker {
  flex: 1;
  padding: 28px 16px 16px;
}

.picker > * {
  flex: none;
}

h1 {
  margin-bottom: 8px;
  font-size: 26px;
}

.row {
  gap: 12px;
}

bdi {
  display: block;
}

.title {
  font-size: 19px;
}

a {
  min-height: 44px;
  margin-top: auto;
  font-size: 14px;
}
</style>
