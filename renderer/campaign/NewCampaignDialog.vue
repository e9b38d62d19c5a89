<script setup lang="ts">
import { computed, ref } from 'vue';
import { useRead } from '../core/client';
import { useForm } from '../core/drafts';
import ModalDialog from '../ui/ModalDialog.vue';
import { createCampaign } from './campaigns';
import FolderField from './FolderField.vue';

defineEmits<{ close: [] }>();
const welcome = useRead('campaign.welcome');
const { draft: name, clear } = useForm('new-campaign', '');
const picked = ref<string>();
// The last game is the one with no rules, and so is the safest default for a GM who does not choose.
const game = computed(() => picked.value ?? welcome.value?.games.at(-1)?.id ?? '');
const folder = ref<string>();

const create = () =>
  createCampaign({ game: game.value, name: name.value.trim() || undefined, folder: folder.value }, clear);
</script>

<template>
  <ModalDialog title="New campaign" :width="540" @close="$emit('close')">
    <form class="stack form" @submit.prevent="create">
      <label class="field">
        <span class="eyebrow">Name</span>
        <input v-model="name" class="input" dir="auto" maxlength="200" placeholder="New campaign" />
      </label>
      <div class="field" role="radiogroup" aria-label="Game">
        <span class="eyebrow">Game</span>
        <label v-for="one in welcome?.games" :key="one.id" class="check">
          <input type="radio" name="game" :checked="one.id === game" @change="picked = one.id" />
          <span><b>{{ one.name }}</b><br /><span class="muted small">{{ one.blurb }}</span></span>
        </label>
      </div>
      <FolderField v-model="folder" />
      <button class="button strong" :disabled="!welcome">Create</button>
    </form>
  </ModalDialog>
</template>

<style scoped>
.form {
  flex: none;
  gap: 16px;
}
</style>
