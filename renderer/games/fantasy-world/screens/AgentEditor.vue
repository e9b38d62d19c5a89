<script setup lang="ts">
import { Plus, Trash2 } from '@lucide/vue';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { AGENT_MEANINGS } from '#shared/games/fantasy-world/guide/reactions';
import type { Agent } from '#shared/games/fantasy-world/records';
import { AGENT_FIELDS, AGENT_REACTIONS, IMPULSES, MAP_FIELDS } from '#shared/games/fantasy-world/setting';
import { MAX_PROSE } from '#shared/limits';
import { choice } from '#shared/sheets/fields';
import { act, useRead } from '../../../core/client';
import { editing } from '../../../core/edits';
import { narrowing } from '../../../core/menu';
import FieldsForm from '../../../ui/FieldsForm.vue';
import PickerPopover from '../../../ui/PickerPopover.vue';
import RecordHeading from '../../../ui/RecordHeading.vue';
import RemovableChip from '../../../ui/RemovableChip.vue';
import AgentHourglass from './AgentHourglass.vue';
import AgentMap from './AgentMap.vue';

const props = defineProps<{ agent: Agent; agents: Agent[] }>();
const { id } = props.agent;
const [router, cast, record] = [
  useRouter(),
  useRead('cast.all'),
  editing('fantasy-world.updateAgent', { id }),
];

const fields = computed(() => {
  const { type, ...prose } = AGENT_FIELDS;
  const impulses = Object.entries(IMPULSES[props.agent.type]).map(
    ([name, impulse]) => [name, `${name}: ${impulse}`] as const,
  );
  return { type, subtype: choice('Subtype and Impulse', impulses), ...prose };
});

async function move({ ring, direction, motion }: Agent) {
  // The index is sorted by nearness, so the address must name this Agent before it moves.
  await router.replace({ name: 'agents', params: { id } });
  return record.patch({ ring, direction, motion });
}

const members = computed(() => cast.value?.filter((who) => props.agent.cast.includes(who.id)));
const others = narrowing(() =>
  (cast.value ?? [])
    .filter((who) => who.kind !== 'pc' && !props.agent.cast.includes(who.id))
    .map((who) => ({ label: who.name, run: () => record.at('cast').add(who.id) })),
);
const candidates = async (typed: string) => (await others(typed)).slice(0, 50);
</script>

<template>
  <RecordHeading :record="agent" :rename="(name) => record.patch({ name })">
    <button class="button" @click="act('fantasy-world.removeAgent', { id })"><Trash2 /> Remove</button>
  </RecordHeading>
  <div class="auto-grid no-shrink">
    <FieldsForm :model-value="agent" :fields="fields" :within="record" :limit="MAX_PROSE">
      <template #subtype>
        <p class="small muted">
          {{ AGENT_MEANINGS[agent.type] }} They are: {{ AGENT_REACTIONS[agent.type].join(' · ') }}. On Run, W
          makes one.
        </p>
      </template>
      <template #description>
        <div class="row wrap wide">
          <h3 class="eyebrow">Cast</h3>
          <RemovableChip
            v-for="who in members"
            :key="who.id"
            :label="`Take ${who.name} off`"
            @remove="record.at('cast').drop(who.id)"
            ><a :href="`#/cast/${who.id}`">{{ who.name }}</a></RemovableChip
          >
          <PickerPopover
            label="An NPC or a group"
            :choices="candidates"
            none="Make them on the Cast screen first."
          >
            <button class="button small quiet"><Plus /> Someone</button>
          </PickerPopover>
        </div>
      </template>
      <template #questions><AgentHourglass :agent="agent" /></template>
    </FieldsForm>
    <div class="stack">
      <FieldsForm :model-value="agent" :fields="MAP_FIELDS" @update:model-value="move" />
      <AgentMap :agents="agents" :picked="id" @place="move({ ...agent, ...$event })" />
      <p class="small muted">Click the map to move this Agent. In is the familiar, and Out the obscure.</p>
    </div>
  </div>
</template>
