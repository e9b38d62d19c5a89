import { defineStore } from 'pinia';
import { useRouter } from 'vue-router';
import type { Input } from '#shared/contract';
import type { Reading } from '#shared/table/dice';
import { act } from '../../app/client';
import { useToasts } from '../../app/toasts';
import { useStage } from '../stage';

export type RollReading = Extract<Reading, { kind: 'roll' }>;

export const useRoller = defineStore('roller', () => {
  const [stage, toasts, router] = [useStage(), useToasts(), useRouter()];
  let last: Input<'dice.roll'> | undefined;

  async function cast(input: Input<'dice.roll'>) {
    const result = await act('dice.roll', { ...input, actor: stage.actor?.id });
    // The log is out of sight on the other screens.
    if (result && router.currentRoute.value.name !== 'run')
      toasts.show(`${result.expression} = ${result.total}`);
    return result;
  }

  function roll({ expression, label, typed }: RollReading, gmOnly = false) {
    last = { expression, label, gmOnly };
    return cast({ ...last, ...typed });
  }

  /** The same dice again, for whoever is rolling now. */
  async function repeat() {
    if (last) await cast(last);
    else toasts.show('There is no roll to repeat yet. Press / and type one, such as 2d6+1.');
  }

  return { roll, repeat };
});
