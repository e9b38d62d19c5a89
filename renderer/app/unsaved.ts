import { useLocalStorage } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, type Ref, ref, shallowReactive } from 'vue';
import type { Answer, Failure, Reply, Request } from '#shared/messages';
import type { Typed } from '../ui/typing';
import { host } from './host';

export interface Unsaved extends Typed {
  campaign: string;
  request: Request & { id: string };
  /** Why the campaign would not take it when it was sent again. It then waits to be copied or dropped. */
  refusal?: string;
}

const FAULTS: Failure['code'][] = [
  'storage',
  'disconnected',
  'forbidden',
  'internal',
  'no-campaign',
  'not-a-campaign',
  'newer-version',
];

/** Whether a write failed through no fault of its own, so that it may work later. */
export const isFault = (reply: Reply) => !reply.ok && FAULTS.includes(reply.error.code);

/**
 * Typed text is put in this machine's storage before it is sent, and stays there until the file has it.
 * Nothing else is kept: a roll that was pressed three times in a fault must not be made three times after it.
 */
export const useUnsaved = defineStore('unsaved', () => {
  const stored = useLocalStorage<Unsaved[]>('unsaved', [], { flush: 'sync' });
  /** The id of the campaign that is on screen, or that last was. */
  const campaign = ref('');
  /** Requests on their first way out. True where the field's earlier text had already failed. */
  const sending = shallowReactive(new Map<string, boolean>());
  const waiting = computed(() =>
    stored.value.filter((one) => one.campaign === campaign.value && sending.get(one.request.id) !== false),
  );

  function drop(id: string) {
    stored.value = stored.value.filter(({ request }) => request.id !== id);
  }

  /** Gives the function that takes the first answer, or null if the text is for a campaign that has been left. */
  function hold(typed: Typed, request: Unsaved['request']) {
    const earlier = stored.value.find(({ field }) => field === typed.field);
    const owner = earlier?.campaign ?? campaign.value;
    const others = stored.value.filter(({ field }) => field !== typed.field);
    stored.value = [...others, { ...typed, campaign: owner, request }];
    if (owner !== campaign.value) return null;
    sending.set(request.id, earlier !== undefined && sending.get(earlier.request.id) !== false);
    return (answer: Answer) => {
      sending.delete(request.id);
      if (!isFault(answer.reply)) drop(request.id);
    };
  }

  /** Sends what waits, oldest first, under its first id, so that nothing happens twice. Gives the fault that stopped it. */
  async function resend(): Promise<Answer | undefined> {
    for (const { request } of waiting.value.filter((one) => !one.refusal && !sending.has(one.request.id))) {
      const answer = await host.call(request);
      if (isFault(answer.reply)) return answer;
      if (answer.reply.ok) drop(request.id);
      else {
        const refusal = answer.reply.error.message;
        stored.value = stored.value.map((one) => (one.request.id === request.id ? { ...one, refusal } : one));
      }
    }
    return undefined;
  }

  return { campaign, waiting, hold, resend, drop };
});

/** Text in a box that is not sent until the GM says so. It outlasts a reload and a closed window. */
export const useKeptText = (name: string): Ref<string> =>
  useLocalStorage<string>(`draft.${useUnsaved().campaign}.${name}`, '', {
    flush: 'sync',
    writeDefaults: false,
    listenToStorageChanges: false,
  });
