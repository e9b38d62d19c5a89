<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { numberFrom } from '#shared/words';

/** A number for the next roll. Left blank, it is the `usual` one. Mistyped, it is NaN, which is refused. */
defineProps<{ label: string; usual?: number | string; bare?: boolean; hint?: string }>();
const value = defineModel<number | undefined>({ required: true });

const text = ref('');
const typed = () => (text.value.trim() === '' ? undefined : (numberFrom(text.value) ?? NaN));
const wrong = computed(() => Number.isNaN(typed()));
watch(
  value,
  (now) => {
    if (!Object.is(now, typed())) text.value = now?.toLocaleString('en') ?? '';
  },
  { immediate: true },
);
</script>

<template>
  <label class="row joined">
    <span :class="bare ? 'unseen' : 'muted small figures'">{{ label }}</span>
    <input
      v-model="text"
      class="input slim fit figures"
      inputmode="decimal"
      autocomplete="off"
      :placeholder="usual?.toLocaleString('en')"
      :aria-invalid="wrong"
      :title="wrong ? 'Type a number, or leave it blank' : (hint ?? label)"
      @input="value = typed()"
      @focus="($event.target as HTMLInputElement).select()"
    />
  </label>
</template>

<style scoped>
input {
  text-align: center;
}
</style>
