import { createSharedComposable } from '@vueuse/core';
import { computed, ref, watch } from 'vue';
import type { Input } from '#shared/contract';
import type { Opening } from '#shared/games/world-vs-hero/views';
import type { Card } from '#shared/table/cards';
import type { TableDice } from '#shared/table/dice';
import { act, ask, useQuery, useRead, valueOf } from '../../app/client';

type Choice = Input<'world-vs-hero.preview'> & { using: Card[] };

/** The adventure on the table, and the Action Scene that is being put together. */
export const usePlay = createSharedComposable(() => {
  const read = useRead('world-vs-hero.table');
  const table = computed(() => read.value?.adventure);

  /** Who is to act, where the GM has said. */
  const actor = ref<Pick<Choice, 'side' | 'hero' | 'by'>>({});
  const picked = ref<Omit<Choice, 'side' | 'by'> | null>(null);
  const justification = ref('');
  const choice = computed(() => picked.value && { ...actor.value, ...picked.value });
  const { value: preview, error } = useQuery('world-vs-hero.preview', () => choice.value);

  /** What a key has asked to have opened. */
  const asked = ref<'round' | 'text' | 'dispute' | null>(null);

  function clear() {
    [actor.value, picked.value, justification.value] = [{}, null, ''];
  }
  watch(
    () => [table.value?.id, table.value?.round, table.value?.scenes.length].join(),
    () => {
      clear();
      asked.value = null;
    },
  );

  // Keys can outrun the preview, so each step waits for the one before and asks afresh.
  let steps: Promise<unknown> = Promise.resolve();
  const inTurn = <T>(step: () => Promise<T> | T) => {
    const done = steps.then(step);
    steps = done;
    return done;
  };
  const fresh = async () =>
    choice.value ? valueOf(await ask('world-vs-hero.preview', choice.value)) : undefined;

  /** A card that can raise the picked one does so. Any other takes its place. */
  const touch = (card: Card, force = false) =>
    inTurn(async () => {
      const now = picked.value;
      if (now?.card === card) picked.value = null;
      else if (now?.using.includes(card)) now.using = now.using.filter((other) => other !== card);
      else {
        const seen = await fresh();
        if (!now || !seen || !(force || seen.canRaise.includes(card))) picked.value = { card, using: [] };
        // At the highest level in reach, it stands in for one that was used.
        else if (force || seen.openings[seen.chosen]?.levels[now.using.length + 1])
          now.using = [...now.using, card];
        else now.using = [...now.using.slice(1), card];
      }
    });

  function take({ hero, ability }: Opening, using: Card[]) {
    if (picked.value)
      picked.value = { card: picked.value.card, using, ...(hero && { hero: hero.id, ability }) };
  }

  /** Steps to the next level, or the next ability, and round again. */
  const cycle = (what: 'level' | 'opening') =>
    inTurn(async () => {
      const seen = await fresh();
      const opening = seen?.openings[(seen.chosen + Number(what === 'opening')) % seen.openings.length];
      const level = what === 'level' ? opening?.levels[(picked.value?.using.length ?? 0) + 1] : undefined;
      if (opening) take(opening, level?.using ?? []);
    });

  function actAs(who: typeof actor.value) {
    actor.value = JSON.stringify(who) === JSON.stringify(actor.value) ? {} : who;
    picked.value &&= { card: picked.value.card, using: [] };
  }

  const roll = (typed: TableDice) =>
    inTurn(async () => {
      const seen = await fresh();
      if (!seen || !choice.value) return undefined;
      return act('world-vs-hero.play', {
        ...choice.value,
        ...typed,
        pool: seen.pool,
        justification: justification.value,
      });
    });

  const here = computed(() => table.value?.locations.find(({ id }) => id === table.value?.location));
  return {
    table,
    here,
    actor,
    picked,
    justification,
    preview,
    error,
    asked,
    clear,
    touch,
    take,
    cycle,
    actAs,
    roll,
  };
});
