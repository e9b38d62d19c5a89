<script setup lang="ts">
import { EyeOff, UserPlus, Users } from '@lucide/vue';
import { spansOf } from '#shared/text/secrets';
import { act } from '../../core/client';
import type { Choice } from '../../core/menu';
import PickerPopover from '../../ui/PickerPopover.vue';

const props = defineProps<{ ladder: number[] }>();

/** `Guard d8`, `Wolves x4 d6`, or a name alone, for which each die is offered. */
function choices(text: string): Promise<Choice[]> {
  const secrets = spansOf(text).filter(({ secret }) => secret);
  const typed = [...text.matchAll(/(?:^|[\s,]+)d(\d+)(?=\s|$)/gi)].find(
    ({ index }) => !secrets.some(({ from, to }) => from <= index && index < to),
  );
  const name = (typed ? text.slice(0, typed.index) + text.slice(typed.index + typed[0].length) : text).trim();
  const several = /\s[x×]\s*\d+$|^\d+\s*[x×]\s/i.test(name);
  const kinds = [
    ...(several ? [{ as: 'Group', icon: Users, kind: 'group' as const, hidden: false }] : []),
    { as: several ? 'Separate NPCs' : 'NPC', icon: UserPlus, kind: 'npc' as const, hidden: false },
    { as: 'Hidden', icon: EyeOff, kind: several ? ('group' as const) : ('npc' as const), hidden: true },
  ];
  const dice = typed ? [Number(typed[1])] : props.ladder.filter(Boolean);
  const all = kinds.slice(0, typed ? undefined : 1).flatMap(({ as, icon, ...rest }) =>
    dice.map((die) => ({
      label: `${as}, d${die}`,
      hint: name,
      icon,
      run: () => act('fayrewood.quickNpc', { name, die, ...rest }),
    })),
  );
  return Promise.resolve(name ? all : []);
}
</script>

<template>
  <PickerPopover
    :shortcut="{ label: 'Quick NPC', icon: UserPlus, keys: 'Q' }"
    label="Guard d8, or Wolves x4 d6"
    :choices="choices"
    none="A name and a die are enough. The die stands in for every pillar and skill."
  >
    <button class="button small quiet"><UserPlus /> Quick NPC <kbd>Q</kbd></button>
  </PickerPopover>
</template>
