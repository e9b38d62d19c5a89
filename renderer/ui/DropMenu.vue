<script setup lang="ts">
import { Ellipsis } from '@lucide/vue';
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui';
import { computed, ref } from 'vue';
import { type Choice, holdChoice, releaseChoice } from '../core/menu';

/** Its button is the slot, or three dots named by `label`. A false item is left out. */
const props = defineProps<{ items: (Choice | false)[]; label?: string; shy?: boolean }>();

/** A long list has a menu on every row, so each is only a plain button until it is first used. */
const wanted = ref(false);
const dots = computed(() => ({
  class: ['button quiet icon', { 'on-hover': props.shy }],
  title: props.label,
  'aria-label': props.label,
}));
</script>

<template>
  <button v-if="shy && !wanted" type="button" v-bind="dots" aria-haspopup="menu" @click="wanted = true">
    <Ellipsis />
  </button>
  <DropdownMenuRoot v-else :modal="false" :default-open="shy">
    <DropdownMenuTrigger as-child>
      <slot>
        <button type="button" v-bind="dots">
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
        @close-auto-focus="releaseChoice"
      >
        <template v-for="item in items">
          <DropdownMenuItem v-if="item" :key="item.label" class="option" @select="holdChoice(item)">
            <component :is="item.icon" v-if="item.icon" class="muted" />
            <span class="grow">{{ item.label }}</span>
            <kbd v-if="item.keys" class="muted">{{ item.keys }}</kbd>
          </DropdownMenuItem>
        </template>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>
