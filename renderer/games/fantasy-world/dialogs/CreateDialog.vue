<script setup lang="ts">
import { computed } from 'vue';
import { tracksOf } from '#shared/games/fantasy-world/moves';
import { sheetOf, storyFields } from '#shared/games/fantasy-world/sheet';
import {
  CLASS_BLURBS,
  CLASSES,
  type ClassId,
  STARTING_STATS,
  type Stat,
  STATS,
} from '#shared/games/fantasy-world/terms';
import { text } from '#shared/sheets/fields';
import type { CastMember } from '#shared/table/cast';
import { capital, itemsIn, signed } from '#shared/words';
import { act, useRead } from '../../../core/client';
import { useForm } from '../../../core/drafts';
import HouseNote from '../../../table/rules/HouseNote.vue';
import { useStage } from '../../../table/stage';
import FieldsForm from '../../../ui/FieldsForm.vue';
import SegmentedControl from '../../../ui/SegmentedControl.vue';
import { draftName, useAllMoves, useParty, usePlay } from '../play';
import PlayDialog from './PlayDialog.vue';

const props = defineProps<{ who?: CastMember }>();
const [play, stage, moves, party, tables] = [
  usePlay(),
  useStage(),
  useAllMoves(),
  useParty(true),
  useRead('rules.tables'),
];

const ASKED = {
  name: text('Name'),
  player: text('Played by'),
  ...storyFields,
  look: text('Look', { long: true, hint: 'What others notice first' }),
};
const SUITS = {
  daring: 'Risk and danger',
  intense: 'Passion and resolve',
  knowing: 'Learning and experience',
  vigilant: 'Sharpness and attention',
};

const { name = '', player = '', description: look = '', sheet = {} } = props.who ?? {};
const { blood, kin, issue, doubt } = sheetOf({ sheet });
const noTracks: Record<string, string> = {};
const { draft, sent, clear } = useForm(draftName(`protagonist.${props.who?.id ?? 'new'}`), {
  picked: null as ClassId | null,
  story: { name, player, look, blood, kin, issue, doubt },
  gear: '',
  tracks: noTracks,
  stats: { daring: 2, intense: 1, knowing: 0, vigilant: -1 },
});

const startingOf = (id: ClassId | null) =>
  (moves.value ?? []).filter((move) => move.type === 'start' && move.class === id);
const holderOf = (id: ClassId) =>
  party.value?.find((who) => sheetOf(who).class === id && sheetOf(who).fate !== 'fallen');
const labels = computed(() => tracksOf(startingOf(draft.value.picked)));
const ours = computed(() =>
  (tables.value ?? []).filter(({ values }) =>
    values.some(({ key, source }) => key === 'start' && source === 'house'),
  ),
);
const focus = (el: unknown, selector: string) =>
  (el as HTMLElement).querySelector<HTMLElement>(selector)?.focus();

/** Whichever Stat had the score takes the old one, so that the four are always all placed. */
function place(stat: Stat, score: number) {
  const { stats } = draft.value;
  stats[STATS.find((one) => stats[one] === score) ?? stat] = stats[stat];
  stats[stat] = score;
}

function create() {
  const { picked, story, stats, gear, tracks } = draft.value;
  if (!picked) return;
  const noted = Object.entries(tracks).filter(([label, note]) => note && labels.value.includes(label));
  const sheet = {
    class: picked,
    stats: { ...stats },
    gear: itemsIn(gear, '\n'),
    tracks: Object.fromEntries(noted),
  };
  const where = props.who ? { id: props.who.id } : { scene: stage.scene?.id };
  void act('fantasy-world.create', { ...story, ...sheet, ...where }, () => {
    sent();
    play.open(null);
  });
}
</script>

<template>
  <PlayDialog :title="draft.picked ? `The ${capital(draft.picked)}` : 'Pick a Class'" :width="900">
    <div v-if="!draft.picked" class="auto-grid" @vue:mounted="focus($event.el, 'button')">
      <button v-for="id in CLASSES" :key="id" class="panel option field fw-card" @click="draft.picked = id">
        <b class="title">{{ capital(id) }}</b>
        <span class="small">{{ CLASS_BLURBS[id] }}</span>
        <span v-if="holderOf(id)" class="small bad">Taken by {{ holderOf(id)?.name }}</span>
        <span v-else class="small muted">{{
          startingOf(id)
            .map((move) => move.name)
            .join(' · ')
        }}</span>
      </button>
    </div>
    <div v-else class="auto-grid" @vue:mounted="focus($event.el, 'input')">
      <FieldsForm v-model="draft.story" :fields="ASKED">
        <template #look>
          <label class="field wide">
            <span class="eyebrow">Gear, one a line</span>
            <textarea
              v-model="draft.gear"
              class="input"
              rows="3"
              :placeholder="'Sword [close]\nFlash Powder [loud]: Plenty'"
            />
          </label>
        </template>
      </FieldsForm>
      <div class="stack">
        <p class="eyebrow">Stats: one of each score</p>
        <div v-for="stat in STATS" :key="stat" class="row">
          <b>{{ capital(stat) }}</b>
          <span class="small muted grow">{{ SUITS[stat] }}</span>
          <SegmentedControl
            :label="capital(stat)"
            :model-value="draft.stats[stat]"
            :options="STARTING_STATS.map((score) => [score, signed(score)] as const)"
            @update:model-value="place(stat, $event)"
          />
        </div>
        <p v-for="move in startingOf(draft.picked)" :key="move.id" class="small fw-prose" tabindex="0">
          <b>{{ move.name }}.</b> <i>{{ move.trigger }}</i> {{ move.text }}
        </p>
        <FieldsForm
          v-model="draft.tracks"
          :fields="Object.fromEntries(labels.map((label) => [label, text(label, { long: true })]))"
        />
      </div>
    </div>
    <template v-if="draft.picked" #footer>
      <button class="button quiet" @click="draft.picked = null">Another Class</button>
      <button class="button quiet" @click="clear">Start again</button>
      <span class="small muted grow">Only the name is needed now.</span>
      <HouseNote
        :notes="ours.map((table) => `Starting ${table.name} of 0: house default`)"
        :table="ours[0]?.id"
      />
      <form @submit.prevent="create">
        <button class="button now">Make the Protagonist <kbd aria-hidden="true">Enter</kbd></button>
      </form>
    </template>
  </PlayDialog>
</template>
