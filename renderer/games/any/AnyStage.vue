<script setup lang="ts">
import type { SceneView } from '#shared/table/scenes';
import CardTableau from '../../table/cards/CardTableau.vue';
import StageCast from '../../table/cast/StageCast.vue';
import StageHeading from '../../table/scenes/StageHeading.vue';
import StageShelves from '../../table/scenes/StageShelves.vue';

defineProps<{ scene: SceneView }>();
</script>

<template>
  <StageHeading :scene="scene" />
  <CardTableau :scene="scene.id" />
  <StageCast :scene="scene" />
  <StageShelves :scene="scene" />
</template>
