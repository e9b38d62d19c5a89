<script setup lang="ts">
import { X } from '@lucide/vue';
import type { Character, Forecast } from '#shared/games/carrington/views';
import { percent } from '#shared/words';
import IconButton from '../../../ui/IconButton.vue';
import { asOptions } from '../../../ui/options';
import PickOne from '../../../ui/PickOne.vue';
import type { Draft } from './draft';
import OwnRank from './OwnRank.vue';

/** A helper, or one of several defenders. `forecast` is given where each rolls for themselves. */
defineProps<{ who: Character; draft: Draft; forecast?: Forecast }>();
</script>

<template>
  <li class="row wrap" :aria-label="who.name">
    <bdi class="title clip name-column">{{ who.name }}</bdi>
    <span v-if="draft.acting" class="muted figures">helps with</span>
    <PickOne
      :value="draft.abilityOf(who.id)"
      :label="`Ability for ${who.name}`"
      :options="asOptions(who.abilities.map(({ name }) => name))"
      @pick="draft.chooseFor(who.id, $event)"
    />
    <OwnRank :who="who" :ability="draft.abilityOf(who.id)" />
    <IconButton
      v-if="draft.acting"
      :icon="X"
      label="No helper"
      @click="draft.choose({ helper: undefined })"
    />
    <span v-if="forecast" class="small figures at-end">
      <b class="good">Unhurt {{ percent(forecast.success) }}</b>
      <b v-if="forecast.condition?.chance" class="bad">
        · Condition {{ percent(forecast.condition.chance) }}</b
      >
    </span>
  </li>
</template>

<style scoped>
select.pick {
  width: 116px;
}
</style>
