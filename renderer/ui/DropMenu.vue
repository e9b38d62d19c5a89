<script setup lang="ts">
import { Ellipsis } from '@lucide/vue';
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui';
import type { Choice } from './menu';

/** Its button is the slot, or three dots named by `label`. A false item is left out. */
defineProps<{ items: (Choice | false)[]; label?: string; shy?: boolean }>();

let picked: Choice | undefined;

// The choice runs once the menu has gone, so that whatever it opens keeps the focus.
function closed() {
  const choice = picked;
  picked = undefined;
  setTimeout(() => choice?.run());
}
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger as-child>
      <slot>
        <button
          type="button"
          class="button quiet icon"
          :class="{ 'on-hover': shy }"
          :aria-label="label"
          :title="label"
        >
          <Ellipsis />
        </button>
      </slot>
    </DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent
        class="floating"
        align="end"
        :side-offset="4"
        :collision-padding="8"
        @close-auto-focus="closed"
      >
        <template v-for="item in items">
          <DropdownMenuItem v-if="item" :key="item.label" class="option" @select="picked = item">
            <component :is="item.icon" v-if="item.icon" class="muted" />
            <span class="grow">{{ item.label }}</span>
            <kbd v-if="item.keys" class="muted">{{ item.keys }}</kbd>
          </DropdownMenuItem>
        </template>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>
