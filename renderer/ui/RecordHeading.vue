<script setup lang="ts">
import { useRoute } from 'vue-router';
import EditableText from './EditableText.vue';

/** The name of what is being edited, with its buttons. One that was just made starts with its name selected. */
defineProps<{ name: string; rename: (name: string) => Promise<unknown> }>();
const fresh = 'new' in useRoute().query;
</script>

<template>
  <header class="row">
    <EditableText
      class="title grow name"
      :value="name"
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
