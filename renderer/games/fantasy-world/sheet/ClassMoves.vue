<script setup lang="ts">
import { Plus, X } from '@lucide/vue';
import { computed } from 'vue';
import { knows } from '#shared/games/fantasy-world/moves';
import { pcFields, sheetOf } from '#shared/games/fantasy-world/sheet';
import type { CastMember } from '#shared/table/cast';
import { capital } from '#shared/words';
import { act } from '../../../core/client';
import { editSheet } from '../../../core/edits';
import IconButton from '../../../ui/IconButton.vue';
import PickerPopover from '../../../ui/PickerPopover.vue';
import { useAllMoves } from '../play';

const props = defineProps<{ who: CastMember }>();
const [all, sheet] = [useAllMoves(), computed(() => sheetOf(props.who))];
const known = computed(() =>
  all.value?.filter((move) => knows(sheet.value, move) && (!move.common || move.hold)),
);
const list = () => editSheet(props.who.id, pcFields).at('moves');

const unknown = computed(() =>
  (all.value ?? [])
    .filter((move) => !knows(sheet.value, move))
    .sort((a, b) => Number(b.class === sheet.value.class) - Number(a.class === sheet.value.class))
    .map((move) => ({
      label: move.name,
      hint: capital(move.class ?? 'your own'),
      run: () => list().add(move.id),
    })),
);
</script>

<template>
  <div class="field grow" role="group" aria-label="Class moves">
    <p v-for="{ id, name, trigger, text, hold } in known" :key="id" class="row small">
      <a class="title figures" :href="`#/moves/${id}`">{{ name }}</a>
      <span class="muted grow">{{ trigger || text }}</span>
      <button v-if="hold" class="button small" @click="act('fantasy-world.spend', { id: who.id, hold: id })">
        Spend hold
      </button>
      <IconButton
        v-if="sheet.moves.includes(id)"
        :icon="X"
        :label="`Take away ${name}`"
        @click="list().drop(id)"
      />
    </p>
  </div>
  <PickerPopover label="A move to add by hand" :choices="unknown" none="No other move matches.">
    <button class="button small quiet"><Plus /> Move</button>
  </PickerPopover>
</template>
