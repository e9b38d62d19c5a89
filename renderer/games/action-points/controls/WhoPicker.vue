<script setup lang="ts">
import { ChevronDown } from '@lucide/vue';
import { computed } from 'vue';
import type { Place } from '../../../core/edits';
import { runOnceClosed } from '../../../core/menu';
import { following } from '../../../ui/options';
import PopOver from '../../../ui/PopOver.vue';
import { ticked } from '../../../ui/ticked';
import { useCreatures } from '../creatures';

/** Picks one creature or pack by its name, or several by their boxes. */
const props = defineProps<{
  label: string;
  ids: string[];
  none?: string;
  hint?: string;
  except?: string;
  /** Where the picks are stored, a tick changes only its own. */
  place?: Place<string[]>;
}>();
const emit = defineEmits<{ pick: [ids: string[]] }>();
const shown = defineModel<boolean>('open', { default: false });
const creatures = useCreatures();

const rows = computed(() =>
  [...Map.groupBy(creatures.all, ({ slot }) => slot)]
    .flatMap(([slot, some]) => [
      ...(creatures.isPack(slot) ? [{ id: slot, name: creatures.nameOf(slot), member: false }] : []),
      ...some.map(({ id, name }) => ({ id, name, member: id !== slot })),
    ])
    .filter(({ id }) => id !== props.except),
);
const picked = computed(() => props.ids.flatMap(creatures.behind).map(({ id }) => id));
const has = (id: string) => creatures.behind(id).every((who) => picked.value.includes(who.id));

function toggle(id: string, on: boolean) {
  const some = creatures.behind(id).map((who) => who.id);
  const others = picked.value.filter((one) => !some.includes(one));
  if (props.place) void (on ? props.place.add(...some) : props.place.drop(...some));
  else emit('pick', on ? [...others, ...some] : others);
}

function only(ids: string[]) {
  shown.value = false;
  runOnceClosed({ label: props.label, run: () => emit('pick', ids) });
}

/** The arrows go from box to box, or from name to name. */
function step({ target, currentTarget }: KeyboardEvent, by: number) {
  const here = target as HTMLElement;
  const column = [...(currentTarget as HTMLElement).querySelectorAll<HTMLElement>(here.localName)];
  following(column, here, by)?.focus();
}

const summary = computed(() => {
  const names = props.ids.flatMap((id) => creatures.nameOf(id) ?? []);
  return names.length > 2 ? `${names[0] ?? ''} and ${names.length - 1} more` : names.join(' and ');
});
</script>

<template>
  <PopOver v-model="shown" :width="250">
    <template #trigger>
      <button type="button" class="button small name-sized" :title="label">
        <span class="unseen">{{ label }}: </span>
        <slot><bdi class="clip title">{{ summary || none }}</bdi><ChevronDown /></slot>
      </button>
    </template>
    <p class="muted small padded">{{ hint ?? `${label}: choose a name, or tick several.` }}</p>
    <ul @keydown.down.prevent="step($event, 1)" @keydown.up.prevent="step($event, -1)">
      <li v-if="creatures.party.length > 1 && !except">
        <button class="option" @click="only(creatures.party)">All the characters</button>
      </li>
      <li v-for="{ id, name, member } in rows" :key="id" class="row tight" :class="{ member }">
        <label class="check no-shrink padded">
          <input
            type="checkbox"
            :checked="has(id)"
            :aria-label="name"
            @change="toggle(id, ticked($event))"
            @keydown.enter.prevent="place ? (shown = false) : only(ids)"
        /></label>
        <button class="option clip" @click="only([id])">
          <bdi class="clip">{{ name }}</bdi>
        </button>
      </li>
    </ul>
  </PopOver>
</template>

<style scoped>
.member {
  padding-left: 16px;
}

.option {
  flex: 1;
  min-height: 28px;
}
</style>
