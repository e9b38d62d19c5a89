<script setup lang="ts">
import { History } from '@lucide/vue';
import { ref } from 'vue';
import type { CastMember } from '#shared/table/cast';
import type { LogLine } from '#shared/table/log';
import type { Meeting } from '#shared/table/recap';
import { counted } from '#shared/words';
import { useRead } from '../../core/client';
import { day, namesApart } from '../../ui/format';

/** When the party met an NPC or a group, and what happened. It shows nothing until they have been on stage. */
const props = defineProps<{ who: CastMember }>();
const limit = ref(2);
const met = useRead('recap.meetings', () =>
  props.who.kind === 'pc' ? null : { id: props.who.id, limit: limit.value },
);

function headingOf(meeting: Meeting): string {
  const first = met.value?.shown.findLast(({ unseen }) => !unseen);
  const when = meeting.session === null ? 'outside a session' : `in session ${meeting.session}`;
  return `${meeting.unseen ? 'Unseen' : meeting === first ? 'First met' : 'Met'} ${when}`;
}

function told({ kind, gm: { actor, title, outcome, text } }: LogLine): string {
  const isSaid = text && ['note', 'clue', 'narration'].includes(kind);
  return namesApart(isSaid ? text : [actor, title, outcome?.text, text].filter(Boolean).join(' · '));
}
</script>

<template>
  <section v-if="met?.shown.length" class="field" aria-label="Meetings">
    <h3 class="row eyebrow"><History /> Meetings</h3>
    <div v-for="meeting in met.shown" :key="meeting.session ?? 0">
      <p>
        <b :class="{ secret: meeting.unseen }">{{ headingOf(meeting) }}</b>
        <span class="muted small">
          · {{ day(meeting.at)
          }}<template v-if="meeting.scene"> · <bdi>{{ meeting.scene }}</bdi></template></span
        >
      </p>
      <ul class="small">
        <li v-for="line in meeting.lines" :key="line.id" dir="auto">
          <span class="words"
            ><span v-if="!line.players" class="secret">GM only · </span>{{ told(line) }}</span
          >
        </li>
        <li v-if="meeting.changes.length > 0" class="muted" dir="auto">
          <span class="words">{{ meeting.changes.join('; ') }}</span>
        </li>
      </ul>
    </div>
    <button v-if="met.more > 0" class="button small quiet" @click="limit += 10">
      {{ counted(met.more, 'more session') }}
    </button>
  </section>
</template>

<style scoped>
h3 {
  gap: 5px;
}

h3 .lucide {
  width: 13px;
}

ul {
  padding-inline-start: 16px;
  list-style: disc;
}

.words {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}

button {
  justify-self: start;
}
</style>
