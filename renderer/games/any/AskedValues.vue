<script setup lang="ts">
import type { RollPreview } from '#shared/games/any/views';
import NumberCell from '../../ui/NumberCell.vue';

/** The values that a roll asks for. One that is not typed shows what stands in for it. */
const props = defineProps<{ asks: RollPreview['asks'] }>();
const values = defineModel<(number | null)[]>({ required: true });

function set(place: number, value: number | null) {
  values.value = props.asks.map((_, at) =>
    at === place ? value && Math.round(value) : (values.value[at] ?? null),
  );
  return Promise.resolve(true);
}
</script>

<template>
  <span
    v-for="({ name, value }, place) in asks"
    :key="name"
    class="row joined small suggests"
    :data-ask="place"
  >
    <span class="muted" aria-hidden="true">{{ name }}</span>
    <NumberCell
      :value="values[place] ?? null"
      :usual="value ?? undefined"
      :label="name"
      :save="(typed) => set(place, typed)"
      :clear="() => set(place, null)"
    />
  </span>
</template>
