<script setup lang="ts">
import { BookOpenText, UserPlus } from '@lucide/vue';
import { computed } from 'vue';
import { ARCHETYPE_QUESTIONS } from '#shared/games/fantasy-world/guide/fellowship';
import type { Fellowship } from '#shared/games/fantasy-world/records';
import { FELLOWSHIP_FIELDS, FELLOWSHIPS } from '#shared/games/fantasy-world/setting';
import { pcFields, sheetOf } from '#shared/games/fantasy-world/sheet';
import { capital } from '#shared/words';
import { inTurn, useRead } from '../../../core/client';
import { editing, editSheet } from '../../../core/edits';
import CastAvatar from '../../../table/cast/CastAvatar.vue';
import FieldsForm from '../../../ui/FieldsForm.vue';
import { asOptions } from '../../../ui/options';
import ToggleChips from '../../../ui/ToggleChips.vue';
import GameDialogs from '../dialogs/GameDialogs.vue';
import { useParty, usePlay } from '../play';

defineProps<{ id?: string }>();
const [play, party, fellowship] = [usePlay(), useParty(true), useRead('fantasy-world.fellowship')];
const roots = { ...pcFields.roots, hint: 'Roots: what ties them to the Fellowship' };
const asked = computed(() => fellowship.value?.archetype && ARCHETYPE_QUESTIONS[fellowship.value.archetype]);
const record = editing('fantasy-world.setFellowship', {});
const toggleConcept = (archetype: Fellowship['archetype'], concept: string) =>
  inTurn(() =>
    record.patch(
      fellowship.value?.concept === concept ? { archetype: null, concept: '' } : { archetype, concept },
    ),
  );
</script>

<template>
  <div class="auto-grid scroll">
    <section v-if="fellowship" class="panel stack" aria-label="Fellowship">
      <header class="row">
        <h2 class="grow">The Fellowship</h2>
        <button class="button" @click="play.open({ name: 'guide', chapter: 'first' })">
          <BookOpenText /> The first session
        </button>
      </header>
      <FieldsForm :model-value="fellowship" :fields="FELLOWSHIP_FIELDS" :within="record">
        <template #name>
          <div
            v-for="({ range, concepts }, archetype) in FELLOWSHIPS"
            :key="archetype"
            class="row wrap wide"
            role="group"
            :aria-label="capital(archetype)"
            :title="ARCHETYPE_QUESTIONS[archetype].text"
          >
            <span class="name-column"
              ><b>{{ capital(archetype) }}</b> <span class="small muted fw-aside">{{ range }}</span></span
            >
            <ToggleChips
              :options="asOptions(concepts)"
              :picked="fellowship.concept"
              @toggle="toggleConcept(archetype, $event)"
            />
          </div>
          <p v-if="asked" class="small">
            <span class="muted">{{ asked.text }} {{ asked.concepts[fellowship.concept] }}</span><br />
            <b>Ask the table:</b> {{ asked.place.join(' ') }}
          </p>
          <p v-else class="small muted">Pick a concept together, and its questions appear here.</p>
        </template>
        <template #scope>
          <div
            v-if="asked && !fellowship.scope"
            class="row wrap wide tight"
            role="group"
            aria-label="Scopes to pick from"
          >
            <button v-for="scope in asked.scopes" :key="scope" class="chip" @click="record.patch({ scope })">
              {{ scope }}
            </button>
          </div>
          <p v-if="asked" class="small"><b>Ask the table:</b> {{ asked.reputation.join(' ') }}</p>
        </template>
      </FieldsForm>
    </section>
    <section class="panel stack" aria-label="Protagonists">
      <header class="row">
        <h2 class="grow">Protagonists</h2>
        <button class="button strong" @click="play.open({ name: 'create' })">
          <UserPlus /> New Protagonist
        </button>
      </header>
      <p v-if="asked" class="small"><b>Ask each for their Roots:</b> {{ asked.roots.join(' ') }}</p>
      <article v-for="who in party" :key="who.id" class="field divided" :aria-label="who.name">
        <div class="row">
          <CastAvatar :who="who" :size="24" />
          <a class="title subtitle clip" dir="auto" :href="`#/cast/${who.id}`">{{ who.name }}</a>
          <span class="muted figures">{{ capital(sheetOf(who).class ?? 'no Class yet') }}</span>
          <span class="small muted figures at-end"
            >XP {{ sheetOf(who).xp }} · Growth {{ sheetOf(who).growth }}</span
          >
        </div>
        <p
          v-for="key in (['issue', 'doubt'] as const).filter((one) => sheetOf(who)[one])"
          :key="key"
          class="small"
        >
          <b class="muted">{{ capital(key) }}:</b> <bdi>{{ sheetOf(who)[key] }}</bdi>
        </p>
        <FieldsForm
          class="small"
          :model-value="sheetOf(who)"
          :fields="{ roots }"
          :within="editSheet(who.id)"
          bare
        />
      </article>
      <p v-if="party?.length === 0" class="muted">
        Each player makes a Protagonist of a different Class. It takes a name and two clicks.
      </p>
    </section>
    <GameDialogs />
  </div>
</template>

<style scoped>
.auto-grid {
  gap: var(--gap);
}
</style>
