<script setup lang="ts">
import { Folder } from '@lucide/vue';
import { ref } from 'vue';
import { ask, useRead } from '../app/client';
import { counted } from '../ui/format';
import SaveRow from './SaveRow.vue';

const emit = defineEmits<{ saved: [] }>();
const contents = useRead('export.contents');
const pictures = ref(true);

const HOLDS: Partial<Record<string, string>> = {
  Cast: 'A page each, with the sheet',
  Scenes: 'Read-aloud text, cast, lists and clocks',
  Lists: 'As Markdown tables',
  Notes: 'As you wrote them, links and all',
  Sessions: 'The log, a page for each session',
  Pictures: 'Portraits, and the pictures in notes',
};
</script>

<template>
  <p>
    A zip of linked Markdown pages. Unzip it and open the folder as a vault in Obsidian, or read it in any
    text editor.
  </p>
  <ul class="grow scroll" tabindex="0" aria-label="Folders">
    <li v-for="{ folder, files } in contents" :key="folder" class="row">
      <Folder class="muted" />
      <b>{{ folder }}</b>
      <span class="grow muted">{{ HOLDS[folder] }}</span>
      <span class="figures">{{
        folder === 'Pictures' && !pictures ? 'left out' : counted(files, 'file')
      }}</span>
    </li>
  </ul>
  <SaveRow
    label="Save the zip"
    hint="This copy holds your secrets, as %%comments%% that Obsidian hides when reading."
    :make="() => ask('export.campaign', { pictures })"
    @saved="emit('saved')"
  >
    <label class="check"><input v-model="pictures" type="checkbox" /> With pictures</label>
  </SaveRow>
</template>

<style scoped>
li {
  padding: 9px 4px;
  border-bottom: 1px solid var(--line);
}

b {
  min-width: 96px;
}
</style>
