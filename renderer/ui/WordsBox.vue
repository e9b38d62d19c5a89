<script setup lang="ts">
import { MAX_NAME } from '#shared/limits';
import { hasSecrets } from '#shared/text/secrets';
import { leaveField } from '../core/focus';
import { useView } from '../core/view';

/** Words that are yet to be sent. While secrets are hidden, a secret can be typed here but not read. */
const { limit = MAX_NAME } = defineProps<{ label: string; hint?: string; limit?: number }>();
const words = defineModel<string>({ required: true });
const view = useView();

/** Outside a form, Enter gives the keys back to the table. */
function entered(event: KeyboardEvent) {
  if ((event.target as HTMLInputElement).form) return;
  event.preventDefault();
  leaveField();
}
</script>

<template>
  <input
    v-model="words"
    :type="view.secretsHidden && hasSecrets(words) ? 'password' : 'text'"
    class="input"
    dir="auto"
    autocomplete="off"
    :maxlength="limit"
    :aria-label="label"
    :placeholder="hint"
    @keydown.enter="entered"
  />
</template>
