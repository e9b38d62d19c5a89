<script setup lang="ts">
import { computed } from 'vue';
import type { SceneView } from '#shared/table/scenes';
import { useView } from '../../core/view';
import StageCast from '../../table/cast/StageCast.vue';
import StageHeading from '../../table/scenes/StageHeading.vue';
import StageSections from '../../table/scenes/StageSections.vue';
import CreatureRow from './CreatureRow.vue';
import { useCreatures } from './creatures';
import ActionPanel from './forms/ActionPanel.vue';
import WaitingList from './waiting/WaitingList.vue';

defineProps<{ scene: SceneView }>();
const [creatures, view] = [useCreatures(), useView()];

/** While the stage has room for this many rows, each member of a pack gets one. */
const ROOM = 10;
const roomy = computed(
  () =>
    creatures.all.length + creatures.packs.length <= ROOM &&
    creatures.packs.every(({ id }) => creatures.inSlot(id).length <= ROOM / 2 + 1),
);
</script>

<template>
  <StageHeading :scene="scene" />
  <ActionPanel v-if="creatures.all.length > 0" />
  <WaitingList />
  <StageCast class="creatures" :scene="scene">
    <template #summary="{ who, sheet }">
      <template v-if="who.kind === 'group' && roomy && !view.secretsHidden">
        <!-- By place, since a nameless head gets a new id with its first change. -->
        <div
          v-for="(one, at) in sheet?.members.filter(({ id }) => creatures.find(id)?.slot === who.id)"
          :key="at"
          class="member"
        >
          <span class="row">
            <bdi class="clip">{{ one.name }}</bdi>
            <span v-if="creatures.find(one.id)?.secret && !who.concealed" class="secret small">hidden</span>
          </span>
          <CreatureRow :sheet="one" />
        </div>
      </template>
      <CreatureRow v-else-if="sheet" :sheet="sheet" />
    </template>
  </StageCast>
  <StageSections :scene="scene" :crowded="!roomy" />
</template>

<style scoped>
/* A pack is taller than the other rows, so the two columns are balanced by height. */
.creatures.creatures > :deep(ul) {
  display: block;
  columns: 320px 2;
  column-gap: var(--gap);
}

.creatures > :deep(ul > li),
.member {
  --indent: 29px;

  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  row-gap: 0;
  margin-bottom: 5px;
  break-inside: avoid;
}

.member {
  --indent: 0;

  grid-column: 1 / -1;
  margin: 0 0 0 29px;
  border-top: 1px solid var(--line);
}

.creatures > :deep(ul > li > button),
.member > .row:first-child {
  grid-area: 1 / 1;
}

/* The name moves up, and the conditions lie under it. */
.creatures :deep(:has(> .conditions) > :first-child) {
  align-items: start;
  align-self: stretch;
  height: auto;
  padding-top: 1px;
}
</style>
