<script setup lang="ts">
import type { SceneView } from '#shared/table/scenes';
import { useRead } from '../../core/client';
import CardTableau from '../../table/cards/CardTableau.vue';
import StageCast from '../../table/cast/StageCast.vue';
import StageHeading from '../../table/scenes/StageHeading.vue';
import StageSections from '../../table/scenes/StageSections.vue';
import { useCardsWanted } from './cards';
import RulesetStage from './run/RulesetStage.vue';
import StarterChoices from './StarterChoices.vue';

defineProps<{ scene: SceneView }>();
const [rules, cardsWanted] = [useRead('ruleset.get'), useCardsWanted()];
</script>

<template>
  <StageHeading :scene="scene" />
  <template v-if="rules">
    <CardTableau v-if="cardsWanted()" :scene="scene.id" />
    <RulesetStage v-if="rules.ruleset && scene.cast.length > 0" :ruleset="rules.ruleset" :scene="scene" />
    <StageCast v-else :scene="scene" />
    <section v-if="!rules.ruleset && scene.cast.length === 0" class="panel stack play" aria-label="Starters">
      <p class="muted small">
        <b>Want sheets, rolls and fights?</b> Start from the family of rules nearest your game, and change it
        on the Rules screen.
      </p>
      <StarterChoices :starters="rules.starters" brief />
    </section>
  </template>
  <StageSections :scene="scene" />
</template>
