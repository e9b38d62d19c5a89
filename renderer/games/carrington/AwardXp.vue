<script setup lang="ts">
import { reactive } from 'vue';
import { XP_REASONS } from '#shared/games/carrington/terms';
import type { Named } from '#shared/records';
import { act } from '../../core/client';
import ModalDialog from '../../ui/ModalDialog.vue';
import { toggled } from '../../ui/options';
import ToggleChip from '../../ui/ToggleChip.vue';

/** Each reason that holds for a character is worth 1 XP. */
const props = defineProps<{ party: Named[] }>();
const emit = defineEmits<{ close: [] }>();
/** What is ticked for each character. */
const ticked = reactive<Record<string, string[]>>({});
const isAbsent = (id: string) => ticked[id]?.includes('Absent') ?? false;
const flip = (id: string, what: string) => (ticked[id] = toggled(ticked[id] ?? [], what));
const xpOf = (id: string) => (isAbsent(id) ? null : (ticked[id]?.length ?? 0));
const award = () =>
  act('carrington.awardXp', { awards: props.party.map(({ id }) => ({ id, xp: xpOf(id) })) }, () =>
    emit('close'),
  );
</script>

<template>
  <ModalDialog title="XP for the session" :width="760" holds-work @close="emit('close')">
    <ul class="small muted">
      <li v-for="[reason, meaning] in XP_REASONS" :key="reason"><b>{{ reason }}:</b> {{ meaning }}</li>
      <li><b>Absent:</b> they get the least that anyone present gets.</li>
    </ul>
    <div v-for="{ id, name } in party" :key="id" class="row wrap" role="group" :aria-label="name">
      <bdi class="title clip name-column">{{ name }}</bdi>
      <ToggleChip
        v-for="[reason] in XP_REASONS"
        :key="reason"
        :on="!isAbsent(id) && !!ticked[id]?.includes(reason)"
        :disabled="isAbsent(id)"
        @toggle="flip(id, reason)"
        >{{ reason }}</ToggleChip
      >
      <ToggleChip :on="isAbsent(id)" @toggle="flip(id, 'Absent')">Absent</ToggleChip>
    </div>
    <p><button class="button strong" @click="award">Award the XP</button></p>
  </ModalDialog>
</template>
