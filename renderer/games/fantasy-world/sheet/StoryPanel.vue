<script setup lang="ts">
import { computed } from 'vue';
import { MAX_DETAIL } from '#shared/limits';
import type { CastMember } from '#shared/table/cast';
import { capital } from '#shared/words';
import TextField from '../../../ui/TextField.vue';
import { editSheet, PROMPTS, sheetOf } from '../sheets';

const props = defineProps<{ who: CastMember; tracks: string[] }>();
const sheet = computed(() => sheetOf(props.who));

const fields = computed(() => editSheet(props.who));
/** Once it is written anew, it is no longer due. */
const write = (key: 'issue' | 'doubt') =>
  fields.value.at(key).text({ op: 'remove', path: ['sheet', 'renew', { is: [key] }] });
</script>

<template>
  <div class="row pair">
    <TextField
      v-for="key in ['blood', 'kin'] as const"
      :key="key"
      class="grow"
      :label="capital(key)"
      :hint="PROMPTS[key]"
      :value="sheet[key]"
      :save="fields.at(key).text()"
    />
  </div>
  <TextField
    v-for="key in ['issue', 'doubt'] as const"
    :key="key"
    :label="sheet.renew.includes(key) ? `${capital(key)}: finished, so write a new one` : capital(key)"
    :hint="PROMPTS[key]"
    :value="sheet[key]"
    :save="write(key)"
    :limit="MAX_DETAIL"
  />
  <TextField
    v-for="label in tracks"
    :key="label"
    :label="label"
    :value="sheet.tracks[label] ?? ''"
    :save="fields.at('tracks').at(label).text()"
    :limit="MAX_DETAIL"
    long
  />
</template>

<style scoped>
.pair {
  align-items: start;
}
</style>
