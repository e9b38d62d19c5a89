<script setup lang="ts">
import { Users } from '@lucide/vue';
import { computed } from 'vue';
import { offerKeys } from '../../../core/actions';
import { useStage } from '../../../table/stage';
import KeyedChips from '../../../ui/KeyedChips.vue';
import ToggleChip from '../../../ui/ToggleChip.vue';
import { usePrompts } from '../prompts';
import type { Draft } from './draft';

/** The characters, or the thing, that an attack falls on. */
const props = defineProps<{ draft: Draft }>();
const stage = useStage();
const prompts = usePrompts();

const victims = computed(() => {
  const { standing, things, thing, rollers, toggleDefender, choose } = props.draft;
  const pick = (id: string) =>
    standing.some((who) => who.id === id)
      ? toggleDefender(id)
      : choose({ thing: thing?.id === id ? undefined : id });
  return [...standing, ...things].map(({ id, name }) => ({
    label: name,
    key: stage.cast.findIndex((who) => who.id === id) + 1,
    taken: [thing, ...rollers].some((who) => who?.id === id),
    run: () => pick(id),
  }));
});

const mayHelp = computed(() => props.draft.rollers.length === 2 && !props.draft.thing);
const help = () => props.draft.choose({ helping: !props.draft.together });
const all = () => props.draft.choose({ defenders: props.draft.standing.map(({ id }) => id) });

offerKeys(() => [
  ...(prompts.passing ? [] : victims.value).map(({ label, key, run }) => ({
    label: `The attack falls on ${label}`,
    family: 'Pick whom the attack falls on, by place in the queue',
    icon: Users,
    keys: '123456789'[key - 1],
    run,
  })),
  mayHelp.value && { label: 'The two defend together, by Helping', icon: Users, keys: 'Y', run: help },
]);
</script>

<template>
  <KeyedChips v-if="victims.length > 1" label="Falls on" caption="Falls on" :chips="victims" repeats>
    <button v-if="draft.standing.length > 2 && !draft.thing" class="chip" @click="all">All</button>
    <ToggleChip v-if="mayHelp" :on="draft.together" @toggle="help">
      <span title="Both roll, and the better result counts for both">Helping</span> <kbd>Y</kbd>
    </ToggleChip>
  </KeyedChips>
</template>
