interface Table {
  call(name: string, input?: unknown): Promise<unknown>;
  refusal(name: string, input?: unknown): Promise<unknown>;
}

/** Adds the words that this game's tests use to a new table. */
export function inFantasyWorld<T extends Table>(table: T) {
  const add = async (who: object, sheet: object) => {
    const { id } = (await table.call('cast.add', who)) as { id: string };
    await table.call('spotlight.join', { id });
    await table.call('cast.update', { id, sheet });
    return id;
  };
  return Object.assign(table, {
    play: (verb: string, input?: object) => table.call(`fantasy-world.${verb}`, input),
    refused: (verb: string, input?: object) => table.refusal(`fantasy-world.${verb}`, input),
    pc: (name: string, sheet = {}) => add({ name, kind: 'pc' }, sheet),
    npc: (name: string, sheet = {}) => add({ name, kind: 'npc' }, sheet),
    group: (name: string, size: string) => add({ name, kind: 'group', count: 12 }, { size }),
    sheet: async (id: string) => ((await table.call('cast.get', { id })) as { sheet: unknown }).sheet,
  });
}
