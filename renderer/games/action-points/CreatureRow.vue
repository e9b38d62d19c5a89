<script setup lang="ts">
import { HeartPulse } from '@lucide/vue';
import { computed, ref, useTemplateRef } from 'vue';
import type { Standing } from '#shared/sheets/view';
import { offerKeys } from '../../core/actions';
import { useView } from '../../core/view';
import SheetRow from '../../table/sheets/SheetRow.vue';
import PopOver from '../../ui/PopOver.vue';
import { useCreatures } from './creatures';
import CreatureSheet from './CreatureSheet.vue';
import { useDraft } from './draft';

/** The end of a creature's or a pack's row, which a click opens to be set. Its conditions go under its name. */
const props = defineProps<{ sheet: Standing }>();
const [creatures, draft, view] = [useCreatures(), useDraft(), useView()];
const [open, pools] = [ref(false), useTemplateRef<HTMLElement>('pools')];

const who = computed(() => creatures.find(props.sheet.id));
const isOpen = computed(() => !view.secretsHidden || who.value?.pc === true);
const acting = computed(() => [draft.actor?.id, draft.actor?.slot].includes(props.sheet.id));
// Whoever is down has that as their first condition, and the row says it already.
const conditions = computed(() => who.value?.conditions.slice(props.sheet.status?.out ? 1 : 0) ?? []);

function run() {
  pools.value?.scrollIntoView({ block: 'nearest' });
  open.value = true;
}
offerKeys(() => [
  acting.value && isOpen.value && { label: 'Set pools and conditions', keys: 'Q', icon: HeartPulse, run },
]);
</script>

<template>
  <span v-if="isOpen && conditions.length > 0" class="muted tiny conditions">
    {{ conditions.map((one) => one.replaceAll(' ', '\u00a0')).join(' · ') }}
  </span>
  <div ref="pools" class="row pools">
    <SheetRow :who="{ ...sheet, counters: [] }" :sheet="sheet" />
    <PopOver v-if="isOpen" v-model="open" :width="620">
      <template #trigger>
        <button
          class="opener"
          :aria-label="`${who ? 'Pools and conditions' : 'Members'} of ${sheet.name}`"
          :title="`Set pools and conditions${acting ? ' (Q)' : ''}`"
        />
      </template>
      <div class="stack padded">
        <header class="row">
          <h2 class="clip grow subtitle" dir="auto">{{ sheet.name }}</h2>
          <button class="button small" @click="open = false">Done</button>
        </header>
        <CreatureSheet :who="sheet" :sections="['Body', 'Conditions', 'Size and load']" />
      </div>
    </PopOver>
  </div>
</template>

<style scoped>
.conditions {
  grid-area: 1 / 1;
  padding: 19px 0 1px var(--indent);
  line-height: 13px;
  pointer-events: none;
}

.pools {
  position: relative;
  grid-area: 1 / 2;
  min-height: 33px;
}

.opener {
  position: absolute;
  inset: 1px -6px;
  border-radius: 6px;
}

.opener:hover {
  box-shadow: inset 0 0 0 1px var(--muted);
}
</style>
