<script setup lang="ts">
import { ShieldOff, UserPlus } from '@lucide/vue';
import type { SceneView } from '#shared/table/scenes';
import { act, useRead } from '../../core/client';
import { useView } from '../../core/view';
import StageCast from '../../table/cast/StageCast.vue';
import StageHeading from '../../table/scenes/StageHeading.vue';
import SheetRow from '../../table/sheets/SheetRow.vue';
import { useStage } from '../../table/stage';
import AwardXp from './AwardXp.vue';
import ConditionQuestion from './ConditionQuestion.vue';
import ConflictTools from './ConflictTools.vue';
import GoalSection from './GoalSection.vue';
import { usePrompts } from './prompts';
import ReturnOffer from './ReturnOffer.vue';
import RollPanel from './roll/RollPanel.vue';

defineProps<{ scene: SceneView }>();
const [board, stage, view, prompts] = [useRead('carrington.board'), useStage(), useView(), usePrompts()];

const awardNone = () =>
  act('carrington.awardXp', { awards: board.value?.party.map(({ id }) => ({ id, xp: 0 })) ?? [] });

function mayFlee(id: string) {
  const who = board.value?.threats.find((one) => one.id === id);
  return who?.sheet.part === 'monster' && who.sheet.shieldGone && !who.out && !view.secretsHidden;
}
</script>

<template>
  <StageHeading :scene="scene" />
  <template v-if="board">
    <ReturnOffer v-for="who in board.fled.filter(({ sheet }) => sheet.offered)" :key="who.id" :who="who" />
    <div v-if="board.party.some(({ owed }) => owed)" class="panel row wrap play">
      <p class="grow">The characters have yet to get their XP for the last session.</p>
      <button class="button small strong" @click="prompts.awardingXp = true">Award XP</button>
      <button class="button small quiet" @click="awardNone">Give none</button>
    </div>
    <AwardXp v-if="prompts.awardingXp" :party="board.party" @close="prompts.awardingXp = false" />
    <RollPanel v-if="board.characters.length > 0" :board="board" />
    <div v-else-if="scene.cast.length > 0" class="panel row wrap play">
      <p class="grow muted">Players make all the rolls, so the scene needs their characters.</p>
      <button class="button strong" @click="stage.prompt = 'cast'">
        <UserPlus /> Add someone <kbd>A</kbd>
      </button>
    </div>
    <ConditionQuestion
      v-for="(who, place) in board.characters.filter(({ sheet }) => sheet.reeling)"
      :key="who.id"
      :who="who"
      :first="place === 0"
    />
    <StageCast :scene="scene">
      <template #summary="{ who, sheet }">
        <button v-if="mayFlee(who.id)" class="button small" @click="act('carrington.flee', { id: who.id })">
          <ShieldOff class="good" /><span class="unseen">Shield gone:</span> Flee
        </button>
        <SheetRow :who="who" :sheet="sheet" />
      </template>
    </StageCast>
    <div class="board">
      <GoalSection v-model="prompts.addingGoal" :scene="scene" live>
        <template #tools><ConflictTools :fled="board.fled" /></template>
        <p v-if="board.advice" class="mixed small" role="note">{{ board.advice }}</p>
      </GoalSection>
    </div>
  </template>
</template>

<style scoped>
.board {
  display: flex;
  flex: 1 0 auto;
  flex-wrap: wrap;
  gap: var(--gap);
}
</style>
