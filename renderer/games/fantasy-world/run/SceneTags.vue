<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { STEADING_TAGS } from '#shared/games/fantasy-world/guide/steadings';
import { bracketed } from '#shared/games/fantasy-world/terms';
import { capital } from '#shared/words';
import { editing } from '../../../core/edits';
import TagsEditor from '../../../table/cast/TagsEditor.vue';
import { asOptions } from '../../../ui/options';
import PopOver from '../../../ui/PopOver.vue';
import ToggleChips from '../../../ui/ToggleChips.vue';

/** The Tags of the scene, with those for a Steading to pick from. */
defineProps<{ tags: string[] }>();
const place = editing('fantasy-world.setScene', {}).at('tags');
const kinds = STEADING_TAGS.filter((kind) => kind.tags.length > 0);
</script>

<template>
  <PopOver :width="520">
    <template #trigger>
      <button class="button small quiet tags" title="The scene’s Tags">
        <bdi v-if="tags.length > 0" class="clip fw-tags">{{ bracketed(tags) }}</bdi>
        <template v-else><Plus /> Tag the scene</template>
      </button>
    </template>
    <div class="stack tight padded">
      <TagsEditor :tags="tags" :place="place" />
      <h3 class="eyebrow">If it is a Steading</h3>
      <div
        v-for="kind in kinds"
        :key="kind.id"
        class="row wrap tight"
        role="group"
        :aria-label="kind.title"
        :title="kind.text"
      >
        <span class="small muted kind">{{ capital(kind.id) }}</span>
        <ToggleChips :options="asOptions(kind.tags)" :picked="tags" @toggle="place.toggle($event)" />
      </div>
    </div>
  </PopOver>
</template>

<style scoped>
.tags bdi {
  padding-right: 2px;
}

.tags {
  flex: 1 1 120px;
  justify-content: start;
  max-width: max-content;
  min-width: 0;
  margin: 0 auto 0 -8px;
}

.kind {
  width: 68px;
}
</style>
