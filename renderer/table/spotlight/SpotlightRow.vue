<script setup lang="ts">
import { ArrowDown, ArrowUp, Check, Dices, Eye, EyeOff, LogOut, SkipForward } from '@lucide/vue';
import { computed } from 'vue';
import type { CastEntry } from '#shared/table/cast';
import { act } from '../../core/client';
import DropMenu from '../../ui/DropMenu.vue';
import { stopwatch } from '../../ui/format';
import CastAvatar from '../cast/CastAvatar.vue';
import RaisedHand from '../player/RaisedHand.vue';
import { useStage } from '../stage';
import { awayChoices } from './away';

const props = defineProps<{
  who: CastEntry;
  place: number;
  last: boolean;
  pick?: (who: CastEntry) => unknown;
}>();
const emit = defineEmits<{ nudge: [by: number] }>();
const stage = useStage();

const on = computed(() => stage.spotlight?.current === props.who.id);
const skipped = computed(() => stage.spotlight?.skipped.includes(props.who.id) ?? false);
const acted = computed(() => stage.spotlight?.acted.includes(props.who.id));

const waited = computed(() => stage.longWaitOf(props.who.id));

const menu = computed(() => {
  const { id, hidden } = props.who;
  return [
    {
      label: skipped.value ? 'Give the turn back' : on.value ? 'Skip this turn' : 'Skip their next turn',
      icon: SkipForward,
      run: () => act('spotlight.skip', { id, skipped: !skipped.value }),
    },
    {
      label: 'Roll as them',
      icon: Dices,
      keys: props.place < 9 ? String(props.place + 1) : undefined,
      run: () => (stage.pickedActor = id),
    },
    props.place > 0 && { label: 'Move up', icon: ArrowUp, keys: 'Alt ↑', run: () => emit('nudge', -1) },
    !props.last && { label: 'Move down', icon: ArrowDown, keys: 'Alt ↓', run: () => emit('nudge', 1) },
    {
      label: hidden ? 'Reveal to the players' : 'Hide from the players',
      icon: hidden ? Eye : EyeOff,
      run: () => act('cast.update', { id, hidden: !hidden }),
    },
    ...awayChoices(props.who),
    { label: 'Leave the scene', icon: LogOut, run: () => act('spotlight.leave', { id }) },
  ];
});
</script>

<template>
  <li
    class="row hoverable turn"
    :class="{ lit: on, over: (acted || skipped) && !on }"
    :aria-current="on"
    @keydown.alt.up.prevent="emit('nudge', -1)"
    @keydown.alt.down.prevent="emit('nudge', 1)"
  >
    <button
      class="row grow who"
      title="Give them the spotlight, or drag to reorder"
      @click="pick ? pick(who) : act('spotlight.jump', { id: who.id })"
    >
      <span class="muted figures place" aria-hidden="true">{{ place < 9 ? place + 1 : '' }}</span>
      <CastAvatar :who="who" :size="24" />
      <bdi class="clip grow name">{{ who.name }}</bdi>
      <span v-if="who.concealed" class="row secret small" title="Hidden from the players"
        ><EyeOff /><span class="unseen">hidden</span></span
      >
      <span class="row tight small figures">
        <slot name="state" :waited="waited">
          <span v-if="on" class="spot"
            >now {{ stage.timing?.running ? stopwatch(stage.timing.turn + stage.elapsed) : '' }}</span
          >
          <span v-else-if="skipped" class="muted">skipped</span>
          <span v-else-if="stage.spotlight?.next === who.id" :class="waited ? 'bad' : 'muted'"
            >next{{ waited && ` · ${waited}` }}</span
          >
          <span v-else-if="waited" class="bad" title="Has waited longest">waiting {{ waited }}</span>
          <span v-else-if="acted" class="row muted small"
            ><Check /><span class="unseen">has had a turn</span></span
          >
        </slot>
      </span>
    </button>
    <RaisedHand class="hand" :who="who" />
    <span class="tools on-hover"><DropMenu :items="menu" :label="`More for ${who.name}`" /></span>
    <div v-if="$slots.detail" class="small detail"><slot name="detail" /></div>
  </li>
</template>

<style scoped>
.turn {
  flex-wrap: wrap;
  row-gap: 0;
  position: relative;
  border: 1px solid transparent;
  border-radius: 9px;
}

.turn:hover {
  background: var(--raised);
}

.who {
  gap: 6px;
  height: var(--row-height, 32px);
  padding: 0 7px 0 4px;
  border-radius: inherit;
}

.who > .row {
  flex: none;
}

.hand {
  margin: 0 4px 0 -8px;
}

.detail {
  width: 100%;
  margin-top: -4px;
  padding: 0 7px 3px 48px;
}

.detail:empty {
  display: none;
}

.place {
  width: 8px;
  font-size: 10px;
  text-align: center;
}

.name {
  font-weight: 600;
}

.over .name {
  color: var(--muted);
  font-weight: 500;
}

/* It takes room only while it shows, so that names are not cut for it. */
.tools {
  flex: none;
  width: 0;
  margin-left: -8px;
  overflow: hidden;
}

.turn:is(:hover, :has(:focus-visible)) .tools,
.tools:has([data-state='open']) {
  width: 28px;
  opacity: 1;
}
</style>
