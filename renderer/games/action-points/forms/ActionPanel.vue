<script setup lang="ts">
import { Eye, Flag, Footprints, HeartCrack, Moon, Ruler, Swords } from '@lucide/vue';
import { computed, nextTick, ref, useTemplateRef } from 'vue';
import { duration } from '#shared/games/action-points/terms';
import { offerKeys } from '../../../core/actions';
import { act } from '../../../core/client';
import { editing } from '../../../core/edits';
import { leaveField } from '../../../core/focus';
import { useView } from '../../../core/view';
import KeyButton from '../../../ui/KeyButton.vue';
import WhoPicker from '../controls/WhoPicker.vue';
import { useCreatures } from '../creatures';
import { type Mode, useDraft } from '../draft';
import AttackForm from './AttackForm.vue';
import CheckForm from './CheckForm.vue';
import DamageForm from './DamageForm.vue';
import RestForm from './RestForm.vue';

const [creatures, draft, view] = [useCreatures(), useDraft(), useView()];
const panel = useTemplateRef<HTMLElement>('panel');
/** Whether the form's own picker is open: the target's, or the action's. */
const picking = ref(false);
const watching = ref(false);

const TABS = [
  { tab: 'attack', label: 'Attack', keys: 'T', icon: Swords, help: 'Attack, and pick the target' },
  { tab: 'check', label: 'Check', keys: 'K', icon: Ruler, help: 'Pick an action or a skill to check' },
  { tab: 'move', label: 'Move', keys: 'M', icon: Footprints, help: 'Walk, jog, run or sprint' },
  { tab: 'damage', label: 'Injure', keys: 'I', icon: HeartCrack, help: 'Deal damage without an attack' },
  { tab: 'rest', label: 'Rest', keys: 'Z', icon: Moon, help: 'Rest, go without, or let time pass' },
] as const;
const shown = computed(() => (draft.mode === 'check' && draft.isMove ? 'move' : draft.mode));

async function open(tab: Mode | 'move') {
  if (tab === 'move') draft.setTask({ action: 'jog' });
  else draft.show(tab);
  await nextTick();
  picking.value = tab === 'check' || (tab === 'attack' && draft.target !== undefined);
  if (tab === 'damage') panel.value?.querySelector<HTMLElement>('.amount input')?.focus();
}

function toggleFight() {
  if (draft.fighting) return act('action-points.endFight', {});
  // At once, since the next key may outrun the reply.
  draft.show('attack');
  return act('action-points.startFight', {});
}

const watcher = computed(() => (draft.actor?.fighter && draft.acting.length === 1 ? draft.actor : undefined));
const watched = computed(() => (watcher.value?.fighter?.watching ?? []).filter(creatures.find));
const watch = (id: string, attackers: string[]) => act('action-points.watch', { id, attackers });

offerKeys(() => [
  ...TABS.map(({ tab, help, keys, icon }) => ({ label: help, keys, icon, run: () => open(tab) })),
  watcher.value && {
    label: 'Mark the attackers to watch',
    keys: 'V',
    icon: Eye,
    run: () => (watching.value = true),
  },
]);

/** Enter in any box of a form rolls, as it does outside them. */
function entered(event: KeyboardEvent) {
  const { target } = event;
  if (!(target instanceof HTMLInputElement) || target.form) return;
  event.preventDefault();
  panel.value?.querySelector('form')?.requestSubmit();
  // At once, or a key that outruns the reply would be typed into the box.
  if (target.ariaInvalid !== 'true') leaveField();
}
</script>

<template>
  <section ref="panel" class="panel stack play" aria-label="Action" @keydown.enter="entered">
    <header class="row wrap tight">
      <button
        v-for="{ tab, label, keys, help } in TABS"
        :key="tab"
        class="button small"
        :class="{ quiet: shown !== tab }"
        :aria-pressed="shown === tab"
        :title="help"
        @click="tab === 'attack' ? draft.show(tab) : open(tab)"
      >
        {{ label }} <kbd>{{ keys }}</kbd>
      </button>
      <div class="row tight at-end">
        <WhoPicker
          v-if="watcher"
          v-model:open="watching"
          :label="`Watched by ${watcher.name}`"
          :hint="`Tick the attackers that ${watcher.name} watches. There is no defence against the rest, and each one past the first is −1 to defend.`"
          :ids="watched"
          :except="watcher.id"
          :place="editing('action-points.watch', { id: watcher.id, attackers: [] }).at('attackers')"
          @pick="watch(watcher.id, $event)"
        >
          <Eye /> {{ watched.length > 0 ? `Watching ${watched.length}` : 'Attention' }} <kbd>V</kbd>
        </WhoPicker>
        <span v-if="!draft.fighting && !view.secretsHidden" class="muted small figures">
          Game time {{ duration(creatures.state?.seconds ?? 0) }}
        </span>
        <KeyButton
          class="small"
          :label="draft.fighting ? 'End the fight' : 'Start a fight'"
          keys="F"
          :icon="Flag"
          :run="toggleFight"
        />
      </div>
    </header>
    <AttackForm v-if="draft.mode === 'attack'" v-model:picking="picking" />
    <CheckForm v-else-if="draft.mode === 'check'" v-model:picking="picking" />
    <DamageForm v-else-if="draft.mode === 'damage'" />
    <RestForm v-else />
  </section>
</template>

<style scoped>
header {
  padding-bottom: 6px;
  border-bottom: 1px solid var(--line);
}

header > .button {
  padding-inline: 6px;
}
</style>
