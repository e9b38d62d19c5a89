<script setup lang="ts">
import { Crosshair, EyeOff, ScrollText } from '@lucide/vue';
import { computed } from 'vue';
import type { Fighter } from '#shared/games/any/views';
import { act } from '../../../core/client';
import { leaveField } from '../../../core/focus';
import { useToasts } from '../../../core/toasts';
import ClippedName from '../../../ui/ClippedName.vue';
import IconButton from '../../../ui/IconButton.vue';
import { usePlay } from './play';

/** One of those in the scene. A click makes them the target, and their figure takes `-4` or `+4`. */
const props = defineProps<{ who: Fighter }>();
defineEmits<{ open: [] }>();
const [play, toasts] = [usePlay(), useToasts()];

const isTarget = computed(() => play.target?.id === props.who.id);
const isMarked = computed(() => play.marked.includes(props.who.id));
/** The roster is one stop for Tab, and the arrows move within it. */
const stop = computed(() => (isTarget.value ? 0 : -1));
const conditions = computed(() => props.who.conditions.map(({ name }) => name).join(', '));
const lasting = computed(() =>
  props.who.conditions.map(({ name, until }) => [name, until].filter(Boolean).join(': ')).join('\n'),
);

function clicked({ shiftKey, ctrlKey, metaKey }: MouseEvent) {
  if (shiftKey || ctrlKey || metaKey) play.toggleMark(props.who.id);
  else play.aimAt(props.who.id);
}

const empty = ({ target }: Event) => ((target as HTMLInputElement).value = '');

function entered({ target }: Event) {
  const typed = (target as HTMLInputElement).value.replace(/\s/g, '').replace(/[−–]/, '-');
  if (/^[-+]\d{1,5}$/.test(typed)) {
    const ids = isMarked.value ? play.chosen.map(({ id }) => id) : [props.who.id];
    void act('fight.harm', { ids, by: Number(typed) }, () => ids.length > 1 && (play.marked = []));
  } else if (typed !== '') {
    toasts.show('Type -4 to deal 4 damage, or +4 to heal 4.', 'trouble');
    return;
  }
  leaveField();
}
</script>

<template>
  <li
    class="row hoverable fighter"
    :class="{ lit: play.actor?.id === who.id, target: isTarget, out: who.status?.out }"
    :data-id="who.id"
  >
    <input
      type="checkbox"
      class="mark"
      tabindex="-1"
      :checked="isMarked"
      :aria-label="`Mark ${who.name}`"
      @change="play.toggleMark(who.id)"
    />
    <button
      class="grow aim"
      :tabindex="stop"
      :aria-pressed="isTarget"
      data-repeats
      @click="clicked"
      @dblclick="$emit('open')"
    >
      <span class="row line">
        <ClippedName class="title name" :name="who.name" />
        <span v-if="who.heads !== undefined" class="muted small figures" title="Those with no name"
          >× {{ who.heads }}</span
        >
        <span v-if="who.concealed" class="row secret" title="Hidden from the players"
          ><EyeOff /><span class="unseen">hidden</span></span
        >
        <Crosshair v-if="isTarget" class="mixed" />
      </span>
      <span class="clip tiny state" :title="lasting">
        <b v-if="who.status && (who.status.out || !who.track)" :class="who.status.tone"
          >{{ who.status.text }}&nbsp;</b
        >
        <span v-else-if="who.track && !who.track.isFirst" class="muted">on {{ who.track.name }}&nbsp;</span>
        <bdi class="bad">{{ conditions }}</bdi>
      </span>
    </button>
    <IconButton
      class="on-hover sheet"
      :icon="ScrollText"
      v-bind="{ tabindex: stop }"
      :label="`Sheet of ${who.name}`"
      @click="$emit('open')"
    />
    <span v-if="play.canAttack" class="figures track">
      <input
        class="amount"
        :tabindex="stop"
        autocomplete="off"
        :aria-label="`Damage or healing for ${who.name}`"
        :title="`${who.track ? `${who.track.name} ${who.track.value} of ${who.track.capacity}. ` : ''}Type -4 or +4`"
        :placeholder="who.track ? `${who.track.value}/${who.track.capacity}` : '−/+'"
        @keydown.enter.prevent="entered"
        @keydown.up.down.stop
        @blur="empty"
      />
      <span v-if="who.track" class="meter" aria-hidden="true"
        ><i
          :class="who.status?.tone ?? 'good'"
          :style="{ width: `${(100 * who.track.value) / (who.track.capacity || 1)}%` }"
      /></span>
    </span>
  </li>
</template>

<style scoped>
.fighter {
  gap: 5px;
  height: 34px;
  padding: 0 4px 0 5px;
  border: 1px solid transparent;
  border-radius: 7px;
}

.fighter:hover,
.target {
  background: var(--raised);
}

.target {
  border-color: var(--mixed);
}

.mark {
  flex: none;
  margin: 0;
  accent-color: var(--mixed);
}

.aim {
  display: grid;
  align-content: center;
  height: 100%;
}

.line {
  gap: 4px;
  line-height: 17px;
}

.line .lucide {
  width: 13px;
  height: 13px;
}

.name {
  font-size: 14px;
}

.out .name {
  color: var(--muted);
  font-weight: 500;
}

.state {
  line-height: 13px;
}

/* It takes room only while it shows, so that names are not cut for it. */
.fighter:not(:hover) .sheet:not(:focus-visible) {
  width: 0;
  margin-left: -5px;
  overflow: hidden;
  border: 0;
}

.track {
  display: grid;
  width: 54px;
}

.amount {
  width: 100%;
  height: 22px;
  padding: 0;
  border: 0;
  border-radius: 5px;
  background: none;
  font-size: 13px;
  text-align: center;
}

.amount::placeholder {
  color: var(--text);
  font-weight: 600;
}

.amount:is(:hover, :focus) {
  background: var(--bg);
}

.amount:focus::placeholder {
  color: var(--muted);
}

.meter {
  height: 4px;
  overflow: hidden;
  border-radius: 2px;
  background: var(--line);
}

.meter > i {
  display: block;
  height: 100%;
  background: currentColor;
}
</style>
