<script setup lang="ts">
import { defineAsyncComponent } from 'vue';
import { useRead } from '../core/client';
import { useReader } from '../core/reader';
import { screensOf } from '../games';
import CampaignClocks from '../table/clocks/CampaignClocks.vue';
import LogPanel from '../table/log/LogPanel.vue';
import type Panel from '../table/reader/ReaderPanel.vue';
import SpotlightPanel from '../table/spotlight/SpotlightPanel.vue';
import DemoHint from './DemoHint.vue';

const ReaderPanel = defineAsyncComponent<typeof Panel>(() => import('../table/reader/ReaderPanel.vue'));

const reader = useReader();
const status = useRead('campaign.status');
const scene = useRead('scenes.get');
</script>

<template>
  <div v-if="status && scene" class="run" :class="{ reading: reader.open }">
    <component :is="screensOf(status.game.id).spotlight ?? SpotlightPanel" :scene="scene" />
    <section :key="scene.id" class="stack scroll stage" aria-label="Stage">
      <component :is="screensOf(status.game.id).stage" :scene="scene" />
    </section>
    <div v-if="reader.open" class="pages"><ReaderPanel /></div>
    <div class="stack side">
      <DemoHint v-if="!reader.open" :campaign="status.id" />
      <CampaignClocks class="panel clocks" :scene="scene.id" />
      <LogPanel class="log" />
    </div>
  </div>
</template>

<style scoped>
.run {
  display: grid;
  grid-template: 'queue stage log' minmax(0, 1fr) / clamp(214px, 19.5%, 300px) minmax(0, 1fr) clamp(
      260px,
      24.3%,
      420px
    );
  gap: var(--gap);
}

.run > :first-child {
  grid-area: queue;
}

.pages {
  display: grid;
  grid-area: reader;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}

.run > .stage {
  grid-area: stage;
  container: stage / inline-size;
}

.side {
  grid-area: log;
  container: log / size;
}

.log {
  flex: 1;
}

/*
 * The reader covers nothing, so that every key of play shows what it does. It opens after the stage, so that
 * the queue, the stage and the log keep their order. How much it gets depends on the room.
 */
.reading {
  grid-template-areas: 'queue stage log' 'queue reader log';
  grid-template-rows: minmax(0, 2fr) minmax(0, 3fr);
}

/* The stage keeps its whole height, which a fight needs. The clocks and the log lie side by side. */
@media (1240px <= width < 1760px) {
  .reading {
    grid-template:
      'queue stage reader' minmax(0, 1fr)
      'queue stage log' clamp(var(--least-log, 220px), 30%, 380px)
      / 214px minmax(420px, 1fr) minmax(0, 1.33fr);
  }

  /* The odds of dice that are being typed need more room than the lines do. */
  .reading:has(.composer > .reading) {
    --least-log: 340px;
  }

  .reading > .side {
    flex-direction: row;
  }

  .reading > .side > .clocks {
    flex: 1;
    max-height: none;
  }
}

@media (width >= 1760px) {
  .reading {
    grid-template: 'queue stage reader log' minmax(0, 1fr) / 240px minmax(0, 1fr) minmax(0, 1.2fr) 310px;
  }
}

/* Zoomed in, the reader and the stage have the width to themselves, and the page scrolls down to the rest. */
@media (width < 900px) {
  .run {
    grid-template: 'stage stage' auto 'queue log' 460px / minmax(0, 2fr) minmax(0, 3fr);
  }

  .reading {
    grid-template-areas: 'reader reader' 'stage stage' 'queue log';
    grid-template-rows: 480px auto 460px;
  }

  .run > .stage {
    min-height: 480px;
  }
}
</style>
