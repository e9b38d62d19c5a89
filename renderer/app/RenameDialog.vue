<script setup lang="ts">
import { ref } from 'vue';
import ModalDialog from '../ui/ModalDialog.vue';
import { act } from './client';

const props = defineProps<{ name: string }>();
const emit = defineEmits<{ close: [] }>();
const typed = ref(props.name);

async function rename() {
  if ((await act('campaign.rename', { name: typed.value })) !== undefined) emit('close');
}
</script>

<template>
  <ModalDialog title="Rename the campaign" @close="emit('close')">
    <form class="row" @submit.prevent="rename">
      <input v-model="typed" class="input grow" aria-label="Name" dir="auto" required />
      <button class="button strong">Rename</button>
    </form>
    <p class="muted small">The file keeps its name.</p>
  </ModalDialog>
</template>
