<script setup lang="ts">
import { Flag, ListOrdered, Moon, Swords } from '@lucide/vue';
import { computed, ref } from 'vue';
import { act } from '../../../core/client';
import KeyButton from '../../../ui/KeyButton.vue';
import PickerPopover from '../../../ui/PickerPopover.vue';
import InitiativeDialog from './InitiativeDialog.vue';
import { usePlay } from './play';

/** Starts and ends a fight, and has people rest. */
const play = usePlay();
const typing = ref(false);
const isOn = computed(() => Boolean(play.board?.order));
const takesTotals = computed(() => (play.board?.order ?? play.ruleset.order.kind) === 'initiative');
const canRest = computed(() => play.ruleset.rests.length > 0);

// The key that starts a fight does nothing during one, so a second press never rolls initiative again.
const start = {
  label: 'Start a fight',
  icon: Swords,
  keys: 'F',
  waits: true,
  run: () => act('fight.start', {}),
};
const end = {
  label: 'End the fight',
  icon: Flag,
  keys: 'Shift F',
  waits: true,
  run: () => act('fight.end', {}),
};
const totals = {
  label: 'Type the table’s initiative',
  icon: ListOrdered,
  keys: 'I',
  run: () => (typing.value = true),
};
const rests = computed(() => {
  const ids = play.marked.length > 0 ? play.chosen.map(({ id }) => id) : undefined;
  return play.ruleset.rests.map(({ name }) => ({
    label: name,
    hint: ids ? 'for those who are marked' : 'for the party',
    run: () => act('fight.rest', { rest: name, ids }, () => (play.marked = [])),
  }));
});
</script>

<template>
  <div class="row joined at-end">
    <PickerPopover
      v-if="canRest"
      label="Which rest?"
      :choices="rests"
      :shortcut="{ label: 'Rest', icon: Moon, keys: 'Z' }"
    >
      <button class="button small quiet">Rest <kbd>Z</kbd></button>
    </PickerPopover>
    <KeyButton v-if="takesTotals" class="small quiet" v-bind="totals">Initiative</KeyButton>
    <KeyButton v-if="isOn" class="small" :class="play.board?.winner ? 'now' : 'quiet'" v-bind="end"
      >End the fight</KeyButton
    >
    <KeyButton v-else class="small" v-bind="start" />
    <InitiativeDialog v-if="typing" @close="typing = false" />
  </div>
</template>
