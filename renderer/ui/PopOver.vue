<script setup lang="ts">
import { PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui';

const { width = 320 } = defineProps<{ width?: number }>();
const shown = defineModel<boolean>({ default: false });
defineSlots<{ trigger(): unknown; default(props: { close: () => void }): unknown }>();
</script>

<template>
  <PopoverRoot v-model:open="shown">
    <PopoverTrigger as-child><slot name="trigger" /></PopoverTrigger>
    <PopoverPortal>
      <PopoverContent
        class="floating"
        :style="{ width: `${width}px` }"
        :side-offset="6"
        :collision-padding="8"
      >
        <slot :close="() => (shown = false)" />
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>
