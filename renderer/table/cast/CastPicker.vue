<script setup lang="ts">
import { Plus, Users } from '@lucide/vue';
import type { SceneView } from '#shared/table/scenes';
import { act } from '../../app/client';
import type { Choice } from '../../ui/menu';
import PickerPopover from '../../ui/PickerPopover.vue';
import { castChoices } from './find';

/** Adds someone to a scene: from the cast, or made on the spot from a name. */
const props = defineProps<{ scene: SceneView }>();
const shown = defineModel<boolean>({ default: false });

const NEW = [
  ['New NPC', { kind: 'npc' }],
  ['New group', { kind: 'group' }],
  ['New character', { kind: 'pc' }],
  ['New hidden NPC', { kind: 'npc', hidden: true }],
] as const;

async function choices(name: string): Promise<Choice[]> {
  const { id, cast } = props.scene;
  const include = (who: { id: string }) => act('scenes.include', { id, part: who.id });
  const except = cast.map((who) => who.id);
  const known = await castChoices(name, include, { except });
  if (name) {
    const make = NEW.map(([label, fields]) => ({
      label,
      hint: name,
      icon: Plus,
      run: () => act('cast.add', { name, scene: id, ...fields }),
    }));
    return [...known, ...make];
  }
  const absent = await castChoices('', include, { except, kind: 'pc' });
  const party = { label: 'All the characters', icon: Users, run: () => act('scenes.includeParty', { id }) };
  return absent.length > 1 ? [party, ...known] : known;
}
</script>

<template>
  <PickerPopover
    v-model="shown"
    label="A name, or Guard x4"
    :choices="choices"
    none="Type a name to make someone new."
  >
    <slot />
  </PickerPopover>
</template>
