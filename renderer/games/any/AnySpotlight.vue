<script setup lang="ts">
import { ArrowRight, Check } from '@lucide/vue';
import { computed } from 'vue';
import type { CastEntry } from '#shared/table/cast';
import type { SceneView } from '#shared/table/scenes';
import { withMinus } from '#shared/words';
import { act, useRead } from '../../core/client';
import SpotlightPanel from '../../table/spotlight/SpotlightPanel.vue';
import { useStage } from '../../table/stage';
import PickerPopover from '../../ui/PickerPopover.vue';

/** The usual queue. In a fight it also shows initiative and who is out, and in popcorn order it asks who is next. */
defineProps<{ scene: SceneView }>();
/** A longer queue has lower rows. */
const ROOMY = 12;
const [stage, board] = [useStage(), useRead('fight.board')];

const isPopcorn = computed(() => board.value?.order === 'popcorn');
const fighterOf = (id: string) => board.value?.fighters.find((one) => one.id === id);
const isOut = (id: string) =>
  board.value?.fighters.filter((one) => one.id === id || one.group === id).every(({ status }) => status?.out);
const hasActed = (id: string) => stage.spotlight?.acted.includes(id);
const pick = ({ id }: CastEntry) => act('fight.pick', { id });

const nextChoices = computed(() => {
  const standing = stage.cast.filter(({ id, kind }) => kind === 'pc' || !isOut(id));
  const owed = standing.filter(({ id }) => id !== stage.spotlight?.current && !hasActed(id) && !isOut(id));
  const hint = owed.length > 0 ? undefined : 'opens the next round';
  return (owed.length > 0 ? owed : standing).map((who) => ({ label: who.name, hint, run: () => pick(who) }));
});
</script>

<template>
  <SpotlightPanel
    :scene="scene"
    :pick="isPopcorn ? pick : undefined"
    :crowded="!!board?.order && stage.cast.length > ROOMY"
  >
    <template v-if="isPopcorn" #pass>
      <PickerPopover
        :shortcut="{ label: 'Pick who goes next', icon: ArrowRight, keys: 'N' }"
        label="Who goes next?"
        :choices="nextChoices"
        none="Nobody of that name is still to act."
      >
        <button class="button now">Pick who is next <kbd>N</kbd></button>
      </PickerPopover>
    </template>
    <template v-if="board?.order" #state="{ who }">
      <span v-if="isOut(who.id)" class="bad">{{ fighterOf(who.id)?.status?.text }}</span>
      <span v-else-if="stage.spotlight?.current === who.id" class="spot">now</span>
      <span v-else-if="stage.spotlight?.skipped.includes(who.id)" class="muted">skipped</span>
      <span v-else-if="!isPopcorn && stage.spotlight?.next === who.id" class="muted">next</span>
      <span v-else-if="hasActed(who.id)" class="row muted small"
        ><Check /><span class="unseen">has had a turn</span></span
      >
      <b v-if="fighterOf(who.id)?.initiative !== undefined" class="total" title="Initiative">{{
        withMinus(fighterOf(who.id)?.initiative ?? 0)
      }}</b>
    </template>
  </SpotlightPanel>
</template>

<style scoped>
.total {
  min-width: 16px;
  text-align: end;
}
</style>
