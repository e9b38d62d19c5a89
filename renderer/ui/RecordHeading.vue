<script setup lang="ts">
import { computed } from 'vue';
import { useRoute } from 'vue-router';
import type { Named } from '#shared/records';
import EditableText from './EditableText.vue';

/** The name of what is being edited, with its buttons. One that was just made starts with its name selected. */
const props = defineProps<{ record: Named; rename: (name: string) => Promise<unknown> }>();
const route = useRoute();
const fresh = computed(() => 'new' in route.query && route.params.id === props.record.id);
</script>

<template>
  <header class="row">
    <EditableText
      class="title grow name"
      :value="record.name"
      label="Name"
      :save="rename"
      :fresh="fresh"
      lazy
      required
    />
    <slot />
  </header>
</template>

<style scoped>
.name {
  margin-left: -7px;
  font-size: 22px;
}
</style>
