<script setup lang="ts">
import { ClockFading, EyeOff, Flag, Plus } from '@lucide/vue';
import { computed } from 'vue';
import type { SceneView } from '#shared/table/scenes';
import { act, useRead } from '../../core/client';
import ClockSection from '../../table/clocks/ClockSection.vue';
import ListSection from '../../table/lists/ListSection.vue';
import PickerPopover from '../../ui/PickerPopover.vue';
import GoalRow from './GoalRow.vue';

/** A scene's goals, and then its other clocks. Unless it is `live`, it is being prepared, and takes no keys. */
const props = defineProps<{ scene: SceneView; live?: boolean }>();
const adding = defineModel<boolean>({ default: false });
const own = useRead('carrington.goals', () => ({ scene: props.scene.id }));
const clocks = computed(() =>
  props.scene.clocks.filter((clock) => !own.value?.goals.some(({ id }) => id === clock.id)),
);

/** A new goal of each size or, with no name typed, the scene's clocks that could become one. */
function choices(name: string) {
  const made = [false, true].flatMap((hidden) =>
    Array.from({ length: (own.value?.mostGoalStress ?? 0) + 1 }, (_, stress) => ({
      label: `${stress} Stress`,
      hint: `achieved by ${stress + 1}${hidden ? ', hidden' : ''}`,
      icon: hidden ? EyeOff : Flag,
      run: () => act('carrington.addGoal', { scene: props.scene.id, name, stress, hidden }),
    })),
  );
  const turned = clocks.value.map(({ id, name }) => ({
    label: name,
    hint: 'make a goal of this clock',
    icon: ClockFading,
    run: () => act('carrington.setGoal', { id }),
  }));
  return Promise.resolve(name ? made : turned);
}
</script>

<template>
  <section :class="{ panel: live }" aria-label="Goals">
    <header class="row tight">
      <h2 class="eyebrow grow">Goals</h2>
      <PickerPopover
        v-model="adding"
        label="Name the goal"
        :choices="choices"
        :shortcut="live && { label: 'New goal', icon: Flag, keys: 'G' }"
        none="Type a name, then pick its Stress."
      >
        <button class="button small quiet"><Plus /> Goal <kbd v-if="live">G</kbd></button>
      </PickerPopover>
      <slot name="tools" />
    </header>
    <ul>
      <GoalRow v-for="goal in own?.goals" :key="goal.id" :goal="goal" :scene="scene.id" :live="live" />
    </ul>
    <p v-if="own?.goals.length === 0" class="muted small">
      A goal is anything worth several rolls: a door to force, a crowd to calm.
      <template v-if="clocks.length > 0">Any of the scene’s clocks can be made one.</template>
    </p>
    <slot />
  </section>
  <div :class="{ panel: live }">
    <ClockSection :scene="{ ...scene, clocks }" :prep="!live" />
    <ListSection v-if="live" :scene="scene" />
  </div>
</template>

<style scoped>
.panel {
  flex: 1 1 280px;
  padding: 4px 8px 4px 12px;
}
</style>
