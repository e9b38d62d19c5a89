<script setup lang="ts">
import { computed, reactive, ref } from 'vue';
import { numberFrom } from '#shared/words';
import { act } from '../../../core/client';
import { useStage } from '../../../table/stage';
import ModalDialog from '../../../ui/ModalDialog.vue';
import { usePlay } from './play';

/** Takes the totals that the players call out. */
const emit = defineEmits<{ close: [] }>();
const [play, stage] = [usePlay(), useStage()];
const typed = reactive<Record<string, string>>({});
const fault = ref('');
const people = computed(() => play.roster.filter(({ id }) => stage.cast.some((one) => one.id === id)));

function submit() {
  const given = people.value.flatMap(({ id, name }) =>
    typed[id]?.trim() ? { id, name, total: numberFrom(typed[id]) } : [],
  );
  const wrong = given.find(({ total }) => !Number.isInteger(total));
  fault.value = wrong
    ? `The initiative of ${wrong.name} is not a whole number. Type one, or leave it empty.`
    : '';
  const totals = Object.fromEntries(given.map(({ id, total }) => [id, total ?? 0]));
  if (!wrong) void act('fight.place', { totals }, () => emit('close'));
}
</script>

<template>
  <ModalDialog title="Initiative" :width="620" @close="emit('close')">
    <form class="stack" @submit.prevent="submit">
      <p class="muted small">
        Type the totals that the table rolled, with Tab between them.
        {{ play.board?.order ? 'Those left empty stay as they are.' : 'Those left empty are rolled here.' }}
      </p>
      <div class="scroll people">
        <label v-for="who in people" :key="who.id" class="row">
          <input
            v-model="typed[who.id]"
            class="input no-shrink"
            inputmode="numeric"
            autocomplete="off"
            :placeholder="who.initiative?.toString() ?? 'roll'"
          />
          <bdi class="clip">{{ who.name }}</bdi>
        </label>
      </div>
      <p v-if="fault" class="bad small" role="alert">{{ fault }}</p>
      <button class="button strong">
        {{ play.board?.order ? 'Put them in order' : 'Start the fight' }} <kbd>Enter</kbd>
      </button>
    </form>
  </ModalDialog>
</template>

<style scoped>
.people {
  columns: 170px;
}

label {
  padding-block: 2px;
  break-inside: avoid;
}

input {
  width: 54px;
  text-align: center;
}
</style>
