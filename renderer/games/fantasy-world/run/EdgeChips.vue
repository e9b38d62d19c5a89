<script setup lang="ts">
import { Tag, X } from '@lucide/vue';
import type { MoveOption } from '#shared/games/fantasy-world/moves';
import { BOUGHT, bracketed } from '#shared/games/fantasy-world/terms';
import type { MovePreview } from '#shared/games/fantasy-world/views';
import { signOf } from '#shared/games/fantasy-world/wording';
import { capital } from '#shared/words';
import { narrowing } from '../../../core/menu';
import { toggled } from '../../../ui/options';
import PickerPopover from '../../../ui/PickerPopover.vue';
import ToggleChip from '../../../ui/ToggleChip.vue';
import { toneOf } from '../controls';
import type { Extras } from '../play';

/** What counts on the next roll, and what can be added for this roll alone. */
const props = defineProps<{ preview: MovePreview | undefined; xp: number }>();
const extras = defineModel<Extras>({ required: true });
const change = (changes: Partial<Extras>) => (extras.value = { ...extras.value, ...changes });

function toggleOption({ id, set }: MoveOption) {
  const rivals = (props.preview?.options ?? []).filter((one) => set && one.set === set && one.id !== id);
  const options = toggled(extras.value.options, id);
  change({ options: options.filter((one) => !rivals.some((rival) => rival.id === one)) });
}

const WAYS = [
  { way: 'using', sign: '+', label: 'Use a Tag', asks: 'A Tag that helps', keys: 'U' },
  { way: 'defying', sign: '−', label: 'Defy a Tag', asks: 'A Tag that hinders', keys: 'D' },
] as const;

const tagChoices = (way: 'using' | 'defying') => async (typed: string) => {
  const choice = (tag: string, hint: string) => ({
    label: bracketed([tag]),
    hint,
    run: () => change({ [way]: [...new Set([...extras.value[way], tag])] }),
  });
  const wanted = typed.replace(/^\[|\]$/g, '').slice(0, 200);
  const inReach = narrowing(() => (props.preview?.tags ?? []).map(({ tag, on }) => choice(tag, on)));
  const known = await inReach(wanted);
  return wanted ? [...known, choice(wanted, 'as typed')] : known;
};

function remover(kind: string, source: string) {
  const way = kind === 'advantage' ? 'using' : 'defying';
  const { [way]: tags, buy } = extras.value;
  const tag = tags.find((one) => bracketed([one]) === source);
  if (['Outnumbered', 'Strength of numbers'].includes(source)) return () => change({ size: false });
  if (tag !== undefined) return () => change({ [way]: toggled(tags, tag) });
  return buy > 0 && source === BOUGHT ? () => change({ buy: buy - 1 }) : undefined;
}
</script>

<template>
  <template v-for="({ kind, source }, index) in preview?.marks" :key="index">
    <button
      v-if="remover(kind, source)"
      class="chip"
      :class="toneOf(kind)"
      :aria-label="`Take back ${source}`"
      @click="remover(kind, source)?.()"
    >
      {{ signOf(kind) }} {{ source }} <X />
    </button>
    <span v-else class="chip" :class="toneOf(kind)" :title="capital(kind)"
      >{{ signOf(kind) }} {{ source }}</span
    >
  </template>
  <ToggleChip
    v-if="preview?.sizes && (!preview.sizes.counts || preview.sizes.won)"
    :on="preview.sizes.counts"
    @toggle="change({ size: !preview.sizes.counts })"
  >
    Size counts
  </ToggleChip>
  <ToggleChip
    v-for="{ id, kind, label } in preview?.offered"
    :key="id"
    :on="extras.marks.includes(id)"
    @toggle="change({ marks: toggled(extras.marks, id) })"
  >
    {{ signOf(kind) }} {{ label }}
  </ToggleChip>
  <ToggleChip
    v-for="option in preview?.options"
    :key="option.id"
    :on="extras.options.includes(option.id)"
    @toggle="toggleOption(option)"
  >
    {{ option.text }}
  </ToggleChip>
  <PickerPopover
    v-for="{ way, sign, label, asks, keys } in WAYS"
    :key="way"
    :shortcut="{ label, icon: Tag, keys }"
    :label="asks"
    :choices="tagChoices(way)"
    none="Type the Tag."
  >
    <button class="chip muted">{{ sign }} {{ label }} <kbd aria-hidden="true">{{ keys }}</kbd></button>
  </PickerPopover>
  <button
    class="chip muted"
    :title="`For an Advantage. Has ${xp} XP`"
    @click="change({ buy: extras.buy + 1 })"
  >
    + Spend {{ preview?.xpCost }} XP
  </button>
</template>
