<script setup lang="ts">
import { ArrowLeft, ArrowRight, Heart, HeartCrack, ScrollText, SquareCheck } from '@lucide/vue';
import { computed, nextTick, ref, useTemplateRef } from 'vue';
import type { SceneView } from '#shared/table/scenes';
import { offerKeys } from '../../../core/actions';
import ConditionPicker from './ConditionPicker.vue';
import FighterRow from './FighterRow.vue';
import { usePlay } from './play';
import SheetDialog from './SheetDialog.vue';

/** Everyone in the scene, the party first. One of them is the target, and any may be marked. */
defineProps<{ scene: SceneView }>();
/** More foes than this take two columns. */
const ONE_COLUMN = 6;
const [play, opened, roster] = [usePlay(), ref<string>(), useTemplateRef<HTMLElement>('roster')];

const sides = computed(() =>
  [true, false].flatMap((withParty) => {
    const people = play.roster.filter((who) => who.withParty === withParty);
    const columns = people.length > ONE_COLUMN && !withParty ? 2 : 1;
    return people.length > 0 ? { name: withParty ? 'The party' : 'The others', people, columns } : [];
  }),
);

const inRow = (id: string | undefined, part: string) =>
  roster.value?.querySelector<HTMLInputElement>(`[data-id="${id}"] ${part}`);

/** Puts the sign in the box of the first who is chosen, ready for the number. */
function startTyping(sign: string) {
  const box = inRow(play.chosen[0]?.id, 'input.amount');
  box?.focus();
  if (box) box.value = sign;
}

async function step(by: number, focus = false) {
  play.stepTarget(by);
  await nextTick();
  if (focus) inRow(play.target?.id, '.aim')?.focus();
}

const withTarget = (work: (id: string) => unknown) => () => play.target && work(play.target.id);

offerKeys(() => [
  play.canAttack && {
    label: 'Deal damage to the target, or to all who are marked',
    icon: HeartCrack,
    keys: '-',
    run: () => startTyping('-'),
  },
  play.canAttack && {
    label: 'Heal the target, or all who are marked',
    icon: Heart,
    keys: '+',
    run: () => startTyping('+'),
  },
  { label: 'Target the next', icon: ArrowRight, keys: ']', run: () => step(1) },
  { label: 'Target the one before', icon: ArrowLeft, keys: '[', run: () => step(-1) },
  {
    label: 'Mark the target, as one of several',
    icon: SquareCheck,
    keys: 'M',
    run: withTarget(play.toggleMark),
  },
  play.marked.length > 0 && {
    label: 'Clear the marks',
    icon: SquareCheck,
    keys: 'Shift M',
    run: () => (play.marked = []),
  },
  {
    label: 'Open the sheet of the target',
    icon: ScrollText,
    keys: 'G',
    run: withTarget((id) => (opened.value = id)),
  },
]);
</script>

<template>
  <section ref="roster" class="panel field no-shrink roster" aria-label="In the scene">
    <div class="sides" @keydown.down.prevent="step(1, true)" @keydown.up.prevent="step(-1, true)">
      <ul
        v-for="{ name, people, columns } in sides"
        :key="name"
        :aria-label="name"
        :style="{ '--columns': columns, '--rows': Math.ceil(people.length / columns) }"
      >
        <FighterRow v-for="who in people" :key="who.id" :who="who" @open="opened = who.id" />
      </ul>
    </div>
    <footer class="row wrap muted small">
      <span v-if="play.marked.length > 0" class="mixed">{{ play.chosen.length }} marked</span>
      <span v-if="play.canAttack"><kbd>-</kbd> damage <kbd>+</kbd> heal</span>
      <span><kbd>[</kbd> <kbd>]</kbd> target</span>
      <span><kbd>M</kbd> mark several</span>
      <span class="grow"><kbd>G</kbd> sheet</span>
      <ConditionPicker />
    </footer>
    <SheetDialog v-if="opened" :id="opened" :scene="scene.id" @close="opened = undefined" />
  </section>
</template>

<style scoped>
.roster {
  gap: 2px;
  padding: 6px 6px 3px;
}

.sides {
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  gap: 6px 12px;
}

ul {
  display: grid;
  flex: var(--columns) 1 calc(var(--columns) * 190px);
  grid-template: repeat(var(--rows), auto) / repeat(var(--columns), minmax(0, 1fr));
  grid-auto-flow: column;
  gap: 1px 4px;
  min-width: 0;
}

footer.row {
  gap: 0 14px;
  padding-left: 6px;
  white-space: nowrap;
}
</style>
