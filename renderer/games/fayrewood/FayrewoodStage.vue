<script setup lang="ts">
import { Swords } from '@lucide/vue';
import { computed } from 'vue';
import type { SceneView } from '#shared/table/scenes';
import { act } from '../../core/client';
import StageCast from '../../table/cast/StageCast.vue';
import StageHeading from '../../table/scenes/StageHeading.vue';
import StageSections from '../../table/scenes/StageSections.vue';
import KeyButton from '../../ui/KeyButton.vue';
import { useBoard } from './board';
import ConflictPanel from './ConflictPanel.vue';
import QuickNpc from './QuickNpc.vue';
import TossCard from './TossCard.vue';

const props = defineProps<{ scene: SceneView }>();
const board = useBoard();
const conflict = computed(() => board.value?.conflict);

// Once blows are struck, the scene has been set, and the board needs the room.
const heading = computed(() => (conflict.value ? { ...props.scene, readAloud: '' } : props.scene));

const OPENERS = [
  ['troupe', 'The troupe begins', 'J'],
  ['foes', 'The foes begin', 'K'],
] as const;
</script>

<template>
  <StageHeading :class="{ crowded: conflict }" :scene="heading" />
  <ConflictPanel v-if="board && conflict" :board="board" :conflict="conflict" />
  <section v-else-if="board" class="panel stack play" aria-label="Toss">
    <div v-if="scene.cast.length > 0" class="stack tight roll-area"><TossCard :board="board" /></div>
    <div class="row wrap">
      <h2 class="eyebrow">Conflict</h2>
      <KeyButton
        v-for="[first, label, keys] in OPENERS"
        :key="first"
        class="small"
        :label="`${label} a conflict`"
        :keys="keys"
        :icon="Swords"
        :run="() => act('fayrewood.begin', { first })"
        :disabled="scene.cast.length === 0"
        ><Swords /> {{ label }}</KeyButton
      ><span class="grow" /><QuickNpc :ladder="board.ladder" />
    </div>
  </section>
  <StageCast :scene="scene" />
  <StageSections :scene="scene" :crowded="!!conflict" />
</template>

<style scoped>
.heading.crowded {
  padding-block: 2px;
}

.sections.crowded {
  flex: none;
}
</style>
