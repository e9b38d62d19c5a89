<script setup lang="ts">
import { Ghost } from '@lucide/vue';
import { threatFields } from '#shared/games/carrington/sheet';
import type { FledMonster } from '#shared/games/carrington/views';
import { counted } from '#shared/words';
import { act } from '../../core/client';
import { editSheet } from '../../core/edits';

/** A session has begun, and the GM says whether a Monster that fled comes back. */
const props = defineProps<{ who: FledMonster }>();
const { id } = props.who;
const decline = () => editSheet(id, threatFields).at('offered').set(false);
</script>

<template>
  <section class="panel row wrap play" :aria-label="`Return of ${who.name}`">
    <Ghost class="secret" />
    <p class="grow roomy">
      <b dir="auto">{{ who.name }}</b>
      {{ who.mayRecover ? 'may have its shield back' : 'may return, unshielded' }}
      <span class="muted small figures"
        >{{ counted(who.recoveriesLeft, 'recovery', 'recoveries') }} left</span
      >
    </p>
    <button class="button small strong" @click="act('carrington.return', { id, shield: who.mayRecover })">
      Return now
    </button>
    <button
      v-if="who.mayRecover"
      class="button small"
      title="It has its shield back, and waits for a later scene"
      @click="act('carrington.return', { id, onStage: false })"
    >
      Shield only
    </button>
    <button class="button small quiet" @click="decline">Not yet</button>
  </section>
</template>

<style scoped>
section {
  border-color: var(--secret);
}
</style>
