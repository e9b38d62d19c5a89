<script setup lang="ts">
import { SIZES } from '#shared/games/fantasy-world/terms';
import type { CastMember } from '#shared/table/cast';
import { capital } from '#shared/words';
import { act } from '../../core/client';
import PickOne from '../../ui/PickOne.vue';
import { useSituation } from './play';

/** The size that someone counts as in this scene, whatever their numbers. */
defineProps<{ who: CastMember }>();
const now = useSituation();
</script>

<template>
  <span class="row small tight">
    <bdi class="clip">{{ who.name }}</bdi>
    <PickOne
      class="figures"
      :label="`Effective size of ${who.name}`"
      :value="now?.sizes[who.id]"
      :options="SIZES.map((size) => [size, `counts as ${capital(size)}`] as const)"
      none="own size"
      @update:value="act('fantasy-world.place', { id: who.id, size: $event ?? null })"
    />
  </span>
</template>
