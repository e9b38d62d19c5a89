<script setup lang="ts">
import { File, Folder, X } from '@lucide/vue';
import { computed } from 'vue';
import { counted } from '#shared/words';
import IconButton from '../ui/IconButton.vue';
import type { Chosen } from './chosen';

const chosen = defineModel<Chosen[]>({ required: true });

const topOf = ({ name }: Chosen) => name.replace(/\/.*/s, '/');
const tops = computed(() => Map.groupBy(chosen.value, topOf));
</script>

<template>
  <ul class="input scroll" aria-label="Files to import">
    <li v-for="[top, files] in tops" :key="top" class="row">
      <component :is="top.endsWith('/') ? Folder : File" class="muted" />
      <bdi class="grow clip">{{ top.replace('/', '') }}</bdi>
      <span v-if="top.endsWith('/')" class="muted small">{{ counted(files.length, 'file') }}</span>
      <IconButton
        :icon="X"
        :label="`Leave out ${top.replace('/', '')}`"
        @click="chosen = chosen.filter((one) => topOf(one) !== top)"
      />
    </li>
  </ul>
</template>
