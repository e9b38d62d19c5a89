<script setup lang="ts">
import { Check, Shield } from '@lucide/vue';
import { computed } from 'vue';
import { type Lane, LANE_NAMES, LANES } from '#shared/games/fayrewood/terms';
import type { ClashView, ConflictView } from '#shared/games/fayrewood/views';
import { withoutMarks } from '#shared/text/secrets';
import DropMenu from '../../ui/DropMenu.vue';
import ClippedName from '../../ui/ClippedName.vue';
import { ICONS, kindOf, menuOf } from './commitments';

/** The turn's commitments in their four lanes, from the first to resolve to the last. */
const props = defineProps<{ conflict: ConflictView; current?: string }>();
const emit = defineEmits<{ pick: [id: string] }>();

const HOLDS: Record<Lane, string> = {
  ongoing: 'Melee that goes on from the last turn',
  ranged: 'Shots and throws',
  close: 'Melee that begins this turn',
  other: 'Words, and whatever is left',
};

const lanes = computed(() =>
  LANES.map((lane) => ({ lane, clashes: props.conflict.clashes.filter((clash) => clash.lane === lane) })),
);
const due = computed(() =>
  props.conflict.phase === 'resolve'
    ? props.conflict.clashes.find(({ state }) => state === 'open' || state === 'harm')?.lane
    : undefined,
);

const isLit = ({ id, state }: ClashView) => id === props.current || state === 'harm';

function spoken({ lead, partner, state, outcome }: ClashView): string {
  const answer = partner ? kindOf(partner) : lead.toss && lead.action !== 'defend' && 'Resist Toss';
  const other = lead.targetName && ` against ${lead.targetName}${answer ? `: ${answer}` : ''}`;
  const notes = [lead.text, outcome?.text, outcome?.dealt, state === 'lapsed' && 'Lapsed'];
  // A tooltip cannot style a secret, so it has the words alone.
  return [`${lead.actorName}: ${kindOf(lead)}${other}`, ...notes]
    .flatMap((part) => (part ? withoutMarks(part) : []))
    .join('. ');
}
</script>

<template>
  <div class="stack ruled lanes">
    <div v-for="({ lane, clashes }, index) in lanes" :key="lane" class="lane">
      <h3 class="row joined small" :class="lane === due ? 'spot' : 'muted'">
        <b>{{ index + 1 }}</b> {{ LANE_NAMES[lane] }}
      </h3>
      <p v-if="conflict.clashes.length === 0" class="muted small">{{ HOLDS[lane] }}</p>
      <ul v-else class="row wrap tight" :aria-label="LANE_NAMES[lane]">
        <li v-for="clash in clashes" :key="clash.id" class="row">
          <button
            class="chip"
            :class="[clash.state, { concealed: clash.lead.concealed, lit: isLit(clash) }]"
            :aria-current="clash.id === current"
            :title="spoken(clash)"
            @click="emit('pick', clash.id)"
          >
            <span class="unseen">{{ spoken(clash) }}</span>
            <span class="row tight" aria-hidden="true">
              <Check v-if="clash.state === 'done'" class="good" />
              <ClippedName :name="clash.lead.actorName" />
              <component :is="ICONS[clash.lead.action]" class="muted" />
              <span v-if="clash.lead.targetName && clash.partner?.action !== clash.lead.action" class="muted"
                >→</span
              >
              <ClippedName :name="clash.lead.targetName || clash.lead.text" />
              <Shield v-if="clash.partner?.action === 'defend'" class="muted"
            /></span>
          </button>
        </li>
      </ul>
    </div>
    <div v-if="conflict.later.length > 0" class="lane">
      <h3 class="small muted">Next turn</h3>
      <ul class="row wrap tight" aria-label="Next turn">
        <li v-for="one in conflict.later" :key="one.id" class="row">
          <DropMenu :items="menuOf(one)">
            <button class="chip muted" :title="kindOf(one)">
              <ClippedName :name="one.actorName" />
              <component :is="ICONS[one.action]" />
              <ClippedName :name="one.targetName || one.text" />
            </button>
          </DropMenu>
        </li>
      </ul>
    </div>
  </div>
</template>

<style scoped>
.lanes {
  flex: 1 0 auto;
  gap: 0;
}

.lane {
  display: grid;
  flex: 1 0 auto;
  grid-template-columns: 110px minmax(0, 1fr);
  align-items: center;
  min-height: 28px;
  padding: 2px 4px;
}

h3.spot {
  font-weight: 600;
}

h3 {
  font-family: var(--body);
  font-weight: 500;
}

.chip {
  padding: 0 6px;
  border-radius: 6px;
  background: var(--raised);
}

.clipped {
  max-width: 130px;
}

.chip:is(.done, .lapsed, .idle) {
  background: none;
  color: var(--muted);
}

.lapsed {
  text-decoration: line-through;
}

.concealed {
  border-color: var(--secret);
  border-style: dashed;
}
</style>
