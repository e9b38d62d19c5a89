<script setup lang="ts">
import { ArrowRight, Check, X } from '@lucide/vue';
import { computed, onUnmounted, useTemplateRef, watch } from 'vue';
import type { SceneView } from '#shared/table/scenes';
import { offerKeys } from '../../core/actions';
import { act, useRead } from '../../core/client';
import { useToasts } from '../../core/toasts';
import SpotlightPanel from '../../table/spotlight/SpotlightPanel.vue';
import { useStage } from '../../table/stage';
import { usePrompts } from './prompts';

const props = defineProps<{ scene: SceneView }>();
const [stage, board, toasts] = [useStage(), useRead('carrington.board'), useToasts()];
const prompts = usePrompts();

const choices = computed(() => stage.cast.filter(({ id }) => board.value?.popcorn.choices.includes(id)));
const holder = computed(() =>
  board.value?.popcorn.open ? undefined : stage.cast.find(({ id }) => id === stage.spotlight?.current),
);

const question = computed(() => {
  const { round = 1, acted = [] } = stage.spotlight ?? {};
  if (board.value?.popcorn.newTurn) return `Who opens turn ${round + 1}?`;
  if (!board.value?.popcorn.open || acted.length > 0) return 'Who goes next?';
  return round === 1 ? 'Who starts?' : `Who opens turn ${round}?`;
});

function pick({ id }: { id: string }) {
  prompts.passing = false;
  return act('carrington.pick', { id });
}

/** With one choice there is nothing to ask. */
function next() {
  const [only, another] = choices.value;
  if (!only) toasts.show('There is nobody to pick. Add a character or a Threat to the scene.');
  else if (!another) void pick(only);
  else prompts.passing = !prompts.passing;
}

const stop = () => (prompts.passing = false);
watch([() => stage.spotlight?.current, () => props.scene.id], stop);
onUnmounted(stop);

// Zoomed in, the names to pick from are below the fold.
const chooser = useTemplateRef<HTMLElement>('chooser');
watch(
  () => prompts.passing,
  (now) => now && chooser.value?.closest('.popcorn')?.scrollIntoView({ block: 'nearest' }),
);

const keyOf = (id: string) => '1234567890'[stage.cast.findIndex((who) => who.id === id)];

/** Why someone cannot be picked, unless they are on. */
function whyNot(id: string): string | undefined {
  const { characters = [], threats = [], popcorn } = board.value ?? {};
  if (holder.value?.id === id || popcorn?.choices.includes(id)) return undefined;
  const out = [...characters, ...threats].find((who) => who.id === id)?.out;
  return out ?? (stage.spotlight?.skipped.includes(id) ? 'skipped' : 'acted');
}

offerKeys(() => [
  { label: 'Pick who goes next, by their number', icon: ArrowRight, keys: 'N', run: next },
  prompts.passing && { label: 'Stop picking', icon: X, keys: 'Escape', run: stop },
  // Those past the tenth have no number, and are found by name in the palette.
  ...(prompts.passing ? stage.cast : choices.value).map((who) => ({
    label: `${who.name} goes next`,
    family: 'Pick who goes next, by place in the queue',
    icon: ArrowRight,
    keys: prompts.passing ? keyOf(who.id) : undefined,
    run: () => pick(who),
  })),
]);
</script>

<template>
  <SpotlightPanel class="popcorn" :class="{ open: !holder }" :scene="scene" :pick="pick">
    <template #round>Turn {{ stage.spotlight?.round ?? 1 }}</template>
    <template #pass>
      <button class="button now" :aria-pressed="prompts.passing" @click="next">
        {{ question }} <kbd>N</kbd>
      </button>
      <p
        ref="chooser"
        class="row joined small chooser"
        :class="prompts.passing ? 'spot' : 'muted'"
        role="status"
      >
        <template v-if="prompts.passing">Click a name, or its number key.</template>
        <template v-else-if="holder"
          ><bdi class="clip">{{ holder.name }}</bdi>
          <span class="figures">picks: click a name.</span></template
        >
        <template v-else>You pick: click a name.</template>
      </p>
    </template>
    <template #state="{ who, waited }">
      <kbd v-if="prompts.passing && choices.includes(who) && keyOf(who.id)" class="spot">{{
        keyOf(who.id)
      }}</kbd>
      <span v-else-if="whyNot(who.id)" class="row tight muted small gone" :class="whyNot(who.id)"
        ><Check v-if="whyNot(who.id) === 'acted'" /> {{ whyNot(who.id) }}</span
      >
      <span v-else-if="waited && who !== holder" class="bad" title="Has waited longest">{{ waited }}</span>
      <span v-else-if="who !== holder" class="unseen">may be picked</span>
    </template>
  </SpotlightPanel>
</template>

<style scoped>
.chooser {
  justify-content: center;
  margin: -4px 0;
}

.popcorn :deep(li:has(.gone) .name) {
  color: var(--muted);
  font-weight: 400;
}

.popcorn :deep(li:has(.gone:not(.thing, .bystander)) .name) {
  text-decoration: line-through;
}

.popcorn :deep(li:not(:has(.gone)) .name) {
  color: var(--text);
  font-weight: 600;
}

/* The spotlight rests on someone even before the GM has picked. */
.popcorn.open :deep(li.lit) {
  border-color: var(--line);
  background: none;
}
</style>
