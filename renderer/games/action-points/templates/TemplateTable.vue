<script setup lang="ts">
import { useCreatures } from '../creatures';

/** The shipped templates' numbers are house defaults, so the Rules screen shows them with the rest. */
const creatures = useCreatures();
const SOURCES = { house: 'house default', edited: 'edited', own: 'yours' };
const FIGURES = [
  ['difficulty', 'Difficulty'],
  ['ap', 'AP'],
  ['wind', 'Wind'],
  ['stamina', 'Stamina'],
  ['encumbrance', 'Load'],
] as const;
</script>

<template>
  <section class="field no-shrink" aria-label="Action templates">
    <h3 class="subtitle">Action templates</h3>
    <p class="muted">
      Wind and Stamina are for each AP, and Load is the share of Encumbrance that counts. Choose an action to
      edit or reset it.
    </p>
    <table class="ruled">
      <thead>
        <tr class="eyebrow">
          <th>Action</th>
          <th>Baseline</th>
          <th v-for="[key, label] in FIGURES" :key="key" class="number">{{ label }}</th>
          <th>Source</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="template in creatures.templates" :key="template.id">
          <th scope="row">
            <a :href="`#/actions/${template.id}`" dir="auto">{{ template.name }}</a>
          </th>
          <td class="muted">
            {{ template.measures.map(({ baseline, unit }) => `${baseline} ${unit}`).join(', ') }}
          </td>
          <td v-for="[key] in FIGURES" :key="key" class="figures number">{{ template[key] }}</td>
          <td class="small figures">
            <i v-if="template.source === 'house'" class="mixed">{{ SOURCES.house }}</i
            ><span v-else class="muted">{{ SOURCES[template.source] }}</span>
          </td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
table {
  width: auto;
}

th {
  font-weight: inherit;
}

.number {
  text-align: end;
}
</style>
