import type { Created } from '#shared/command';
import type { CreatureView } from '#shared/games/action-points/views';

interface Table {
  call(name: string, input?: unknown): Promise<unknown>;
  refusal(name: string, input?: unknown): Promise<{ message: string }>;
}

/** For tests: a table that takes this game's commands by their verbs. */
export function seated<T extends Table>(table: T) {
  const play = (verb: string, input?: object) => table.call(`action-points.${verb}`, input);
  const show = async (id: string) => (await play('creature', { id })) as CreatureView;
  return {
    table,
    play,
    show,
    /** The message of a refusal. */
    why: async (verb: string, input?: object) =>
      (await table.refusal(`action-points.${verb}`, input)).message,
    /** Puts someone on stage: a character, unless the card says otherwise. */
    add: async (name: string, sheet: object = {}, card: object = {}) => {
      const { id } = (await table.call('cast.add', { name, kind: 'pc', ...card })) as Created;
      await table.call('spotlight.join', { id });
      await play('set', { id, ...sheet });
      return id;
    },
    pass: async (times = 1) => {
      for (let left = times; left > 0; left--) await table.call('spotlight.next');
    },
    /** Spendable, reserved and set aside. */
    ap: async (id: string) => Object.values({ ...(await show(id)).ap }),
    /** Wind, Stamina and Blood. */
    pools: async (id: string) => Object.values((await show(id)).pools).map(({ left }) => left),
  };
}

export const skills = (all: Record<string, number>) => ({
  skills: Object.entries(all).map(([name, modifier]) => ({ name, modifier })),
});

/** A roll's modifiers, by their sources. */
export const bySource = ({ modifiers }: { modifiers: { by: number; from: string }[] }) =>
  Object.fromEntries(modifiers.map(({ by, from }) => [from, by]));
