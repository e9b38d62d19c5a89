<script setup lang="ts">
import { FastForward, Flag } from '@lucide/vue';
import { computed } from 'vue';
import { MODES } from '#shared/games/fantasy-world/terms';
import { choice, optionsOf } from '#shared/sheets/fields';
import type { CastEntry } from '#shared/table/cast';
import type { SceneView } from '#shared/table/scenes';
import { act } from '../../../core/client';
import { editing } from '../../../core/edits';
import SpotlightPanel from '../../../table/spotlight/SpotlightPanel.vue';
import { useStage } from '../../../table/stage';
import EditableText from '../../../ui/EditableText.vue';
import FieldsForm from '../../../ui/FieldsForm.vue';
import IconButton from '../../../ui/IconButton.vue';
import { useSituation } from '../play';

defineProps<{ scene: SceneView }>();
const [stage, now] = [useStage(), useSituation()];
const phase = computed(() => (now.value?.mode === 'hectic' ? now.value.phase : undefined));

const DOING = { declare: 'declaring', resolve: 'resolving', assess: 'assessing' };
const MODE = choice('Spotlight mode', optionsOf(MODES), {
  hint: 'Together: one conversation. Apart: cut between places. Hectic: all declare, then all resolve.',
});
const FIRST = choice('Who declares first', optionsOf({ npcs: 'NPCs first', pcs: 'PCs first' }));

const passing = computed(() => {
  if (now.value?.mode === 'apart') return now.value.cut ? 'Move resolved: cut' : 'Cut away';
  if (phase.value === 'assess') return 'Declare again';
  if (phase.value === 'declare') return now.value?.lastTurn ? 'On to resolving' : 'Next to declare';
  return phase.value && now.value?.lastTurn ? 'Take stock' : 'Pass the spotlight';
});

/** The line under a name. An empty one shows only for whoever is on, so that the queue stays short. */
function noteOn({ id }: CastEntry) {
  if (!now.value || now.value.mode === 'together') return [];
  const apart = now.value.mode === 'apart';
  const text = (apart ? now.value.places[id] : now.value.intents[id]) ?? '';
  if (!text && !apart && stage.spotlight?.current !== id) return [];
  const save = (typed: string) =>
    act('fantasy-world.place', apart ? { id, place: typed } : { id, intent: typed });
  return [{ text, save, label: apart ? 'Sub-scene' : 'Intent', hint: apart ? 'Where?' : 'Intent, if any' }];
}
</script>

<template>
  <SpotlightPanel :scene="scene" :crowded="now?.mode !== 'together' && stage.cast.length > 7">
    <template #round>Round {{ stage.spotlight?.round ?? 1 }}{{ phase && ` · ${DOING[phase]}` }}</template>
    <template #top>
      <FieldsForm
        v-if="now"
        class="modes"
        :model-value="now"
        :fields="{ mode: MODE, first: phase === 'declare' && FIRST }"
        :within="editing('fantasy-world.setScene', {})"
        bare
      />
    </template>
    <template #pass>
      <div class="row tight">
        <button
          class="button grow"
          :class="{ now: now?.mode !== 'apart' || now.cut }"
          @click="act('fantasy-world.pass', {})"
        >
          {{ passing }} <kbd>N</kbd>
        </button>
        <IconButton
          v-if="phase === 'assess'"
          :icon="Flag"
          label="End the situation"
          @click="act('fantasy-world.endSituation', {})"
        />
        <IconButton
          v-else-if="phase"
          :icon="FastForward"
          :label="phase === 'declare' ? 'All have declared' : 'All is resolved'"
          @click="act('fantasy-world.pass', { endPhase: true })"
        />
      </div>
    </template>
    <template #detail="{ who }">
      <EditableText
        v-for="{ text, save, label, hint } in noteOn(who)"
        :key="label"
        class="muted note"
        :value="text"
        :label="`${label} of ${who.name}`"
        :placeholder="hint"
        :save="save"
        lazy
      />
    </template>
  </SpotlightPanel>
</template>

<style scoped>
.modes {
  display: grid;
  gap: 5px;
}

.button.grow {
  flex: 1;
}

.note.editable:not(.input) {
  width: 100%;
  margin-left: -4px;
  padding: 0 3px;
  line-height: 14px;
}

.crowded :deep(.turn .detail) {
  margin-top: -5px;
  padding-bottom: 0;
}
</style>
