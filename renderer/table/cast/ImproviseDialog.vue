<script setup lang="ts">
import { Plus, WandSparkles } from '@lucide/vue';
import { computed } from 'vue';
import type { NpcPart } from '#shared/table/lists';
import { act, useRead } from '../../core/client';
import { useView } from '../../core/view';
import ModalDialog from '../../ui/ModalDialog.vue';
import PickerPopover from '../../ui/PickerPopover.vue';
import RemovableChip from '../../ui/RemovableChip.vue';
import { listChoices } from '../lists/find';

/** The lists that an improvised NPC is drawn from. */
const emit = defineEmits<{ close: [] }>();
const [view, lists] = [useView(), useRead('lists.index')];

const PARTS: { part: NpcPart; title: string; how: string }[] = [
  { part: 'name', title: 'Name', how: 'from one of these lists, at random' },
  { part: 'description', title: 'What the players see', how: 'a line from each' },
  { part: 'secret', title: 'GM secret', how: 'a line from each' },
];
const parts = computed(() =>
  PARTS.map((one) => ({ ...one, used: lists.value?.filter(({ npcPart }) => npcPart === one.part) ?? [] })),
);

const use = (id: string, npcPart: NpcPart | null) => act('lists.update', { id, npcPart });

function improvise() {
  void act('cast.improvise', {});
  emit('close');
}
</script>

<template>
  <ModalDialog title="Lists for improvised NPCs" :width="540" @close="emit('close')">
    <p v-if="view.secretsHidden" class="muted">Your lists are hidden. H shows them.</p>
    <template v-else>
      <section v-for="{ part, title, how, used } in parts" :key="part" class="field" :aria-label="title">
        <p><b>{{ title }}</b> <span class="muted small">{{ how }}</span></p>
        <div class="row wrap">
          <RemovableChip
            v-for="{ id, name } in used"
            :key="id"
            :label="`Stop using ${name}`"
            @remove="use(id, null)"
          >
            <a :href="`#/lists/${id}`" title="Edit this list" @click="emit('close')"><bdi>{{ name }}</bdi></a>
          </RemovableChip>
          <PickerPopover
            label="One of your lists"
            :choices="
              (text) => listChoices(text, ({ id }) => use(id, part), { except: used.map(({ id }) => id) })
            "
            none="No other list has that name."
          >
            <button class="button small quiet"><Plus /> List</button>
          </PickerPopover>
        </div>
      </section>
      <div class="row wrap">
        <button class="button strong" @click="improvise"><WandSparkles /> Improvise an NPC</button>
        <button
          v-if="lists && parts.some(({ used }) => used.length === 0)"
          class="button"
          @click="act('cast.addStarterLists', {})"
        >
          <Plus /> Add our lists where there are none
        </button>
      </div>
    </template>
  </ModalDialog>
</template>
