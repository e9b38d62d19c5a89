<script setup lang="ts">
import { ChevronDown, ChevronRight } from '@lucide/vue';
import { ref } from 'vue';
import type { Printable } from '#shared/print';
import IconButton from '../ui/IconButton.vue';

/** One kind of page, with a tick for all of it that opens to a tick for each. */
const props = defineProps<{ printable: Printable; startOpen: boolean }>();
const ids = defineModel<string[]>({ required: true });
const opened = ref(props.startOpen);

const tickAll = () =>
  (ids.value =
    ids.value.length === props.printable.items.length ? [] : props.printable.items.map(({ id }) => id));
</script>

<template>
  <div role="group" :aria-label="printable.title">
    <div class="row kind">
      <label class="check grow" :class="{ muted: printable.items.length === 0 }">
        <input
          type="checkbox"
          :disabled="printable.items.length === 0"
          :checked="ids.length > 0"
          :indeterminate="ids.length > 0 && ids.length < printable.items.length"
          @change="tickAll"
        />
        <b class="clip">{{ printable.title }}</b>
      </label>
      <span class="muted small figures">{{
        printable.items.length > 0 ? `${ids.length} of ${printable.items.length}` : 'none'
      }}</span>
      <IconButton
        :icon="opened ? ChevronDown : ChevronRight"
        :label="`Choose among ${printable.title}`"
        :disabled="printable.items.length === 0"
        @click="opened = !opened"
      />
    </div>
    <label v-for="item in opened ? printable.items : []" :key="item.id" class="check item">
      <input v-model="ids" type="checkbox" :value="item.id" /> <bdi class="clip">{{ item.name }}</bdi>
    </label>
  </div>
</template>

<style scoped>
.kind {
  gap: 2px;
  min-height: 30px;
  border-top: 1px solid var(--line);
}

b {
  font-weight: 600;
}

.item {
  padding-left: 24px;
}
</style>
