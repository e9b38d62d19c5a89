<script setup lang="ts">
import { computed } from 'vue';
import type { SceneView } from '#shared/table/scenes';
import StageCast from '../../table/cast/StageCast.vue';
import StageHeading from '../../table/scenes/StageHeading.vue';
import StageShelves from '../../table/scenes/StageShelves.vue';
import PoolBar from './controls/PoolBar.vue';
import { useCreatures } from './creatures';
import CreatureSummary from './CreatureSummary.vue';
import ActionPanel from './forms/ActionPanel.vue';
import WaitingList from './waiting/WaitingList.vue';

defineProps<{ scene: SceneView }>();
const creatures = useCreatures();

/** While the stage has room for this many rows, each member of a pack gets one. */
const ROOM = 10;
const roomy = computed(
  () =>
    creatures.all.length + creatures.packs.length <= ROOM &&
    creatures.packs.every(({ id }) => creatures.inSlot(id).length <= ROOM / 2 + 1),
);
const membersOf = (id: string) => creatures.inSlot(id).filter(creatures.isOpen);
</script>

<template>
  <StageHeading :scene="scene" />
  <ActionPanel v-if="creatures.all.length > 0" />
  <WaitingList />
  <StageCast class="creatures" :scene="scene">
    <template #summary="{ who }">
      <div v-if="who.kind === 'group' && roomy" class="members">
        <!-- By place, since a nameless head gets a new id with its first change. -->
        <div v-for="(one, at) in membersOf(who.id)" :key="at" class="row">
          <bdi class="clip grow">{{ one.name }}</bdi>
          <span v-if="one.secret && !who.concealed" class="secret small figures">hidden</span>
          <CreatureSummary :who="one" />
        </div>
      </div>
      <span v-else-if="who.kind === 'group'" class="pack">
        <PoolBar
          v-for="one in membersOf(who.id)"
          :key="one.id"
          pool="blood"
          :of="one.pools.blood"
          :name="one.name"
        />
      </span>
      <span v-else class="alone">
        <CreatureSummary v-for="one in creatures.behind(who.id)" :key="one.id" :who="one" />
      </span>
    </template>
  </StageCast>
  <StageShelves :class="{ crowded: !roomy }" :scene="scene" />
</template>

<style scoped>
/* A pack is taller than the other rows, so the two columns are balanced by height. */
.creatures.creatures > :deep(ul) {
  display: block;
  columns: 265px 2;
  column-gap: var(--gap);
}

.creatures > :deep(ul > li) {
  flex-wrap: wrap;
  row-gap: 0;
  margin-bottom: 5px;
  break-inside: avoid;
}

.alone {
  display: contents;
}

.members {
  width: 100%;
  padding-left: 29px;
}

.members > .row {
  height: 33px;
  border-top: 1px solid var(--line);
}

.pack {
  display: grid;
  flex: none;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  grid-template-rows: repeat(4, auto);
  gap: 2px 3px;
  width: 62px;
  --bar: 4px;
}

/* A full stage needs the room that an empty shelf's explanation would take. */
.crowded :deep(section > p) {
  display: none;
}
</style>
