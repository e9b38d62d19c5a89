<script setup lang="ts">
import { Trash2 } from '@lucide/vue';
import type { Ruleset } from '#shared/games/any/ruleset';
import { act, useRead } from '../../../core/client';
import IconButton from '../../../ui/IconButton.vue';
import StarterChoices from '../StarterChoices.vue';
import HeldPart from './HeldPart.vue';
import PartSwitch from './PartSwitch.vue';
import PartText from './PartText.vue';

/** What is about the ruleset as a whole: its name, the card bar, and changing to another. */
defineProps<{ ruleset: Ruleset }>();
const rules = useRead('ruleset.get');
</script>

<template>
  <HeldPart v-slot="{ draft, root }" :ruleset="ruleset">
    <div class="row">
      <PartText label="Name of the ruleset" :value="draft.name" :place="root.at('name')" required />
    </div>
    <PartSwitch label="Show the card bar on Run" :value="draft.cards" :place="root.at('cards')" />
    <h3 class="eyebrow">Start again from</h3>
    <p class="muted small">
      This takes the place of your ruleset, and Undo brings it back. Values go to the fields of the same name,
      and any others become fields of your own.
    </p>
    <StarterChoices v-if="rules" :starters="rules.starters" />
    <div v-for="{ id, name } in rules?.spares" :key="id" class="row">
      <button class="button" @click="act('ruleset.adopt', { id })">Play by <bdi>{{ name }}</bdi></button>
      <span class="muted small">It came in a pack, and changes places with yours.</span>
      <IconButton :icon="Trash2" :label="`Remove ${name}`" @click="act('ruleset.remove', { id })" />
    </div>
    <div class="row">
      <button class="button" @click="act('ruleset.remove', {})">Play with no ruleset</button>
    </div>
  </HeldPart>
</template>
