<script setup lang="ts">
import { Copy, History } from '@lucide/vue';
import { computed } from 'vue';
import { backupWords } from '#shared/backup-words';
import type { Backup } from '#shared/backups';
import { useRead } from '../core/client';
import { useView } from '../core/view';
import IconButton from '../ui/IconButton.vue';
import ModalDialog from '../ui/ModalDialog.vue';
import { restoreBackup } from './campaigns';

/** The backups of the open campaign, or with `unopened` those of a file that could not be opened. */
const props = defineProps<{ unopened?: { path: string; why: string } }>();
defineEmits<{ close: [] }>();
const view = useView();
const kept = useRead('backups.all', () => ({ path: props.unopened?.path }));
const safety = useRead('campaign.safety');
const broken = computed(() => props.unopened?.why ?? safety.value?.trouble?.message);
const rows = computed(() => kept.value?.backups.map((one) => ({ ...one, ...backupWords(one) })));
/** A different campaign may have been put in the file's place. */
const ofSeveral = computed(() => new Set(rows.value?.map(({ campaign }) => campaign)).size > 1);

let restoring: Promise<void> | undefined;
/** A second press must not restore again. */
const restore = (one: Backup) => (restoring ??= restoreBackup(one).finally(() => (restoring = undefined)));
</script>

<template>
  <ModalDialog title="Backups" :width="ofSeveral ? 780 : 680" @close="$emit('close')">
    <p v-if="broken" class="notice">{{ broken }}</p>
    <p class="muted">
      {{
        broken
          ? 'A backup is restored as a new file. The old one is left as it is.'
          : 'Restoring loses nothing: the campaign as it is now is backed up first.'
      }}
    </p>
    <ul v-if="rows?.length" class="scroll" aria-label="Backups">
      <li v-for="(one, index) in rows" :key="one.id" class="row">
        <div class="grow">
          <p><b>{{ one.when }}</b> <span class="muted">· {{ one.why }}</span></p>
          <p class="muted small"><b v-if="ofSeveral">“{{ one.name }}”: </b>{{ one.holds }}</p>
          <p v-if="one.lastAction && !view.secretsHidden" class="muted small clip">
            Last action: {{ one.lastAction }}
          </p>
        </div>
        <IconButton
          :icon="Copy"
          :label="`Save a copy of ${one.when}`"
          @click="view.dialog = { name: 'copy', backup: one.id }"
        />
        <button class="button" :class="{ strong: one.lost || (broken && index === 0) }" @click="restore(one)">
          <History /> Restore
        </button>
      </li>
    </ul>
    <p v-else-if="kept">
      There is none yet. One is made on opening, every ten minutes of play, and at the end of each session.
    </p>
    <footer class="row">
      <span class="grow muted small clip" :title="kept?.folder ?? ''"
        >Each was checked, and is kept in {{ kept?.folder }}</span
      >
      <button v-if="!unopened" class="button" @click="view.dialog = { name: 'copy' }">
        <Copy /> Save a copy now
      </button>
    </footer>
  </ModalDialog>
</template>

<style scoped>
li {
  padding: 8px 4px 8px 0;
  border-top: 1px solid var(--line);
}

footer {
  flex: none;
}
</style>
