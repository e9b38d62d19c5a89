<script setup lang="ts">
import { UserPlus } from '@lucide/vue';
import { useTemplateRef, watch } from 'vue';
import type { CastEntry } from '#shared/table/cast';
import type { SceneView } from '#shared/table/scenes';
import { act } from '../../core/client';
import CastPicker from '../cast/CastPicker.vue';
import OtherHands from '../player/OtherHands.vue';
import { usePrompt, useStage } from '../stage';
import AwayList from './AwayList.vue';
import { useReorder } from './reorder';
import SpotlightRow from './SpotlightRow.vue';
import SpotlightShares from './SpotlightShares.vue';

const props = defineProps<{
  scene: SceneView;
  /** What a click on someone does, in place of giving them the spotlight. */
  pick?: (who: CastEntry) => unknown;
  /** The rows are lower, so that a long queue fits. */
  crowded?: boolean;
}>();
defineSlots<{
  round?(): unknown;
  top?(): unknown;
  pass?(): unknown;
  /** At the end of someone's row, in place of their turn's state. `waited` is for whoever has waited longest. */
  state?(props: { who: CastEntry; waited?: string }): unknown;
  /** Under someone's row. */
  detail?(props: { who: CastEntry }): unknown;
}>();
const stage = useStage();
const adding = usePrompt('cast');
const list = useTemplateRef<HTMLElement>('list');
const { rows, nudge } = useReorder(
  list,
  () => props.scene,
  () => stage.cast,
);

watch(
  () => stage.spotlight?.current,
  () => list.value?.querySelector('.lit')?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
);
</script>

<template>
  <section class="panel stack spotlight" :class="{ crowded }" aria-label="Spotlight">
    <header class="row">
      <h2 class="eyebrow grow">Spotlight</h2>
      <span class="muted small figures"
        ><slot name="round">Round {{ stage.spotlight?.round ?? 1 }}</slot></span
      >
    </header>
    <slot name="top" />
    <!-- Above the queue, so that it stays under the pointer as people come and go. -->
    <slot v-if="rows.length > 0" name="pass"
      ><button class="button now" @click="act('spotlight.next', {})">
        Pass the spotlight <kbd>N</kbd>
      </button></slot
    >
    <p v-else class="muted small">Whoever is in the scene takes turns here.</p>
    <ol ref="list" class="scroll" aria-label="Queue">
      <SpotlightRow
        v-for="(who, index) in rows"
        :key="who.id"
        :who="who"
        :place="index"
        :last="index === rows.length - 1"
        :pick="pick"
        @nudge="nudge(index, $event)"
      >
        <template v-if="$slots.state" #state="{ waited }"
          ><slot name="state" :who="who" :waited="waited"
        /></template>
        <template v-if="$slots.detail" #detail><slot name="detail" :who="who" /></template>
      </SpotlightRow>
    </ol>
    <AwayList />
    <OtherHands :queued="rows.map(({ id }) => id)" />
    <CastPicker v-model="adding" :scene="scene">
      <button class="button small" :class="{ quiet: rows.length > 0 }">
        <UserPlus /> Add someone <kbd>A</kbd>
      </button>
    </CastPicker>
    <SpotlightShares class="shares" />
  </section>
</template>

<style scoped>
.spotlight {
  gap: 8px;
}

ol {
  margin: 0 -6px;
}

.shares {
  margin-top: auto;
}

.crowded {
  --row-height: 25px;
  gap: 5px;
}
</style>
