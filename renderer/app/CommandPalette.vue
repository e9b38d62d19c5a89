<script setup lang="ts">
import { BookOpenText, Clapperboard, Dices, NotebookPen, Scale } from '@lucide/vue';
import fuzzysort from 'fuzzysort';
import { ref } from 'vue';
import { useRouter } from 'vue-router';
import type { SearchHit } from '#shared/campaign';
import { spelledFolder } from '#shared/table/folder-paths';
import { useActions } from '../core/actions';
import { act, ask, useRead } from '../core/client';
import { useGoTo, goUnlessMoved } from '../core/go-to';
import type { Choice } from '../core/menu';
import { iconOf, useScreens } from '../core/screens';
import { useToasts } from '../core/toasts';
import { useView } from '../core/view';
import { creatureChoices } from '../table/bestiary/offers';
import DiceReading from '../table/dice/DiceReading.vue';
import { useRoller } from '../table/dice/roller';
import { useLogBox } from '../table/log/log-box';
import { useLineSender } from '../table/log/send-line';
import { useStage } from '../table/stage';
import ChoiceList from '../ui/ChoiceList.vue';
import ModalDialog from '../ui/ModalDialog.vue';

const emit = defineEmits<{ close: [] }>();
const [actions, router, roller, view, toasts] = [
  useActions(),
  useRouter(),
  useRoller(),
  useView(),
  useToasts(),
];
const screens = useScreens();
const [goTo, logBox, sendLine] = [useGoTo(), useLogBox(), useLineSender()];
const [text, stage] = [ref(''), useStage()];
const onRun = router.currentRoute.value.name === 'run';
const reading = useRead('dice.read', () => ({ text: text.value, actor: stage.named }));

async function drawFrom(id: string) {
  const drawn = await act('lists.draw', { id });
  if (drawn && router.currentRoute.value.name !== 'run')
    toasts.show(drawn.rows.map((row) => row.text).join(' · '));
}

/**
 * The choices for a search hit. Going to it comes first. A scene or a list found by name can also be played
 * at once.
 */
function choicesFor(hit: SearchHit): Choice[] {
  const icon = iconOf(hit.kind, screens);
  const go = {
    label: hit.name,
    hint: hit.excerpt || spelledFolder(hit.folder ?? '') || hit.kind,
    icon,
    run: () => goTo(hit),
  };
  if (hit.kind === 'clue') return [{ ...go, hint: hit.kind }];
  if (hit.excerpt) return [go];
  if (hit.kind === 'list')
    return [go, { label: `Draw from ${hit.name}`, icon: Dices, run: () => drawFrom(hit.id) }];
  if (hit.kind !== 'scene') return [go];
  const stage = () => {
    const goOn = goUnlessMoved(router);
    return act('scenes.stage', { id: hit.id }, () => goOn({ name: 'run' }));
  };
  return [go, { label: `Put ${hit.name} on stage`, icon: Clapperboard, run: stage }];
}

async function choices(typed: string): Promise<Choice[]> {
  const offered = actions.all.filter(({ menu, disabled }) => menu !== 'find' && !disabled);
  if (!typed) return offered.filter(({ keys }) => !/^\d$/.test(keys ?? ''));
  const [read, topics, creatures, found] = await Promise.all([
    ask('dice.read', { text: typed, actor: stage.named }),
    ask('rules.search', { text: typed.slice(0, 200) }),
    creatureChoices(typed),
    // There is no search while secrets are hidden, since its results open on screens that are for the GM
    // alone.
    view.secretsHidden ? undefined : ask('search', { text: typed.slice(0, 200), limit: 20 }),
  ]);
  const roll = read.ok && read.value.kind === 'roll' ? read.value : undefined;
  const mistake = read.ok && read.value.kind === 'mistake';
  const hits = found?.ok ? found.value : [];
  const byName = hits.filter((hit) => hit.kind !== 'log' && !hit.excerpt);
  const matches = fuzzysort.go(typed, offered, { key: 'label', threshold: 0.3, limit: 6 });
  const rules = (topics.ok ? topics.value : []).slice(0, 5).map((rule) => ({
    label: rule.name,
    hint: rule.text,
    icon: Scale,
    run: () => (onRun ? goTo({ kind: 'rule', id: rule.name }) : (view.dialog = { name: 'rule', rule })),
  }));
  const isNamed = ({ label }: Choice) => label.toLowerCase().includes(typed.toLowerCase());
  const secretly = logBox.value.gmOnly ? ', GM only' : '';
  const note = {
    label: `Note it in the log${secretly}`,
    hint: typed,
    icon: NotebookPen,
    run: () => sendLine({ text: typed, faces: '', gmOnly: logBox.value.gmOnly }, true),
  };
  const everything = {
    label: 'Show all that is found in the reader',
    icon: BookOpenText,
    run: () => goTo({ kind: 'find', id: typed.slice(0, 200) }),
  };
  return [
    ...(roll
      ? [
          {
            label: `Roll ${roll.expression}${secretly}`,
            hint: roll.label,
            icon: Dices,
            run: () => roller.roll(roll),
          },
        ]
      : []),
    ...byName.flatMap(choicesFor),
    ...creatures.likely,
    ...matches.map(({ obj }) => obj),
    ...rules.filter(isNamed),
    ...hits.filter((hit) => !byName.includes(hit)).flatMap(choicesFor),
    ...(onRun && hits.length > 1 ? [everything] : []),
    ...rules.filter((rule) => !isNamed(rule)),
    ...(roll || mistake ? [] : [note]),
  ];
}
</script>

<template>
  <ModalDialog title="Find or do anything" :width="620" bare @close="emit('close')">
    <ChoiceList
      v-model="text"
      label="Find anything, do anything, or roll 2d6+1"
      :choices="choices"
      @done="emit('close')"
    >
      <DiceReading
        v-if="reading && reading.kind !== 'text'"
        class="reading"
        :reading="reading"
        :text="text"
      />
    </ChoiceList>
  </ModalDialog>
</template>

<style scoped>
.reading {
  flex: none;
  padding: 6px 8px;
}
</style>
