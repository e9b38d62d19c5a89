<script setup lang="ts">
import { Eye, EyeOff } from '@lucide/vue';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { offerKeys } from '../../core/actions';
import { inTurn } from '../../core/client';
import { leaveField } from '../../core/focus';
import { useToasts } from '../../core/toasts';
import { useView } from '../../core/view';
import IconButton from '../../ui/IconButton.vue';

/** Enter leaves the field and goes on to the table, where it tosses. */
const props = defineProps<{ difficulty: number | null; hidden: boolean }>();
const emit = defineEmits<{ set: [changes: { difficulty?: number | null; hideDifficulty?: boolean }] }>();
const [view, box] = [useView(), useTemplateRef<HTMLInputElement>('box')];

const text = ref('');
const digits = computed(() => text.value.normalize('NFKC').trim());
const valid = computed(() => /^\d{0,3}$/.test(digits.value));
/** With the players looking, a hidden difficulty can be typed but not read. */
const masked = computed(() => view.secretsHidden && props.hidden);
const showSaved = () => (text.value = masked.value ? '' : String(props.difficulty ?? ''));
watch(masked, showSaved);
// The answer to the first digit must not wipe out the second.
watch(
  () => props.difficulty,
  () => document.activeElement !== box.value && showSaved(),
  { immediate: true },
);

function typed() {
  if (valid.value) emit('set', { difficulty: digits.value ? Number(digits.value) : null });
  else useToasts().show('A difficulty is a whole number, such as 8. Leave it empty for none.', 'trouble');
}

offerKeys(() => [{ label: 'Set the difficulty', keys: 'D', run: () => box.value?.select() }]);
</script>

<template>
  <span class="row joined">
    <label class="row keyed-box">
      <input
        ref="box"
        v-model="text"
        class="input slim"
        :type="masked ? 'password' : 'text'"
        autocomplete="off"
        inputmode="numeric"
        aria-label="Difficulty"
        :placeholder="masked ? '••' : 'none'"
        :aria-invalid="!valid"
        @input="typed"
        @blur="(valid && !masked) || showSaved()"
        @keydown.enter="valid && leaveField()"
      />
      <kbd class="muted" aria-hidden="true">D</kbd>
    </label>
    <IconButton
      v-if="!masked"
      :icon="hidden ? EyeOff : Eye"
      label="Hide the difficulty from the players"
      :pressed="hidden ? 'true' : 'false'"
      @click="inTurn(() => emit('set', { hideDifficulty: !props.hidden }))"
    />
    <span v-if="hidden" class="secret small">hidden</span>
  </span>
</template>

<style scoped>
input {
  width: 74px;
}
</style>
