<script setup lang="ts">
import { Archive, ArchiveRestore, Copy, ImageOff, ImagePlus, LogIn, Trash2, Users } from '@lucide/vue';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import type { CastEntry } from '#shared/table/cast';
import { act, useRead } from '../../core/client';
import type { Direct } from '../../core/edited-only';
import { goUnlessMoved } from '../../core/go-to';
import type { Choice } from '../../core/menu';
import { pickFiles } from '../../files/reading';
import DropMenu from '../../ui/DropMenu.vue';
import EditableText from '../../ui/EditableText.vue';
import PickerPopover from '../../ui/PickerPopover.vue';
import RecordHeading from '../../ui/RecordHeading.vue';
import SegmentedControl from '../../ui/SegmentedControl.vue';
import { ticked } from '../../ui/ticked';
import MentionedIn from '../notes/MentionedIn.vue';
import { useStage } from '../stage';
import CastAvatar from './CastAvatar.vue';
import CastCard from './CastCard.vue';
import { setPortrait } from './portrait';
import { ROLE_OPTIONS } from './roles';

const props = defineProps<{ who: CastEntry }>();
const [router, stage] = [useRouter(), useStage()];
const { id } = props.who;

const update = (changes: Omit<Direct<'cast.update'>, 'id'>) => act('cast.update', { id, ...changes });
const goTo = (other?: { id: string }) => other && router.push({ name: 'cast', params: { id: other.id } });
const group = useRead('cast.get', () => (props.who.group ? { id: props.who.group } : null));
const onStage = computed(() => stage.spotlight?.order.includes(id));

const choosePortrait = async () => setPortrait(id, (await pickFiles('image/*'))[0]);

function copies(name: string): Promise<Choice[]> {
  const copy = () => {
    const go = goUnlessMoved(router);
    return act('cast.duplicate', { id, name: name || undefined }, (made) => go(`/cast/${made.id}`));
  };
  return Promise.resolve([
    { label: name ? 'Copy as' : 'Make a numbered copy', hint: name, icon: Copy, run: copy },
  ]);
}

const menu = computed(() => [
  props.who.portrait !== null && {
    label: 'Take the portrait off',
    icon: ImageOff,
    run: () => act('cast.setPortrait', { id, base64: null }),
  },
  props.who.archived
    ? { label: 'Bring back', icon: ArchiveRestore, run: () => update({ archived: false }) }
    : { label: 'Archive', icon: Archive, run: () => update({ archived: true }) },
  { label: 'Remove', icon: Trash2, run: () => act('cast.remove', { id }) },
]);
</script>

<template>
  <div class="row top">
    <button
      class="portrait hoverable"
      aria-label="Choose a portrait"
      title="Choose a portrait, or drop one here"
      @click="choosePortrait"
      @drop.prevent="setPortrait(id, $event.dataTransfer?.files[0])"
    >
      <CastAvatar :who="who" :size="84" />
      <span class="button icon badge"><ImagePlus /></span>
    </button>
    <div class="stack grow about">
      <RecordHeading :record="who" :rename="(name) => update({ name })">
        <span v-if="onStage" class="chip now">On stage</span>
        <button v-else-if="who.archived" class="button" @click="update({ archived: false })">
          <ArchiveRestore /> Bring back
        </button>
        <button v-else class="button" @click="act('spotlight.join', { id })"><LogIn /> Bring on stage</button>
        <PickerPopover label="A new name, or Guard x2" :choices="copies">
          <button class="button"><Copy /> Duplicate</button>
        </PickerPopover>
        <DropMenu :items="menu" label="More" />
      </RecordHeading>
      <div class="row wrap facts">
        <button v-if="who.group" class="button small" @click="goTo(group)">
          <Users /> Member of {{ group?.name }}
        </button>
        <SegmentedControl
          v-else-if="who.members.length === 0"
          :model-value="who.kind"
          label="Kind"
          :options="ROLE_OPTIONS"
          @update:model-value="update({ kind: $event })"
        />
        <label v-if="who.kind === 'pc'" class="row">
          <span class="muted figures">Played by</span>
          <EditableText
            class="player"
            :value="who.player"
            label="Played by"
            :save="(player) => update({ player })"
            boxed
          />
        </label>
        <label v-if="who.kind === 'pc' && !who.archived" class="check" title="Until the session ends">
          <input
            type="checkbox"
            :checked="stage.isAbsent(id)"
            @change="act('spotlight.absent', { id, absent: ticked($event) })"
          />
          Absent tonight
        </label>
        <label class="check">
          <input type="checkbox" :checked="who.hidden" @change="update({ hidden: ticked($event) })" /> Hidden
          from the players
        </label>
      </div>
    </div>
  </div>
  <CastCard class="card" :who="who" />
  <MentionedIn :id="who.id" />
</template>

<style scoped>
.top {
  gap: 18px;
  padding-bottom: 16px;
  border-bottom: 1px solid var(--line);
}

.portrait {
  position: relative;
  flex: none;
}

.badge {
  position: absolute;
  right: -4px;
  bottom: -4px;
}

.about {
  gap: 8px;
}

.row.facts {
  gap: 6px 18px;
}

.player {
  width: 160px;
}

.card {
  --prose-height: 120px;
}
</style>
