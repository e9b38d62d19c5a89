<script setup lang="ts">
import { computed } from 'vue';
import type { Fighter } from '#shared/games/fayrewood/views';
import { offerKeys } from '../../core/actions';
import { useStage } from '../../table/stage';
import KeyButton from '../../ui/KeyButton.vue';
import { shortName } from './board';

/** Whom a commitment is aimed at. Each has the key of their place in the queue, and Enter takes the likeliest. */
const props = defineProps<{ fighters: Fighter[]; actor: Fighter; many: boolean; optional: boolean }>();
const emit = defineEmits<{ pick: [targets: string[]]; cancel: [] }>();
const stage = useStage();

const targets = computed(() =>
  props.fighters
    .filter(({ id, dead }) => !dead && id !== props.actor.id)
    .map((fighter) => {
      const place = stage.cast.findIndex(({ id }) => id === fighter.id) + 1;
      const opposed = fighter.side !== props.actor.side && fighter.side !== 'apart';
      const members = fighter.rows.filter(({ id, dead }) => id !== fighter.id && !dead);
      return { ...fighter, opposed, members, key: place <= 10 ? String(place % 10) : undefined };
    })
    .sort((a, b) => Number(b.opposed) - Number(a.opposed)),
);
const everyFoe = computed(() =>
  targets.value.filter(({ opposed, concealed }) => opposed && !concealed).map(({ id }) => id),
);
const likeliest = computed(() =>
  props.optional ? undefined : targets.value.find(({ id }) => id === props.actor.foe),
);
const spread = computed(() => props.many && everyFoe.value.length > 1);

offerKeys(() => [
  ...targets.value.map(({ id, name, key }) => ({
    label: `Aim at ${name}`,
    family: key === '0' ? undefined : 'Aim at someone, by place in the queue',
    keys: key,
    run: () => emit('pick', [id]),
  })),
  (props.optional || likeliest.value) && {
    label: 'Take the likeliest target',
    keys: 'Enter',
    run: () => emit('pick', likeliest.value ? [likeliest.value.id] : []),
  },
  { label: 'Choose another action', keys: 'Escape', run: () => emit('cancel') },
]);
</script>

<template>
  <div class="row wrap tight" role="group" aria-label="Against whom?">
    <span class="muted" aria-hidden="true">Against</span>
    <button v-if="optional" class="button small likely" @click="emit('pick', [])">
      Nobody <kbd>Enter</kbd>
    </button>
    <template v-for="target in targets" :key="target.id">
      <button
        class="button small name-sized"
        :class="{ likely: target === likeliest, quiet: !target.opposed }"
        @click="emit('pick', [target.id])"
      >
        <kbd v-if="target.key">{{ target.key }}</kbd>
        <bdi class="clip">{{ target.name }}</bdi>
        <kbd v-if="target === likeliest">Enter</kbd>
      </button>
      <button
        v-for="member in target.opposed && target.members.length > 1 ? target.members : []"
        :key="member.id"
        class="button small quiet name-sized"
        :aria-label="member.name"
        @click="emit('pick', [member.id])"
      >
        <bdi class="clip">{{ shortName(member, target) }}</bdi>
      </button></template
    >
    <KeyButton
      v-if="spread"
      class="small"
      label="Spread over the other side"
      keys="V"
      :run="() => emit('pick', everyFoe)"
      >Spread out</KeyButton
    >
    <p v-if="targets.length === 0" class="muted small">nobody yet. Add a foe with Quick NPC.</p>
  </div>
</template>
