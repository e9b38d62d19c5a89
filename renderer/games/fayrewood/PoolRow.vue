<script setup lang="ts">
import { ChevronDown, Plus, X } from '@lucide/vue';
import { computed } from 'vue';
import type { PoolChoice } from '#shared/games/fayrewood/conflict';
import type { PoolView } from '#shared/games/fayrewood/views';
import type { Place } from '../../core/edits';
import { useView } from '../../core/view';
import DropMenu from '../../ui/DropMenu.vue';
import { dieName } from '#shared/games/fayrewood/terms';
import ClippedName from '../../ui/ClippedName.vue';

/** One side's pool: every die can be changed or dropped. The keys for a boon and a bane work on a `keyed` one. */
const props = defineProps<{
  pool: PoolView;
  ladder: number[];
  doing?: string;
  keyed: boolean;
  choice: Place<PoolChoice>;
}>();
const view = useView();

const shown = ({ was, sides }: PoolView['dice'][number]) =>
  was === sides ? dieName(was) : `d${was} → ${dieName(sides)}`;

const aspects = computed(() =>
  (['pillar', 'skill'] as const).flatMap((part) => {
    const all = props.pool[`${part}s`];
    const die = props.pool.dice.find((one) => one.part === part);
    const items = [
      ...all.map(({ key, name, sides }) => ({
        label: `${name} ${dieName(sides)}`,
        run: () => props.choice.patch({ [part]: key }),
      })),
      { label: `No ${part}`, run: () => props.choice.patch({ [part]: null }) },
    ];
    return all.length > 0 ? [{ part, die, items }] : [];
  }),
);
const extras = computed(() => props.pool.dice.filter(({ part }) => part === 'extra'));
const more = computed(() =>
  props.ladder.filter(Boolean).map((sides) => ({
    label: `Add a d${sides}`,
    run: () => props.choice.at('extra').add(sides),
  })),
);
const LUCK = [
  ['boons', 'Boon', 'good', '+'],
  ['banes', 'Bane', 'bad', '−'],
] as const;
</script>

<template>
  <div class="row" role="group" :aria-label="`Pool of ${pool.owner}`">
    <span class="owner no-shrink"
      ><ClippedName :name="pool.owner" /><span class="clip muted tiny">{{ doing }}</span>
    </span>
    <span class="row wrap tight grow">
      <template v-if="pool.player || !view.secretsHidden">
        <DropMenu v-for="{ part, die, items } in aspects" :key="part" :items="items">
          <button type="button" class="chip" :class="{ muted: !die }" :title="`Choose the ${part}`">
            <bdi class="clip aspect">{{ die?.name ?? `No ${part}` }}</bdi>
            <b v-if="die" class="figures">{{ shown(die) }}</b>
            <span
              v-if="part === 'skill' && pool.guessed"
              class="mixed"
              title="Guessed from the names of their skills. What you choose is remembered"
              >a guess</span
            >
            <ChevronDown class="muted" />
          </button>
        </DropMenu>
        <button
          v-for="(die, index) in extras"
          :key="index"
          type="button"
          class="chip"
          :aria-label="`Drop the d${die.was}`"
          @click="choice.at('extra').item(die.was, index).remove()"
        >
          <b class="figures">{{ shown(die) }}</b> <X class="muted" />
        </button>
        <DropMenu :items="more">
          <button type="button" class="chip muted" aria-label="Add a die"><Plus />Die</button>
        </DropMenu>
        <span
          v-for="[key, name, tone, sign] in LUCK"
          :key="key"
          class="chip"
          data-repeats
          :class="pool.choice[key] ? tone : 'muted'"
        >
          <button
            type="button"
            class="row"
            :aria-label="
              pool.choice[key] ? `${pool.choice[key]} ${name}: add another` : `Add a ${name.toLowerCase()}`
            "
            @click="choice.at(key).by(1)"
          >
            <b v-if="pool.choice[key]">{{ pool.choice[key] }}&nbsp;</b><Plus v-else-if="!keyed" />{{ name
            }}<kbd v-if="keyed" aria-hidden="true">{{ sign }}</kbd>
          </button>
          <button
            v-if="pool.choice[key]"
            type="button"
            class="row"
            :aria-label="`Drop a ${name.toLowerCase()}`"
            @click="choice.at(key).by(-1, { min: 0 })"
          >
            <X />
          </button>
        </span>
      </template>
    </span>
  </div>
</template>

<style scoped>
.owner {
  display: grid;
  width: 96px;
  line-height: 1.2;
}

.owner .clipped {
  font-size: 13px;
  font-weight: 600;
}

.chip {
  min-height: 26px;
  padding: 0 6px;
  white-space: nowrap;
}

.aspect {
  max-width: 110px;
}

.chip .row {
  gap: 3px;
  min-height: 24px;
}
</style>
