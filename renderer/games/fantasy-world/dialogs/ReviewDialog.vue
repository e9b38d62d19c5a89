<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Review } from '#shared/games/fantasy-world/inputs';
import { sheetOf } from '#shared/games/fantasy-world/sheet';
import type { CastMember } from '#shared/table/cast';
import { act, useQuery, useRead } from '../../../core/client';
import { useForm } from '../../../core/drafts';
import { toggled } from '../../../ui/options';
import { draftName, useParty, usePlay } from '../play';
import NoProtagonists from './NoProtagonists.vue';
import PlayDialog from './PlayDialog.vue';
import ReviewRow from './ReviewRow.vue';

const [play, party, status, ending] = [usePlay(), useParty(true), useRead('campaign.status'), ref(true)];
const noAnswers: { edits: Record<string, Partial<Review>>; away: string[] } = { edits: {}, away: [] };
const { draft, sent } = useForm(draftName('reviews'), noAnswers);

const BLANK = { issue: 'none', doubt: 'none', memorable: false, bloodOrKin: false, buyMarks: 0 } as const;
function reviewOf(who: CastMember): Review {
  const edits = draft.value.edits[who.id];
  // The contract takes plain data, and an option that was picked is a proxy by now.
  return {
    ...BLANK,
    id: who.id,
    bond: sheetOf(who).bonded,
    ...edits,
    option: edits?.option && { ...edits.option },
  };
}
const reviews = computed(() =>
  (party.value ?? []).filter(({ id }) => !draft.value.away.includes(id)).map(reviewOf),
);
const { value: preview, error } = useQuery('fantasy-world.previewEndOfSession', () =>
  reviews.value.length > 0 ? { reviews: reviews.value } : null,
);

function finish() {
  const trimmed = reviews.value.map((one) => ({
    ...one,
    newIssue: one.newIssue?.trim(),
    newDoubt: one.newDoubt?.trim(),
  }));
  return act('fantasy-world.endOfSession', { reviews: trimmed }, () => {
    sent();
    play.open(null);
    if (ending.value && status.value?.session) void act('sessions.end', {});
  });
}
</script>

<template>
  <PlayDialog title="End of Session" :width="1120" :problems="[error?.message, ...(preview?.problems ?? [])]">
    <NoProtagonists v-if="party?.length === 0" />
    <p v-else class="muted">
      Ask each player in turn. The Issue and the Doubt earn Growth marks, and each deed XP.
    </p>
    <ReviewRow
      v-for="who in party"
      :key="who.id"
      :who="who"
      :review="reviewOf(who)"
      :after="preview?.value.find(({ id }) => id === who.id)"
      :present="!draft.away.includes(who.id)"
      @change="draft.edits[who.id] = { ...draft.edits[who.id], ...$event }"
      @attend="draft.away = toggled(draft.away, who.id)"
    />
    <template v-if="party?.length" #footer>
      <label v-if="status?.session" class="check">
        <input v-model="ending" type="checkbox" /> End session {{ status.session.number }} too
      </label>
      <form @submit.prevent="finish">
        <button class="button now" :disabled="reviews.length === 0">
          Make End of Session <kbd aria-hidden="true">Enter</kbd>
        </button>
      </form>
    </template>
  </PlayDialog>
</template>
