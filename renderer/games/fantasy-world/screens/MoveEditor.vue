<script setup lang="ts">
import { RotateCcw, Trash2 } from '@lucide/vue';
import { computed } from 'vue';
import type { Move } from '#shared/games/fantasy-world/moves';
import { LIMITS, STATS, TIER_NAMES, TIERS } from '#shared/games/fantasy-world/terms';
import { choice, number, optional, optionsOf, text, toggle } from '#shared/sheets/fields';
import { capital } from '#shared/words';
import { act } from '../../../core/client';
import { editing } from '../../../core/edits';
import FieldsForm from '../../../ui/FieldsForm.vue';
import RecordHeading from '../../../ui/RecordHeading.vue';
import { ticked } from '../../../ui/ticked';

const props = defineProps<{ move: Move }>();
const { id, type, class: owner, flow } = props.move;
const record = editing('fantasy-world.updateMove', { id });
const origin = { own: 'Your own move', common: 'Common move', start: 'Starting move', growth: 'Growth move' }[
  type
];

const ROLLS = [
  ...STATS.map((stat) => [stat, `Roll + ${capital(stat)}`] as const),
  ['choose', 'Roll + whichever Stat fits'],
  ['plain', 'Roll with no Stat'],
  ['none', 'No roll'],
] as const;
const tiers = computed(() => (props.move.roll === 'none' ? [] : TIERS));
const fields = computed(() => ({
  trigger: text('Trigger', { long: true, hint: 'When you…' }),
  text: text(tiers.value.length > 0 ? 'Notes' : 'What happens', { long: true }),
  roll: !flow && choice('Roll', ROLLS),
  limit: !flow && optional(choice('Limit', optionsOf(LIMITS), { hint: 'At any time' })),
  clash: !flow && toggle('It opposes its target, so size counts'),
  common: !flow && toggle('Every Protagonist has it'),
  ...Object.fromEntries(tiers.value.map((tier) => [tier, text(TIER_NAMES[tier], { long: true })])),
}));
/** The field that tells of an outcome. A move with no roll has only the one. */
const fieldOf = (tier: string) => (tier === 'major' && tiers.value.length === 0 ? 'text' : tier);
const holds = computed(() =>
  tiers.value.length > 0
    ? Object.fromEntries(TIERS.map((tier) => [tier, number(`Hold on a ${TIER_NAMES[tier]}`)]))
    : { major: number('Hold') },
);
const giveHold = (wanted: boolean) =>
  act('fantasy-world.updateMove', { id, hold: wanted ? { major: 0, minor: 0, snag: 0 } : null });
</script>

<template>
  <RecordHeading :record="move" :rename="(name) => record.patch({ name })">
    <span class="chip muted">{{ owner && `${capital(owner)},` }} {{ origin }}</span>
    <button v-if="move.record" class="button" @click="act('fantasy-world.removeMove', { id })">
      <template v-if="type === 'own'"><Trash2 /> Remove</template>
      <template v-else><RotateCcw /> Reset</template>
    </button>
  </RecordHeading>
  <div class="stack no-shrink editor">
    <FieldsForm :model-value="move" :fields="fields" :within="record">
      <template v-for="tier in TIERS" :key="tier" #[fieldOf(tier)]>
        <p v-if="move.outcomes[tier].choices" class="small muted">
          Choices: {{ move.outcomes[tier].choices.map((one) => one.text).join(' · ') }}
        </p>
      </template>
    </FieldsForm>
    <label v-if="!flow" class="check">
      <input type="checkbox" :checked="move.hold !== null" @change="giveHold(ticked($event))" /> Gives hold
    </label>
    <FieldsForm v-if="move.hold" :model-value="move.hold" :fields="holds" :within="record.at('hold')" />
  </div>
</template>

<style scoped>
.editor {
  max-width: 760px;
}
</style>
