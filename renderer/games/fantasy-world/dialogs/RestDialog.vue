<script setup lang="ts">
import { Plus, X } from '@lucide/vue';
import { computed, reactive, ref } from 'vue';
import type { Rest } from '#shared/games/fantasy-world/inputs';
import { sheetOf } from '#shared/games/fantasy-world/sheet';
import { AMOUNT_NAMES } from '#shared/games/fantasy-world/terms';
import type { TableDice } from '#shared/table/dice';
import { act, useQuery } from '../../../core/client';
import OddsBar from '../../../table/dice/OddsBar.vue';
import RollButton from '../../../table/dice/RollButton.vue';
import IconButton from '../../../ui/IconButton.vue';
import { toggled } from '../../../ui/options';
import PickOne from '../../../ui/PickOne.vue';
import ToggleChip from '../../../ui/ToggleChip.vue';
import { bandsOf } from '../controls';
import { useParty, usePlay } from '../play';
import NoProtagonists from './NoProtagonists.vue';
import PlayDialog from './PlayDialog.vue';

defineProps<{ arrival?: boolean }>();
const [play, party] = [usePlay(), useParty()];
const people = computed(() => (party.value ?? []).filter((who) => sheetOf(who).fate !== 'fallen'));
const [away, bonds] = [ref<string[]>([]), ref<string[]>([])];

/** Each one's Utilities. Healing is written as `heal`, the patient and the box. */
const picks = reactive<Record<string, string[]>>({});
const picksOf = (id: string) => picks[id] ?? ['watch'];

function input(): Rest | null {
  const resting = people.value.map(({ id }) => id).filter((id) => !away.value.includes(id));
  const utilities = resting.flatMap((id) =>
    picksOf(id).map((pick) => {
      const [utility, patient, box] = pick.split(' ');
      return { id, utility, patient, box } as Rest['utilities'][number];
    }),
  );
  const plan = { resting, utilities, bonds: bonds.value.filter((id) => resting.includes(id)) };
  return resting.length > 0 ? plan : null;
}
const { value: preview, error } = useQuery('fantasy-world.previewRest', input);

const utilities = computed(() => [
  ['watch', 'Keep Watch (+1)'] as const,
  ['hardiness', 'Supplies for 1 HP'] as const,
  ...(preview.value?.value.ailments ?? []).map(
    ({ patient, id, name, had, needs }) =>
      [`heal ${patient.id} ${id}`, `Heal ${patient.name}: ${name} (${had} of ${needs} HU)`] as const,
  ),
  ['prepare', 'Make, mend or prepare'] as const,
]);

function afterwards(id: string) {
  const sheet = preview.value?.value.paid[id];
  return (
    sheet && `HP ${sheet.hp}/${sheet.maxHp} · XP ${sheet.xp} · Supplies: ${AMOUNT_NAMES[sheet.supplies]}`
  );
}

/** The button on the first Utility adds another, and on any other drops it. */
const addOrDrop = (id: string, place: number) =>
  (picks[id] = place === 0 ? [...picksOf(id), 'prepare'] : picksOf(id).toSpliced(place, 1));

async function rest(typed: TableDice) {
  const plan = input();
  return plan ? act('fantasy-world.longRest', { ...plan, ...typed }, () => play.open(null)) : undefined;
}
</script>

<template>
  <PlayDialog title="Long Rest" :width="860" :problems="[error?.message, ...(preview?.problems ?? [])]">
    <NoProtagonists v-if="party && people.length === 0" />
    <p v-else class="muted">
      <template v-if="arrival">They have arrived. If it took less than days, close this.</template>
      One Utility each is free, and more cost XP. Healing and Hardiness take a level of Supplies. Temp harm
      clears.
    </p>
    <div v-for="{ id, name } in people" :key="id" class="row wrap divided" role="group" :aria-label="name">
      <label class="check name-column">
        <input type="checkbox" :checked="!away.includes(id)" @change="away = toggled(away, id)" />
        <bdi class="title subtitle clip">{{ name }}</bdi>
      </label>
      <template v-if="!away.includes(id)">
        <div class="field grow roomy">
          <div v-for="(pick, index) in picksOf(id)" :key="index" class="row">
            <PickOne
              class="grow"
              :label="`Utility ${index + 1}`"
              :value="pick"
              :options="utilities"
              @pick="picks[id] = picksOf(id).with(index, $event)"
            />
            <IconButton
              :icon="index ? X : Plus"
              :label="index ? 'Drop this Utility' : 'Another Utility, for XP'"
              @click="addOrDrop(id, index)"
            />
          </div>
        </div>
        <ToggleChip :on="bonds.includes(id)" @toggle="bonds = toggled(bonds, id)">Bond scene</ToggleChip>
        <span class="small muted after">{{ afterwards(id) }}</span>
      </template>
    </div>
    <template v-if="people.length > 0" #footer>
      <b class="figures">2d6 +{{ preview?.value.watch ?? 0 }} Watch</b>
      <OddsBar v-if="preview?.value.odds" class="grow" :bands="bandsOf(preview.value.odds)" />
      <RollButton label="Rest" :roll="rest" :disabled="!input()" />
    </template>
  </PlayDialog>
</template>

<style scoped>
.after {
  width: 220px;
}
</style>
