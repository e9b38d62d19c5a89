<script setup lang="ts">
import { computed, ref } from 'vue';
import { useRead } from '../../../core/client';
import RulesReference from '../../../table/rules/RulesReference.vue';
import SegmentedControl from '../../../ui/SegmentedControl.vue';
import StarterChoices from '../StarterChoices.vue';
import AttackForm from './AttackForm.vue';
import ConditionList from './ConditionList.vue';
import FieldList from './FieldList.vue';
import LiveOdds from './LiveOdds.vue';
import LiveSheet from './LiveSheet.vue';
import OrderForm from './OrderForm.vue';
import RestList from './RestList.vue';
import RollList from './RollList.vue';
import WholeRuleset from './WholeRuleset.vue';

/** The Rules screen of a GM's own game: the ruleset, with its sheet and its odds beside it. */
const PARTS = {
  Sheets: FieldList,
  Rolls: RollList,
  Attacks: AttackForm,
  Conditions: ConditionList,
  Order: OrderForm,
  Rests: RestList,
  Ruleset: WholeRuleset,
};
const TABS = [...Object.keys(PARTS), 'Reference'].map((name) => [name, name] as const);

const [rules, tab] = [useRead('ruleset.get'), ref('Sheets')];
const part = computed(() => Object.entries(PARTS).find(([name]) => name === tab.value)?.[1]);
</script>

<template>
  <div v-if="rules?.ruleset" class="ruleset">
    <section class="panel stack" aria-label="Ruleset">
      <header class="row wrap">
        <h2 class="clip grow" dir="auto">{{ rules.ruleset.name }}</h2>
        <SegmentedControl v-model="tab" class="wrap" label="Part of the ruleset" :options="TABS" />
      </header>
      <div v-if="part" :key="tab" class="scroll grow part">
        <component :is="part" :ruleset="rules.ruleset" />
      </div>
      <RulesReference v-else class="grow" />
    </section>
    <div class="stack" :class="{ 'odds-first': tab === 'Rolls' }">
      <LiveSheet class="sheet" />
      <LiveOdds class="odds" :rolls="rules.ruleset.rolls" />
    </div>
  </div>
  <div v-else-if="rules" class="ruleset">
    <section class="panel stack scroll" aria-label="Starters">
      <h2>Give your game its rules</h2>
      <p class="muted">
        A ruleset adds sheets, rolls with their odds, and fights. Start from the family nearest your game, and
        then change anything in it. The fields and counters that your cast have are kept.
      </p>
      <StarterChoices :starters="rules.starters" />
    </section>
    <RulesReference class="panel" />
  </div>
</template>

<style scoped>
.ruleset {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 2fr);
  gap: var(--gap);
}

h2 {
  flex-basis: 120px;
  font-size: 20px;
}

section > h2 {
  flex: none;
}

.part {
  margin-right: -6px;
  padding-right: 6px;
}

.sheet {
  flex: 1;
}

.odds {
  flex: 0 1 auto;
  max-height: 38%;
}

.odds-first .odds {
  order: -1;
  max-height: 65%;
}

@media (width < 900px) {
  .ruleset {
    grid-template: 560px 640px / minmax(0, 1fr);
  }
}
</style>
