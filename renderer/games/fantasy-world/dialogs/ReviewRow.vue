<script setup lang="ts">
import { computed } from 'vue';
import type { Review } from '#shared/games/fantasy-world/index';
import type { ReviewView } from '#shared/games/fantasy-world/views';
import type { CastMember } from '#shared/table/cast';
import PickOne from '../../../ui/PickOne.vue';
import ToggleChip from '../../../ui/ToggleChip.vue';
import { sheetOf } from '../sheets';

const props = defineProps<{
  who: CastMember;
  review: Review;
  after: ReviewView | undefined;
  present: boolean;
}>();
const emit = defineEmits<{ change: [changes: Partial<Review>]; attend: [present: boolean] }>();
const sheet = computed(() => sheetOf(props.who));

const ISSUE = [
  ['none', 'Issue: untouched'],
  ['acted', 'Issue: acted on (+1)'],
  ['abandoned', 'Issue: abandoned (+1)'],
  ['resolved', 'Issue: resolved (+3)'],
] as const;
const DOUBT = [
  ['none', 'Doubt: untouched'],
  ['followed', 'Doubt: followed (+1)'],
  ['defied', 'Doubt: defied (+1)'],
  ['both', 'Doubt: followed and defied (+2)'],
  ['abandoned', 'Doubt: abandoned (+1)'],
  ['mastered', 'Doubt: mastered (+3)'],
] as const;
const DEEDS = [
  ['memorable', 'Memorable moment'],
  ['bond', 'Bond scene'],
  ['bloodOrKin', 'New Blood or Kin fact'],
] as const;
const BUY = [
  [0, 'Keep the XP'],
  [1, 'XP for 1 mark'],
  [2, 'XP for 2 marks'],
] as const;

const options = computed(() =>
  (props.after?.options ?? []).map(({ option, label }) => [JSON.stringify(option), label] as const),
);
const noOption = computed(() => {
  if (options.value.length === 0)
    return props.review.option ? 'No longer affordable' : 'Too few marks for an option';
  return props.after?.forced ? 'Only a Closure is left…' : 'Take a Growth option…';
});
const take = (key: string) =>
  emit('change', {
    option: props.after?.options.find(({ option }) => JSON.stringify(option) === key)?.option,
  });
const typed = (event: Event) => (event.target as HTMLInputElement).value;
const finished = (state: string) => ['abandoned', 'resolved', 'mastered'].includes(state);
</script>

<template>
  <div class="review" role="group" :aria-label="who.name">
    <div class="field">
      <label class="check">
        <input type="checkbox" :checked="present" @change="emit('attend', !present)" />
        <bdi class="title clip name">{{ who.name }}</bdi>
      </label>
      <p v-if="present && after" class="small muted" role="status">
        XP {{ sheet.xp }} → <b>{{ after.xp }}</b><br />Growth {{ sheet.growth }} → <b>{{ after.growth }}</b>
      </p>
    </div>
    <template v-if="present">
      <div class="field">
        <PickOne
          label="Issue"
          :value="review.issue"
          :options="ISSUE"
          @pick="emit('change', { issue: $event, option: undefined })"
        />
        <input
          class="input small"
          :class="{ due: finished(review.issue) }"
          dir="auto"
          aria-label="Wording of the Issue"
          placeholder="No Issue written"
          :value="review.newIssue ?? sheet.issue"
          :title="sheet.issue"
          @input="emit('change', { newIssue: typed($event) })"
        />
      </div>
      <div class="field">
        <PickOne
          label="Doubt"
          :value="review.doubt"
          :options="DOUBT"
          @pick="emit('change', { doubt: $event, option: undefined })"
        />
        <input
          class="input small"
          :class="{ due: finished(review.doubt) }"
          dir="auto"
          aria-label="Wording of the Doubt"
          placeholder="No Doubt written"
          :value="review.newDoubt ?? sheet.doubt"
          :title="sheet.doubt"
          @input="emit('change', { newDoubt: typed($event) })"
        />
      </div>
      <div class="field">
        <div class="row deeds">
          <ToggleChip
            v-for="[key, label] in DEEDS"
            :key="key"
            :on="review[key]"
            @toggle="emit('change', { [key]: !review[key] })"
            >{{ label }}</ToggleChip
          >
        </div>
        <div class="row">
          <PickOne
            label="Growth for XP"
            :value="review.buyMarks"
            :options="BUY"
            @pick="emit('change', { buyMarks: $event, option: undefined })"
          />
          <PickOne
            class="grow"
            label="Growth option"
            :value="review.option && JSON.stringify(review.option)"
            :options="options"
            :none="noOption"
            @pick="take"
            @clear="emit('change', { option: undefined })"
          />
        </div>
      </div>
    </template>
  </div>
</template>

<style scoped>
.review {
  display: grid;
  grid-template-columns: 120px minmax(0, 1fr) minmax(0, 1fr) 410px;
  gap: 12px;
  padding-top: 8px;
  border-top: 1px solid var(--line);
}

.name {
  font-size: 16px;
}

.deeds {
  gap: 4px;
  height: 26px;
}

b {
  color: var(--text);
}

.input.small {
  min-height: 26px;
  padding: 2px 8px;
  text-overflow: ellipsis;
}

.due {
  border-color: var(--spot);
}

@media (width < 1000px) {
  .review {
    grid-template-columns: 120px minmax(0, 1fr) minmax(0, 1fr);
    row-gap: 4px;
  }

  .review > :nth-child(4) {
    grid-column: 2 / -1;
  }
}
</style>
