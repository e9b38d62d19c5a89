<script setup lang="ts">
import type { Ruleset } from '#shared/games/any/ruleset';
import type { SceneView } from '#shared/table/scenes';
import FightBar from './FightBar.vue';
import FightRoster from './FightRoster.vue';
import { providePlay } from './play';
import RollBox from './RollBox.vue';
import StatBlock from './StatBlock.vue';
import WaitingBox from './WaitingBox.vue';

/** Run under a ruleset: whoever is on and what they do, over everyone in the scene. */
const props = defineProps<{ ruleset: Ruleset; scene: SceneView }>();
const play = providePlay(() => props.ruleset);
</script>

<template>
  <section class="panel stack play" aria-label="Whoever is on">
    <StatBlock><FightBar /></StatBlock>
    <WaitingBox v-if="play.board?.waiting" :key="play.board.waiting.kind" :waiting="play.board.waiting" />
    <RollBox v-else-if="play.deed" :deed="play.deed" />
  </section>
  <FightRoster :scene="scene" />
</template>
