<script setup lang="ts">
import { Skull } from '@lucide/vue';
import { computed } from 'vue';
import { SEVERITIES } from '#shared/games/fayrewood/terms';
import type { Fighter, Row } from '#shared/games/fayrewood/views';
import type { CastEntry } from '#shared/table/cast';
import { useView } from '../../app/view';
import HarmBoxes from './HarmBoxes.vue';

/** The end of a row on the stage: someone's stress and wounds, or how each of a group stands. */
const props = defineProps<{ who: CastEntry; fighter?: Fighter }>();
const view = useView();
const MOST_SHOWN = 6;

const rows = computed(() => props.fighter?.rows ?? []);
const own = computed(() => rows.value.find(({ id }) => id === props.who.id));
const open = computed(() => props.who.kind === 'pc' || !view.veiled);
const fallen = computed(() => rows.value.filter(({ dead }) => dead).length);

const worst = ({ tracks }: Row) =>
  open.value ? SEVERITIES.findLast((one) => tracks[one].marked > 0) : undefined;
function standing(row: Row): string {
  const wounds = SEVERITIES.map((one) => `${row.tracks[one].marked} ${one}`).join(', ');
  return `${row.name}: ${row.dead ? 'dead' : open.value ? `${row.tracks.stress.marked} stress, ${wounds}` : 'standing'}`;
}
const SHORT = { minor: 'min', major: 'maj', critical: 'crit' };
</script>

<template>
  <span v-if="own?.dead" class="row bad small summary"><Skull /> dead</span>
  <span v-else-if="own && open" class="row small summary">
    <span v-if="own.tracks.stress.marked > 0" class="muted figures">
      stress <b class="mixed">{{ own.tracks.stress.marked }}</b>/{{ own.tracks.stress.capacity }}</span
    >
    <template v-for="severity in SEVERITIES" :key="severity">
      <span v-if="own.tracks[severity].capacity > 0" class="row severity">
        <span class="muted tiny" aria-hidden="true">{{ SHORT[severity] }}</span>
        <HarmBoxes :row="own" :track="severity" small />
      </span>
    </template>
  </span>
  <span v-else-if="rows.length > MOST_SHOWN" class="muted small figures">{{ fallen }} dead</span>
  <span v-else-if="!own" class="row summary heads">
    <span
      v-for="row in rows"
      :key="row.id"
      class="row tiny head"
      :class="row.dead || worst(row) ? 'bad' : 'muted'"
      role="img"
      :aria-label="standing(row)"
      :title="standing(row)"
    >
      <Skull v-if="row.dead" />
      <template v-else>{{ { ...SHORT, none: 'up' }[worst(row) ?? 'none'] }}</template>
    </span>
  </span>
</template>

<style scoped>
.summary {
  flex: none;
  gap: 5px;
}

.severity {
  gap: 1px;
}

.tiny {
  font-size: 10px;
}

.heads {
  gap: 3px;
}

.head {
  justify-content: center;
  min-width: 26px;
  height: 18px;
  border: 1px solid;
  border-radius: 5px;
}

.head .lucide {
  width: 13px;
  height: 13px;
}
</style>
