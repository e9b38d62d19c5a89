<script setup lang="ts">
import { BookOpen, EyeOff, Ghost, HeartPulse, Plus, Ship, Skull, Star, Swords, Users } from '@lucide/vue';
import { computed } from 'vue';
import type { Input } from '#shared/contract';
import { rankName } from '#shared/games/carrington/terms';
import type { FledMonster } from '#shared/games/carrington/views';
import { offerKeys } from '../../core/actions';
import { act } from '../../core/client';
import type { Choice } from '../../core/menu';
import DropMenu from '../../ui/DropMenu.vue';
import PickerPopover from '../../ui/PickerPopover.vue';
import { usePrompts } from './prompts';

/** The means to add a Threat, and what a conflict needs only now and then. */
const props = defineProps<{ fled: FledMonster[] }>();
const prompts = usePrompts();

type Kind = [
  noun: string,
  icon: Choice['icon'],
  ranks: number[],
  more?: Partial<Input<'carrington.addThreat'>>,
];
const KINDS: Kind[] = [
  ['Threat', Skull, [0, 1, 2, 3]],
  ['group', Users, [0, 1], { group: true }],
  ['Monster', Ghost, [1, 2, 3], { part: 'monster' }],
  ['hidden Monster', EyeOff, [2], { part: 'monster', hidden: true }],
  ['thing', Ship, [2], { part: 'thing' }],
];

function threats(name: string) {
  const made = KINDS.flatMap(([noun, icon, ranks, more]) =>
    ranks.map((rank) => ({
      label: `${rankName(rank)} ${noun}`,
      hint: name,
      icon,
      run: () => act('carrington.addThreat', { name, rank, ...more }),
    })),
  );
  return Promise.resolve(name ? made : []);
}

const rarities = computed((): Choice[] => [
  ...props.fled.map(({ id, name, mayRecover }) => ({
    label: `${name} returns, ${mayRecover ? 'with' : 'without'} its shield`,
    icon: Ghost,
    run: () => act('carrington.return', { id, shield: mayRecover }),
  })),
  { label: 'New conflict: back to turn 1', icon: Swords, run: () => act('spotlight.restart', {}) },
  {
    label: 'Characters recover: clear Stress and Taken Out',
    icon: HeartPulse,
    run: () => act('carrington.recover', {}),
  },
  { label: 'Award XP for the session', icon: Star, run: () => (prompts.awardingXp = true) },
  { label: 'Begin a new Chapter', icon: BookOpen, run: () => act('carrington.newChapter', {}) },
]);

offerKeys(() => rarities.value);
</script>

<template>
  <PickerPopover
    v-model="prompts.addingThreat"
    label="Name the Threat, or Guard x4"
    :choices="threats"
    :shortcut="{ label: 'New Threat, Monster or thing', icon: Skull, keys: 'M' }"
    none="Type a name, then pick its rank."
  >
    <button class="button small quiet"><Plus /> Threat <kbd>M</kbd></button>
  </PickerPopover>
  <DropMenu :items="rarities" label="More for the conflict" />
</template>
