<script setup lang="ts">
import { ChevronDown, Dices, Eye, EyeOff } from '@lucide/vue';
import { computed, useTemplateRef, watch } from 'vue';
import { MAX_PASSAGE } from '#shared/limits';
import { hasSecrets } from '#shared/text/secrets';
import { useRead } from '../../core/client';
import { pastLimit } from '../../core/typing';
import { useView } from '../../core/view';
import DropMenu from '../../ui/DropMenu.vue';
import IconButton from '../../ui/IconButton.vue';
import { strayMarkMessage } from '../../ui/stray-mark';
import DiceReading from '../dice/DiceReading.vue';
import { withDie } from '../dice/tray';
import { usePrompt, useStage } from '../stage';
import { useLogBox } from './log-box';
import { useLineSender } from './send-line';

const TRAY = ['d4', 'd6', 'd8', 'd10', 'd12', 'd20', 'd%', 'dF'];
const [stage, view, line, sendLine] = [useStage(), useView(), useLogBox(), useLineSender()];

const box = useTemplateRef<HTMLTextAreaElement>('box');
const tooLong = computed(() => pastLimit(line.value.text, MAX_PASSAGE));

const stray = computed(() => strayMarkMessage(line.value.text));
/** A secret that is half typed when a player looks over is covered, and not lost. */
const masked = computed(() => view.secretsHidden && (line.value.gmOnly || hasSecrets(line.value.text)));
const lastReading = useRead('dice.read', () =>
  line.value.text.trim() && !tooLong.value && !masked.value
    ? { text: line.value.text, actor: stage.named }
    : null,
);
const reading = computed(() => (lastReading.value?.kind === 'text' ? undefined : lastReading.value));

const called = usePrompt('line');
watch(
  [called, box],
  () => {
    if (!called.value || !box.value) return;
    box.value.focus();
    called.value = false;
  },
  { flush: 'post' },
);

const actors = computed(() => [
  ...stage.cast.map((who, index) => ({
    label: who.name,
    keys: index < 9 ? String(index + 1) : undefined,
    run: () => (stage.pickedActor = who.id),
  })),
  { label: 'The GM', keys: '0', run: () => (stage.pickedActor = null) },
]);

function addDie(die: string) {
  line.value.text = withDie(line.value.text, die);
  box.value?.focus();
}

/** Empties the box at once, so that the next line can be typed. A line that is refused comes back. */
async function submit({ secretly = false, asNote = false } = {}) {
  const { text, faces, gmOnly } = line.value;
  if (!text.trim() || tooLong.value) return;
  line.value = { text: '', faces: '', gmOnly };
  box.value?.blur();
  if (!(await sendLine({ text, faces: faces.trim(), gmOnly: gmOnly || secretly }, asNote)))
    box.value?.focus();
}

const entered = (event: KeyboardEvent) => event.isComposing || submit({ secretly: event.shiftKey });
</script>

<template>
  <div class="stack composer">
    <div v-if="reading" class="stack reading">
      <DiceReading :reading="reading" :text="line.text" />
      <div v-if="reading.kind === 'roll'" class="row">
        <button class="button now" @click="submit()"><Dices /> Roll <kbd>Enter</kbd></button>
        <input
          v-model="line.faces"
          class="input grow"
          aria-label="Real dice: their faces or their total"
          placeholder="or real dice: 4 5"
          title="Type each face, or the total before modifiers"
          @keydown.enter.prevent="entered"
        />
      </div>
      <button v-else class="button small" @click="submit({ asNote: true })">Log it as a note</button>
    </div>

    <p v-if="tooLong" class="bad small" role="status">{{ tooLong }}</p>
    <p v-else-if="stray && !masked && !line.gmOnly" class="mixed small">{{ stray }}</p>
    <div class="row tray" role="group" aria-label="Dice">
      <button
        v-for="die in TRAY"
        :key="die"
        class="button quiet small"
        :title="`Add a ${die}`"
        @click="addDie(die)"
      >
        {{ die }}
      </button>
    </div>
    <div class="row input box" :class="{ private: line.gmOnly }">
      <textarea
        ref="box"
        v-model="line.text"
        :aria-invalid="tooLong !== undefined"
        class="grow"
        :class="{ masked }"
        rows="1"
        dir="auto"
        aria-label="Type a note, or dice"
        :placeholder="line.gmOnly ? 'For the GM alone' : 'Type a note, or 2d6+1'"
        @keydown.enter.prevent="entered"
      />
      <kbd v-if="!line.text" class="muted">/</kbd>
      <IconButton
        :icon="line.gmOnly ? EyeOff : Eye"
        label="GM only"
        :pressed="line.gmOnly ? 'true' : 'false'"
        @click="line.gmOnly = !line.gmOnly"
      />
    </div>
    <DropMenu :items="actors">
      <button class="row muted small actor">
        Rolling as <b class="clip">{{ stage.actor?.name ?? 'the GM' }}</b> <ChevronDown />
      </button>
    </DropMenu>
  </div>
</template>

<style scoped>
.composer {
  flex: none;
  gap: 4px;
}

.reading {
  gap: 6px;
  padding: 10px;
  border: 1px solid var(--line);
  border-radius: 8px;
}

.tray {
  gap: 0;
}

/* Under the reader, the lines need the room until the box is used. */
@container log (height < 300px) {
  .composer:not(:focus-within) .tray {
    display: none;
  }
}

.tray .button {
  flex: 1;
  min-width: 0;
  padding: 0;
}

.box {
  gap: 4px;
  padding: 0 4px 0 0;
}

.box:has(textarea:focus) {
  border-color: var(--mixed);
  outline: 1px solid var(--mixed);
}

.private {
  border-style: dashed;
  border-color: var(--secret);
}

textarea {
  max-height: 140px;
  padding: 8px 0 8px 10px;
  border: 0;
  background: none;
  outline: none;
  resize: none;
  field-sizing: content;
}

.masked {
  -webkit-text-security: disc;
}

.actor {
  gap: 4px;
  min-height: 24px;
  margin-bottom: -6px;
  white-space: nowrap;
}

.actor b {
  color: var(--text);
  font-weight: 600;
}
</style>
