<script setup lang="ts">
import { X } from '@lucide/vue';
import { storeToRefs } from 'pinia';
import { computed, useId, useTemplateRef, watch } from 'vue';
import { IMPACT_NAMES, IMPACT_TONES, IMPACTS } from '#shared/games/world-vs-hero/terms';
import type { AdventureView } from '#shared/games/world-vs-hero/views';
import { MAX_PASSAGE } from '#shared/limits';
import { cardFace } from '#shared/table/card-faces';
import type { TableDice } from '#shared/table/dice';
import { withoutMarks } from '#shared/text/secrets';
import { percent } from '#shared/words';
import { editing } from '../../core/edits';
import { useView } from '../../core/view';
import OddsBar from '../../table/dice/OddsBar.vue';
import RollButton from '../../table/dice/RollButton.vue';
import HouseNote from '../../table/rules/HouseNote.vue';
import EditableText from '../../ui/EditableText.vue';
import IconButton from '../../ui/IconButton.vue';
import WarningList from '../../ui/WarningList.vue';
import WordsBox from '../../ui/WordsBox.vue';
import { usePlay } from './play';
import SlotField from './SlotField.vue';

/** The Action Scene that is about to be made: what the card opens, how far it can be raised, and the odds. */
const props = defineProps<{ table: AdventureView }>();
const view = useView();
const play = usePlay();
const { picked, preview, way, error, justification, summary } = storeToRefs(play);

const bands = computed(() =>
  IMPACTS.map((level) => ({
    label: IMPACT_NAMES[level],
    chance: preview.value?.odds[level] ?? 0,
    tone: IMPACT_TONES[level],
  })),
);
const counters = computed(() => {
  const chance = preview.value?.counter ?? null;
  if (chance === null) return '';
  return chance === 0 ? 'Cannot counter' : chance === 1 ? 'Counters' : `Counters ${percent(chance)}`;
});

const ways = useTemplateRef<HTMLElement>('ways');
watch(
  () => preview.value?.chosen,
  () => ways.value?.querySelector('.chosen')?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
);

const writeEntry = (row: string) =>
  editing('lists.setRow', { id: props.table.location ?? '', row })
    .at('text')
    .text();

// The reason belongs to the Roll button's form, so that Enter in it takes a real die too.
const rollForm = useId();
const reason = useTemplateRef<{ $el: HTMLElement }>('reason');
async function roll(typed: TableDice) {
  const made = await play.roll(typed);
  if (!made && !justification.value) reason.value?.$el.focus();
  return made;
}
</script>

<template>
  <section class="panel stack play" aria-label="Action Scene">
    <header class="row wrap">
      <h2 class="grow roomy subtitle">{{ summary }}</h2>
      <HouseNote :notes="preview?.house ?? []" />
      <span class="muted figures">{{ preview?.die }}</span>
      <RollButton
        v-bind="{ id: rollForm }"
        :roll="roll"
        :label="`${preview?.pool ? 'All agree: ' : ''}${preview?.die === null ? 'Play' : 'Roll'}`"
        hint="The face of the die, before any bonus"
        :no-dice="preview?.die === null"
      />
      <IconButton :icon="X" label="Put the card back" @click="play.clear" />
    </header>
    <WarningList :warnings="error ? [error.message] : (preview?.objections ?? [])" />
    <template v-if="preview && picked">
      <div ref="ways" class="field scroll ways">
        <div
          v-for="(one, index) in preview.ways"
          :key="index"
          class="row wrap"
          :class="index === preview.chosen ? 'chosen' : 'muted'"
          role="group"
          :aria-label="`${withoutMarks(one.hero?.name ?? 'World')}, ${withoutMarks(one.label)}`"
        >
          <span class="clip grow"><b dir="auto">{{ one.hero?.name }}</b> <bdi>{{ one.label }}</bdi></span>
          <button
            v-for="{ potential, using } in one.levels"
            :key="potential"
            class="button small"
            :aria-pressed="index === preview.chosen && potential === preview.potential"
            @click="play.take(one, using)"
          >
            {{ IMPACT_NAMES[potential] }}
            <span v-if="using.length > 0" class="muted"
              >+{{ using.map((card) => cardFace(card).short).join(' ') }}</span
            >
          </button>
        </div>
      </div>
      <SlotField
        v-if="preview.entry?.slot && !view.secretsHidden && table.location"
        :key="preview.entry.key"
        :adventure="table.id"
        :list="table.location"
        :entry="preview.entry"
      />
      <EditableText
        v-else-if="preview.entry?.text === '' && !view.secretsHidden"
        :key="preview.entry.id"
        value=""
        :label="`Entry ${preview.entry.key}`"
        placeholder="This entry is empty: write a hazard or a creature, if you like"
        :save="writeEntry(preview.entry.id)"
        :limit="MAX_PASSAGE"
        boxed
        lazy
      />
      <WordsBox
        v-if="way?.wild"
        ref="reason"
        v-model="justification"
        v-bind="{ form: rollForm }"
        label="Why the Wildsuit applies"
        hint="A Wildsuit must be justified: why does it apply here?"
        :limit="500"
      />
      <OddsBar v-if="preview.die" :bands="bands" />
      <div class="row wrap">
        <button v-if="way?.levels[1]" class="button small quiet" @click="play.cycle('level')">
          Raise <kbd>U</kbd>
        </button>
        <button v-if="preview.ways.length > 1" class="button small quiet" @click="play.cycle('way')">
          Other ability <kbd>O</kbd>
        </button>
        <span class="grow" />
        <label v-if="preview.eitherMarker" class="check small figures"
          ><input v-model="picked.pool" type="checkbox" /> From the pool</label
        >
        <span v-else-if="preview.pool" class="small figures">From the pool</span>
        <b class="small figures">{{ counters }}</b>
      </div>
    </template>
  </section>
</template>

<style scoped>
.ways {
  max-height: 166px;
}
</style>
