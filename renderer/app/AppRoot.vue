<script setup lang="ts">
import { Unplug } from '@lucide/vue';
import { useEventListener, useTitle } from '@vueuse/core';
import { watch } from 'vue';
import { useRouter } from 'vue-router';
import EmptyState from '../ui/EmptyState.vue';
import AboutDialog from './AboutDialog.vue';
import { listenForActions } from './actions';
import { offerAppActions } from './app-actions';
import CampaignFrame from './CampaignFrame.vue';
import { act, useQuery } from './client';
import KeysDialog from './KeysDialog.vue';
import ToastList from './ToastList.vue';
import { useView } from './view';
import NewCampaignDialog from './welcome/NewCampaignDialog.vue';
import OpenCampaignDialog from './welcome/OpenCampaignDialog.vue';
import WelcomeScreen from './welcome/WelcomeScreen.vue';

const view = useView();
const router = useRouter();
const { value: status, error } = useQuery('campaign.status', () => ({}));

offerAppActions();
listenForActions();
useTitle(() => (status.value ? `${status.value.name} · Followspot` : 'Followspot'));
watch(
  () => status.value?.path,
  (_, before) => before && router.replace({ name: 'run' }),
);

// A file dropped beside its target would otherwise replace the page.
useEventListener(['dragover', 'drop'], (event: DragEvent) => {
  if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
});

const close = () => (view.dialog = null);
</script>

<template>
  <CampaignFrame v-if="status" :key="status.path" :status="status" />
  <WelcomeScreen v-else-if="error?.code === 'no-campaign'" />
  <main v-else-if="error" class="stack fault">
    <EmptyState :icon="Unplug" title="The campaign cannot be shown" :text="error.message">
      <button
        v-if="!['forbidden', 'disconnected'].includes(error.code)"
        class="button"
        @click="act('campaign.close', {})"
      >
        Choose another campaign
      </button>
    </EmptyState>
  </main>

  <NewCampaignDialog v-if="view.dialog?.name === 'new'" @close="close" />
  <OpenCampaignDialog v-if="view.dialog?.name === 'open'" @close="close" />
  <KeysDialog v-if="view.dialog?.name === 'keys'" @close="close" />
  <AboutDialog v-if="view.dialog?.name === 'about'" @close="close" />
  <ToastList />
</template>

<style scoped>
.fault {
  height: 100%;
}
</style>
