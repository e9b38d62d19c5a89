<script setup lang="ts">
import DropMenu from '../../ui/DropMenu.vue';
import type { Choice } from '../../ui/menu';
import { releaseFocus } from './board';

/** A menu that gives Enter back to the toss once a choice is made. */
defineProps<{ items: (Choice | false)[] }>();

const releasing = (item: Choice | false) =>
  item && {
    ...item,
    run: () => {
      releaseFocus();
      return item.run();
    },
  };
</script>

<template>
  <DropMenu :items="items.map(releasing)"><slot /></DropMenu>
</template>
