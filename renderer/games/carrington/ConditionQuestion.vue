<script setup lang="ts">
import { Bandage } from '@lucide/vue';
import { onMounted, useTemplateRef } from 'vue';
import type { Character } from '#shared/games/carrington/views';
import { oneAtATime } from '../../core/actions';
import { act } from '../../core/client';
import { useForm } from '../../core/drafts';
import KeyButton from '../../ui/KeyButton.vue';
import WordsBox from '../../ui/WordsBox.vue';

/** The rules leave it to the GM whether a Condition takes someone out. Of several, the `first` has the keys. */
const props = defineProps<{ who: Character; first: boolean }>();
const [{ draft: wording, sent }, once] = [useForm(`condition.${props.who.id}`, ''), oneAtATime()];

const panel = useTemplateRef<HTMLElement>('panel');
onMounted(() => props.first && panel.value?.scrollIntoView({ block: 'nearest' }));

const settle = (takenOut: boolean) =>
  once(() => act('carrington.settle', { id: props.who.id, takenOut, condition: wording.value }, sent));
</script>

<template>
  <section ref="panel" class="panel row wrap play" :aria-label="`Condition of ${who.name}`">
    <Bandage class="bad" />
    <b class="clip name-sized" dir="auto">{{ who.name }}</b> takes a Condition:
    <WordsBox
      v-model="wording"
      v-bind="{ title: 'Word it to suit the attack, or leave it' }"
      class="slim grow roomy"
      label="Word the Condition"
      :hint="who.sheet.conditions.at(-1)"
    />
    <span class="row">
      <KeyButton
        class="small strong"
        :label="`${who.name} is Taken Out`"
        :keys="first && 'O'"
        :icon="Bandage"
        :run="() => settle(true)"
        >Taken Out</KeyButton
      >
      <KeyButton
        class="small"
        :label="`${who.name} fights on`"
        :keys="first && 'F'"
        :icon="Bandage"
        :run="() => settle(false)"
        >Fights on</KeyButton
      >
    </span>
  </section>
</template>

<style scoped>
section {
  border-color: var(--bad);
}
</style>
