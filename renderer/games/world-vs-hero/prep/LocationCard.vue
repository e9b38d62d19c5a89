<script setup lang="ts">
import { Pencil, Printer, X } from '@lucide/vue';
import { computed } from 'vue';
import type { LocationView } from '#shared/games/world-vs-hero/views';
import { act } from '../../../app/client';
import EditableText from '../../../ui/EditableText.vue';
import IconButton from '../../../ui/IconButton.vue';
import SlotField from '../SlotField.vue';

const props = defineProps<{ adventure: string; location: LocationView }>();
const where = { id: props.adventure, list: props.location.id };
const slots = computed(() => props.location.entries.filter(({ slot }) => slot));
</script>

<template>
  <article class="field" :aria-label="location.name">
    <div class="row">
      <h3 class="clip">
        <a :href="`#/lists/${location.id}`">{{ location.name }}</a>
      </h3>
      <span v-if="location.recurring" class="chip">Recurring</span>
      <span class="muted small grow">{{ location.visited ? 'Visited' : '' }}</span>
      <a class="button small quiet" :href="`#/lists/${location.id}`"><Pencil /> Conflict List</a>
      <a
        class="button small quiet"
        :href="`#/print/lists/${location.id}${location.recurring ? `-${adventure}` : ''}`"
        ><Printer /> Print</a
      >
      <label class="row muted small figures">
        World Player
        <EditableText
          class="player"
          :value="location.owner"
          label="World Player"
          placeholder="If there are several"
          :save="(owner) => act('world-vs-hero.setOwner', { ...where, owner })"
          boxed
        />
      </label>
      <IconButton
        :icon="X"
        :label="`Take ${location.name} out of the adventure`"
        @click="act('world-vs-hero.exclude', { id: adventure, part: location.id })"
      />
    </div>
    <SlotField
      v-for="entry in slots"
      :key="entry.key"
      :adventure="adventure"
      :list="location.id"
      :entry="entry"
    />
  </article>
</template>
