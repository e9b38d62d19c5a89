<script setup lang="ts">
import { BookOpenText, ChevronDown, Globe, HeartCrack, UserPlus } from '@lucide/vue';
import { computed } from 'vue';
import type { StageView } from '#shared/games/fantasy-world/views';
import { useRead } from '../../../core/client';
import { useStage } from '../../../table/stage';
import DropMenu from '../../../ui/DropMenu.vue';
import IconButton from '../../../ui/IconButton.vue';
import { useInterludes } from '../actions';
import { useLastResult } from '../last-result';
import { usePlay } from '../play';
import SceneTags from './SceneTags.vue';

defineProps<{ now: StageView }>();
const [stage, play, { harm }, interludes] = [useStage(), usePlay(), useLastResult(), useInterludes()];
const status = useRead('campaign.status');
const nobody = computed(() => !stage.cast.some(({ kind }) => kind === 'pc'));
</script>

<template>
  <div class="row wrap tight">
    <SceneTags :tags="now.tags" />
    <button
      v-if="nobody || !status?.session"
      class="button small"
      :class="{ strong: nobody }"
      @click="play.open({ name: 'create' })"
    >
      <UserPlus /> New Protagonist
    </button>
    <button class="button small" @click="harm()"><HeartCrack /> Harm <kbd>X</kbd></button>
    <button class="button small" @click="play.open({ name: 'reaction' })">
      <Globe /> React <kbd>W</kbd>
    </button>
    <DropMenu :items="interludes">
      <button class="button small">Between fights <ChevronDown /></button>
    </DropMenu>
    <IconButton
      :icon="BookOpenText"
      label="The World’s guide (Shift K)"
      @click="play.open({ name: 'guide', chapter: nobody ? 'first' : 'agendas' })"
    />
  </div>
</template>
