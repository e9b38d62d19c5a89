<script setup lang="ts">
import { ChevronDown, Crosshair, Dices, Hash, Scale, Sword } from '@lucide/vue';
import { computed, useTemplateRef } from 'vue';
import { capital } from '#shared/words';
import { offerKeys } from '../../../core/actions';
import { ask, inTurn, useQuery } from '../../../core/client';
import type { Choice } from '../../../core/menu';
import RollButton from '../../../table/dice/RollButton.vue';
import PickerPopover from '../../../ui/PickerPopover.vue';
import ToggleChips from '../../../ui/ToggleChips.vue';
import AskedValues from '../AskedValues.vue';
import ChanceBar from '../ChanceBar.vue';
import { type Deed, isRoll, usePlay } from './play';
import { useRolling } from './rolling';

/** The roll or the attack that Enter will make, with its odds. */
const props = defineProps<{ deed: Deed }>();
const [play, { wish, roll }] = [usePlay(), useRolling()];
const box = useTemplateRef<HTMLElement>('box');

const rolled = useQuery('ruleset.preview', () =>
  isRoll(props.deed) ? { ...props.deed, ...wish(), actor: play.actor?.id } : null,
);
const aimed = useQuery('fight.aim', () =>
  !isRoll(props.deed) && play.actor && play.target
    ? { ...props.deed, ...wish(), actor: play.actor.id, target: play.target.id }
    : null,
);
const preview = computed(() => rolled.value.value ?? aimed.value.value?.toHit);
const fault = computed(() => (rolled.error.value ?? aimed.error.value)?.message);
const title = computed(() =>
  capital(
    isRoll(props.deed)
      ? [props.deed.field, props.deed.roll].filter(Boolean).join(' ')
      : (aimed.value.value?.attack ?? 'Attack'),
  ),
);

const deeds = computed(() => {
  const { figures = [], attacks = [] } = play.block ?? {};
  const choice = (label: string, hint: string, deed: Deed): Choice => ({
    label,
    hint,
    icon: isRoll(deed) ? Dices : Sword,
    run: () => play.choose(deed),
  });
  const blows =
    attacks.length > 0
      ? attacks.map(({ name, text }) => choice(name, text, { attack: name }))
      : [choice('Attack', '', {})];
  return [
    ...figures.flatMap(({ label, text, rolls }) =>
      rolls ? choice(`${label} ${rolls.roll}`, text, rolls) : [],
    ),
    ...(play.canAttack && play.actor ? blows : []),
    ...play.ruleset.rolls.map(({ name, dice }) => choice(capital(name), dice, { roll: name })),
  ];
});

const targets = computed(() => {
  const rank = (who: (typeof play.roster)[number]) =>
    2 * Number(who.status?.out === true) + Number(who.withParty === play.actor?.withParty);
  return play.roster
    .toSorted((a, b) => rank(a) - rank(b))
    .map(({ id, name, status }) => ({ label: name, hint: status?.text, run: () => aimAt(id) }));
});

function aimAt(id: string) {
  if (isRoll(props.deed) && play.canAttack) play.choose({});
  play.aimAt(id);
}

/** The first press takes up their first attack, and each one after that the next. */
function nextAttack() {
  // The key may come straight after a pass, before the screen has the new stat block.
  const read = () => play.actor && ask('fight.statBlock', { id: play.actor.id });
  return inTurn((reply) => {
    const [names, { deed }] = [reply?.ok ? reply.value.attacks.map(({ name }) => name) : [], play];
    const place = !deed || isRoll(deed) ? -1 : Math.max(0, names.indexOf(deed.attack ?? ''));
    play.choose({ attack: names[(place + 1) % names.length] });
  }, read);
}

function nextWay() {
  const ways = preview.value?.ways ?? [];
  play.way = ways[ways.indexOf(play.way ?? '') + 1];
}

const askLast = () =>
  [...(box.value?.querySelectorAll<HTMLTextAreaElement>('[data-ask] textarea') ?? [])].at(-1)?.select();

offerKeys(() => [
  play.canAttack && {
    label: 'Attack, or take the next weapon',
    icon: Sword,
    keys: 'W',
    run: nextAttack,
  },
  Boolean(preview.value?.ways.length) && {
    label: 'Roll it another way',
    icon: Scale,
    keys: 'V',
    run: nextWay,
  },
  Boolean(preview.value?.asks.length) && {
    label: `Type the ${preview.value?.asks.at(-1)?.name}`,
    icon: Hash,
    keys: '#',
    run: askLast,
  },
]);
</script>

<template>
  <div ref="box" class="stack tight roll-area" role="group" aria-label="Next roll">
    <div class="row wrap">
      <PickerPopover
        :shortcut="{ label: 'Pick what to roll', icon: Dices, keys: 'K' }"
        label="What to roll"
        :choices="deeds"
        none="Nothing on this sheet has that name."
      >
        <button class="button small name-sized">
          <bdi class="title clip">{{ title }}</bdi> <ChevronDown /> <kbd>K</kbd>
        </button>
      </PickerPopover>
      <span v-if="!isRoll(deed)" class="muted">at</span>
      <PickerPopover
        :shortcut="{ label: 'Pick the target', icon: Crosshair, keys: 'T' }"
        label="The target"
        :choices="targets"
        none="Nobody here has that name."
      >
        <button v-if="isRoll(deed)" class="button small quiet last">
          <Crosshair /> {{ play.canAttack ? 'Attack' : 'Target' }} <kbd>T</kbd>
        </button>
        <button v-else class="button small name-sized">
          <Crosshair /> <bdi class="title clip">{{ play.target?.name }}</bdi> <kbd>T</kbd>
        </button>
      </PickerPopover>
      <span v-if="preview?.ways.length" class="row tight at-end">
        <ToggleChips
          :options="preview.ways.map((way) => [way, capital(way)] as const)"
          :picked="play.way"
          @toggle="play.way = play.way === $event ? undefined : $event"
        />
        <kbd class="muted" aria-hidden="true">V</kbd>
      </span>
    </div>
    <p v-if="fault" class="bad small" role="status">{{ fault }}</p>
    <ChanceBar v-else-if="preview" :preview="preview" />
    <p v-else class="muted small">There is no roll to hit, so the dice are those of the damage.</p>
    <footer class="row wrap">
      <RollButton :roll="roll" hint="Each face, or their total. An attack’s damage may follow" /><AskedValues
        v-if="preview"
        v-model="play.values"
        :asks="preview.asks"
      />
      <p class="muted small grow roomy">
        {{
          [preview?.dice, aimed.value.value?.damage && `damage ${aimed.value.value.damage}`]
            .filter(Boolean)
            .join(' · ')
        }}
        <span v-for="reason in preview?.because" :key="reason" class="mixed"> · {{ reason }}</span>
      </p>
    </footer>
  </div>
</template>

<style scoped>
.last {
  order: 2;
}
</style>
