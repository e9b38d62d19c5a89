<script setup lang="ts">
import { act } from '../../core/client';
import { usePlayers } from './players';

/** Which phone has which character, and who is asking for one that is taken. */
const players = usePlayers();
</script>

<template>
  <ul class="stack small seats" aria-label="Who has which character">
    <li v-for="{ id, name, phone } in players.asking" :key="`${id} ${phone}`" class="stack asking">
      <p><b>Phone {{ phone }}</b> asks for <bdi>{{ name }}</bdi>, who is on another phone.</p>
      <div class="row">
        <button class="button small now grow" @click="act('players.giveSeat', { id, phone })">
          Move to it
        </button>
        <button class="button small grow" @click="act('players.refuseSeat', { id, phone })">Refuse</button>
      </div>
    </li>
    <li v-for="{ id, name, phone, awake } in players.status?.phones?.seats" :key="id" class="row">
      <bdi class="clip grow">{{ name }}</bdi>
      <span class="figures" :class="awake ? 'good' : 'muted'"
        >Phone {{ phone }}{{ awake ? '' : ', away' }}</span
      >
      <button
        class="button small"
        :aria-label="`Free ${name}`"
        title="The next phone to pick this character gets it"
        @click="act('players.freeSeat', { id })"
      >
        Free
      </button>
    </li>
  </ul>
</template>

<style scoped>
.seats {
  gap: 2px;
}

.asking {
  gap: 6px;
  margin-bottom: 4px;
  padding: 8px;
  border: 1px solid var(--mixed);
  border-radius: var(--radius);
}
</style>
