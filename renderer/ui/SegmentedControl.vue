<script setup lang="ts" generic="Value extends string | number">
import { useId } from 'vue';

defineProps<{
  label: string;
  options: readonly (readonly [value: Value, label: string, ...unknown[]])[];
  /** What a screen reader calls an option, where the slot adds to it. */
  spoken?: (value: Value) => string;
}>();
defineSlots<{ default?(props: { value: Value }): unknown }>();
const chosen = defineModel<Value>({ required: true });
/**
 * `pointed` is emitted when the choice was made with the pointer. With the arrow keys, the GM may still be on
 * the way to another choice.
 */
defineEmits<{ pointed: [] }>();
const name = useId();
</script>

<template>
  <div class="segments" role="radiogroup" :aria-label="label">
    <label v-for="[value, text] in options" :key="value">
      <input
        type="radio"
        :name="name"
        :aria-label="spoken?.(value)"
        :checked="value === chosen"
        @click="$event.detail > 0 && $emit('pointed')"
        @change="chosen = value"
      />
      {{ text }}<slot :value="value" />
    </label>
  </div>
</template>

<style scoped>
.segments {
  display: flex;
  flex: none;
  padding: 2px;
  border-radius: 8px;
  background: var(--bg);
}

.wrap {
  flex: 0 1 auto;
  flex-wrap: wrap;
}

label {
  position: relative;
  flex: auto;
  padding: 5px 9px;
  border-radius: 6px;
  color: var(--muted);
  font-size: 12px;
  text-align: center;
  white-space: nowrap;
}

input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  border-radius: inherit;
  appearance: none;
  cursor: pointer;
}

label:has(:checked) {
  background: var(--raised);
  box-shadow: inset 0 0 0 1px var(--line);
  color: var(--text);
  font-weight: 600;
}
</style>
