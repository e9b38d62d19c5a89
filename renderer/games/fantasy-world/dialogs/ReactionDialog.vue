<script setup lang="ts">
import { computed, ref } from 'vue';
import { REACTION_MEANINGS } from '#shared/games/fantasy-world/guide/reactions';
import { AGENT_REACTIONS, HOURGLASS_STEPS, IMPULSES } from '#shared/games/fantasy-world/setting';
import { sheetOf } from '#shared/games/fantasy-world/sheet';
import { type Reaction, REACTION_NAMES, REACTIONS } from '#shared/games/fantasy-world/terms';
import { optionsOf, toggle } from '#shared/sheets/fields';
import { capital } from '#shared/words';
import { act, useRead } from '../../../core/client';
import { useForm } from '../../../core/drafts';
import { useView } from '../../../core/view';
import { useStage } from '../../../table/stage';
import FieldsForm from '../../../ui/FieldsForm.vue';
import { asOptions, following, namesOf } from '../../../ui/options';
import PickOne from '../../../ui/PickOne.vue';
import ToggleChips from '../../../ui/ToggleChips.vue';
import { choiceOrNone } from '../controls';
import { useLastResult } from '../last-result';
import { draftName, usePlay } from '../play';
import PlayDialog from './PlayDialog.vue';

const props = defineProps<{ start: { reaction?: Reaction; target?: string } }>();
const [stage, play, view, { harm, inSight }] = [useStage(), usePlay(), useView(), useLastResult()];

const [reaction, picked] = [ref(props.start.reaction ?? 'signs'), ref<string>()];
const target = props.start.target ?? (stage.actor?.kind === 'pc' ? stage.actor.id : undefined);
const terms = ref({ target, closed: false, supplies: false, advance: false });
const { draft: text, sent } = useForm(draftName('reaction'), '');
const victim = computed(() => [inSight(terms.value.target)].find((who) => who?.kind === 'pc'));

// With secrets hidden an Agent reads as a blank one, which would show the wrong Impulse and Reactions.
const agents = useRead('fantasy-world.agents', () =>
  reaction.value === 'agent' && !view.secretsHidden ? {} : null,
);
const agent = computed(() => agents.value?.find(({ id }) => id === picked.value) ?? agents.value?.[0]);

const fields = computed(() => {
  const { step = 0, notes = [] } = agent.value?.hourglass ?? {};
  const next = `Move the Hourglass to ${step + 1}${notes[step] ? `: ${notes[step]}` : ''}`;
  return {
    target: choiceOrNone('On whom', namesOf(stage.cast, 'On '), 'On nobody in particular'),
    closed: toggle('Closed: too late to respond'),
    supplies: reaction.value === 'stuff' && !!victim.value && toggle('Take a level of Supplies'),
    advance: !!agent.value && step < HOURGLASS_STEPS && toggle(next),
  };
});

const step = (by: number) => (reaction.value = following(REACTIONS, reaction.value, by) ?? 'signs');

function react() {
  const [{ supplies, advance, ...others }, offered] = [terms.value, fields.value];
  const taken = { supplies: supplies && !!offered.supplies, advance: advance && !!offered.advance };
  const input = {
    ...others,
    ...taken,
    reaction: reaction.value,
    agent: agent.value?.id,
    text: text.value.trim(),
  };
  return act('fantasy-world.react', input, () => {
    sent();
    if (input.reaction === 'harm') harm(input.target);
    else play.open(null);
  });
}
</script>

<template>
  <PlayDialog title="World Reaction" :width="620">
    <div class="row wrap" role="group" aria-label="Reactions">
      <ToggleChips :options="optionsOf(REACTION_NAMES)" :picked="reaction" @toggle="reaction = $event" />
      <span class="small muted"><kbd>↑</kbd> <kbd>↓</kbd></span>
      <span class="unseen" role="status">{{ REACTION_NAMES[reaction] }}</span>
    </div>
    <p class="meaning">
      {{ REACTION_MEANINGS[reaction].text }}
      <b>{{ REACTION_MEANINGS[reaction][terms.closed ? 'closed' : 'open'] }}</b>
    </p>
    <div v-if="agent" class="row wrap" role="group" aria-label="The Agent’s Reactions">
      <PickOne label="Agent" :value="agent.id" :options="namesOf(agents ?? [])" @pick="picked = $event" />
      <span class="small muted"
        >{{ capital(agent.ring) }} · Impulse: {{ IMPULSES[agent.type][agent.subtype] }}</span
      >
      <ToggleChips :options="asOptions(AGENT_REACTIONS[agent.type])" :picked="text" @toggle="text = $event" />
    </div>
    <p v-else-if="agents" class="muted">There are no Agents yet. <a href="#/agents">Make one</a></p>
    <FieldsForm v-model="terms" :fields="fields" bare />
    <div v-if="victim && reaction === 'issue'">
      <p><b>Issue:</b> {{ sheetOf(victim).issue || 'none written' }}</p>
      <p><b>Doubt:</b> {{ sheetOf(victim).doubt || 'none written' }}</p>
    </div>
    <template #footer>
      <form class="row grow" @submit.prevent="react">
        <input
          v-model="text"
          class="input grow"
          dir="auto"
          data-first
          aria-label="What happens"
          placeholder="What happens, for your log, if you like"
          @keydown.up.prevent="step(-1)"
          @keydown.down.prevent="step(1)"
        />
        <button class="button now">React <kbd>Enter</kbd></button>
      </form>
    </template>
  </PlayDialog>
</template>

<style scoped>
/* It keeps its height from one Reaction to the next, so that nothing moves under the pointer. */
.meaning {
  min-height: 5.6em;
}
</style>
