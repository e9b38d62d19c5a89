<script setup lang="ts">
import { computed } from 'vue';
import type { Review } from '#shared/games/fantasy-world/inputs';
import { sheetOf } from '#shared/games/fantasy-world/sheet';
import { AWARDS } from '#shared/games/fantasy-world/terms';
import type { ReviewView } from '#shared/games/fantasy-world/views';
import { optionLabel } from '#shared/games/fantasy-world/wording';
import type { CastMember } from '#shared/table/cast';
import { capital } from '#shared/words';
import PickOne from '../../../ui/PickOne.vue';
import ToggleChip from '../../../ui/ToggleChip.vue';
import { useAllMoves } from '../play';

const props = defineProps<{ who: CastMember; review: Review; after?: ReviewView; present: boolean }>();
const emit = defineEmits<{ change: [changes: Partial<Review>]; attend: [] }>();
const [moves, sheet] = [useAllMoves(), computed(() => sheetOf(props.who))];

const REWORDED = { issue: 'newIssue', doubt: 'newDoubt' } as const;
const DEEDS = { memorable: 'Memorable moment', bond: 'Bond scene', bloodOrKin: 'New Blood or Kin fact' };
const BUY = ['Keep the XP', 'XP for 1 mark', 'XP for 2 marks'].map((label, marks) => [marks, label] as const);
const answersOn = (key: 'issue' | 'doubt') =>
  Object.entries(AWARDS[key]).map(
    ([answer, { name, marks }]) =>
      [answer, `${capital(key)}: ${name}${marks ? ` (+${marks})` : ''}`] as const,
  );

const options = computed(() => props.after?.options ?? []);
const noOption = computed(() => {
  if (options.value.length > 0)
    return props.after?.forced ? 'Only a Closure is left…' : 'Take a Growth option…';
  return props.review.option ? 'No longer affordable' : 'Too few marks for an option';
});
const take = (key?: string) =>
  emit('change', { option: options.value.find((one) => JSON.stringify(one) === key) });
</script>

<template>
  <div class="row wrap divided review" role="group" :aria-label="who.name">
    <div class="field name-column">
      <label class="check">
        <input type="checkbox" :checked="present" @change="emit('attend')" />
        <bdi class="title subtitle clip">{{ who.name }}</bdi>
      </label>
      <p v-if="present && after" class="small" role="status">
        XP {{ sheet.xp }} → <b>{{ after.xp }}</b><br />Growth {{ sheet.growth }} → <b>{{ after.growth }}</b>
      </p>
    </div>
    <template v-if="present">
      <div v-for="(reworded, key) in REWORDED" :key="key" class="field grow roomy">
        <PickOne
          :label="capital(key)"
          :value="review[key]"
          :options="answersOn(key)"
          @pick="emit('change', { [key]: $event, option: undefined })"
        />
        <input
          class="input slim small clip"
          :class="{ likely: ['abandoned', 'resolved', 'mastered'].includes(review[key]) }"
          dir="auto"
          :aria-label="`Wording of the ${capital(key)}`"
          :placeholder="`No ${capital(key)} written`"
          :value="review[reworded] ?? sheet[key]"
          :title="sheet[key]"
          @input="emit('change', { [reworded]: ($event.target as HTMLInputElement).value })"
        />
      </div>
      <div class="row wrap tight deeds">
        <ToggleChip
          v-for="(label, key) in DEEDS"
          :key="key"
          :on="review[key]"
          @toggle="emit('change', { [key]: !review[key] })"
        >
          {{ label }}
        </ToggleChip>
        <PickOne
          label="Growth for XP"
          :value="review.buyMarks"
          :options="BUY"
          @pick="emit('change', { buyMarks: $event, option: undefined })"
        />
        <PickOne
          class="grow"
          label="Growth option"
          :value="JSON.stringify(review.option)"
          :options="options.map((one) => [JSON.stringify(one), optionLabel(one, moves ?? [])] as const)"
          :none="noOption"
          @update:value="take"
        />
      </div>
    </template>
  </div>
</template>

<style scoped>
.row.review {
  align-items: start;
  gap: 4px 12px;
}

.deeds {
  flex: 0 1 410px;
}
</style>
