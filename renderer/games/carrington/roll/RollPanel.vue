<script setup lang="ts">
import { Shield, Swords } from '@lucide/vue';
import { computed, toRef } from 'vue';
import { LORE } from '#shared/games/carrington/terms';
import type { Board } from '#shared/games/carrington/views';
import { percent } from '#shared/words';
import { useView } from '../../../core/view';
import OddsBar from '../../../table/dice/OddsBar.vue';
import RollButton from '../../../table/dice/RollButton.vue';
import HouseNote from '../../../table/rules/HouseNote.vue';
import KeyButton from '../../../ui/KeyButton.vue';
import AbilityStrip from './AbilityStrip.vue';
import { useDraft } from './draft';
import FallsOn from './FallsOn.vue';
import LastRoll from './LastRoll.vue';
import RollerRow from './RollerRow.vue';
import RollHeading from './RollHeading.vue';
import { useRolling } from './rolling';

const props = defineProps<{ board: Board }>();
const [draft, view] = [useDraft(toRef(props, 'board')), useView()];
const { odds, trouble, sole, bands, forecastOf, roll } = useRolling(draft);

const CONDITIONS = {
  goal: 'to achieve it',
  shield: 'to break its shield',
  threat: 'to take it out',
  thing: 'to take it out',
  character: 'of a Condition',
};

/** The one note on a Monster that matters to this roll. */
const lore = computed(() => {
  const sheet = props.board.threats.find(({ id }) => id === draft.other?.id)?.sheet;
  const key = !draft.acting ? 'powers' : sheet?.shieldGone ? 'stake' : 'weakness';
  return sheet?.part === 'monster' ? { label: LORE[key], text: sheet[key] } : undefined;
});

const MODES = [
  { label: 'Taking Action', icon: Swords, keys: 'T', mode: 'action' },
  { label: 'Being Attacked', icon: Shield, keys: 'D', mode: 'defence' },
] as const;
</script>

<template>
  <section class="panel stack play" aria-label="The roll">
    <div class="row wrap">
      <KeyButton
        v-for="{ mode, label, keys, icon } in MODES"
        :key="mode"
        class="small"
        :label="label"
        :keys="keys"
        :icon="icon"
        :aria-pressed="draft.mode === mode"
        :run="() => draft.start(mode)"
        >{{ label }}</KeyButton
      >
      <LastRoll />
    </div>
    <RollHeading :draft="draft" />
    <FallsOn v-if="!draft.acting" :draft="draft" />
    <AbilityStrip :names="board.abilities" :draft="draft" />
    <ul v-if="draft.rollers.length > 1" class="field" aria-label="Who rolls">
      <RollerRow
        v-for="who in draft.rollers.filter((one) => one !== draft.lead)"
        :key="who.id"
        :who="who"
        :draft="draft"
        :forecast="forecastOf(who.id)"
      />
    </ul>
    <div class="row wrap">
      <RollButton
        :roll="roll"
        :label="`Roll ${board.dice}`"
        hint="The total, or each face. For several characters, each in turn"
      />
      <OddsBar v-if="bands" class="grow" :bands="bands" />
      <p v-else-if="draft.rollers.length > 1" class="grow muted small">
        Real dice: a total for each, in order.
      </p>
      <HouseNote :notes="odds?.house ?? []" table="stress" />
    </div>
    <div class="small">
      <p class="notes" role="status">
        <span v-if="trouble" class="muted">{{ trouble }}</span>
        <template v-else-if="sole?.condition?.chance && !view.secretsHidden">
          <b>{{ percent(sole.condition.chance) }}</b> chance {{ CONDITIONS[sole.condition.on] }}
        </template>
      </p>
      <p v-if="lore?.text" class="secret clip" :title="lore.text">
        <b>{{ lore.label }}:</b> <bdi>{{ lore.text }}</bdi>
      </p>
    </div>
  </section>
</template>

<style scoped>
.notes {
  min-height: 1lh;
}
</style>
