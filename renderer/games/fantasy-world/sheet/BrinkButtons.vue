<script setup lang="ts">
import { sheetOf } from '#shared/games/fantasy-world/sheet';
import type { CastMember } from '#shared/table/cast';
import { act } from '../../../core/client';
import { usePlay } from '../play';

/** Nobody dies or routs until the table says so. */
const props = defineProps<{ who: CastMember }>();
const play = usePlay();
const FALLEN = { pc: 'Dead: a Closure is due', npc: 'Dead', group: 'Routed' };
const FALLS = { pc: 'Epilogue', npc: 'Dies', group: 'Routs' };
const settle = (falls: boolean) => act('fantasy-world.settle', { id: props.who.id, falls });
const fall = () =>
  props.who.kind === 'pc' ? play.open({ name: 'epilogue', id: props.who.id }) : settle(true);
</script>

<template>
  <b v-if="sheetOf(who).fate === 'fallen'" class="small bad figures">{{ FALLEN[who.kind] }}</b>
  <span v-else class="row tight">
    <button class="chip bad" @click="fall">
      <b>{{ FALLS[who.kind] }}</b>
    </button>
    <button class="chip" @click="settle(false)">Holds on</button>
  </span>
</template>
