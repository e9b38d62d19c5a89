import { enter, refusedCleanly } from '../../../testing/play';
import { newTable } from '../../../testing/table';

/** Ash and Birch, who toss d10+d8, begin a conflict with Ogre and Imp, who toss two d8. */
export async function skirmish({ foes = ['Ogre', 'Imp'], rules = {} } = {}) {
  const table = newTable({ game: 'fayrewood' });
  const play = (verb, input = {}) => table.call(`fayrewood.${verb}`, input);
  for (const [id, values] of Object.entries(rules)) await table.call('rules.set', { table: id, values });
  for (const name of ['Ash', 'Birch']) {
    const id = await enter(table, { name, kind: 'pc' });
    await table.call('cast.update', {
      id,
      sheet: { body: 4, mind: 4, skills: [{ name: 'Wits', level: 3 }] },
    });
  }
  for (const foe of foes) await play('quickNpc', { die: 8, ...(foe.name ? foe : { name: foe }) });
  await play('begin', { first: 'troupe' });
  const id = async (name) => (await table.call('cast.all')).find((who) => who.name === name).id;
  const input = async (actor, action, target, rest) => ({
    actor: await id(actor),
    action,
    targets: await Promise.all([target ?? []].flat().map(id)),
    ...rest,
  });
  const conflict = async () => (await play('board')).conflict;
  const hidden = async (name, input = {}) =>
    (await table.dispatcher.dispatch({ name, input, secretsHidden: true }, 'gm')).reply;
  /** The same commands, sent as the window sends them while H is on. */
  const hiding = {
    reply: (verb, input?) => hidden(`fayrewood.${verb}`, input),
    async play(verb, input?) {
      const reply = await hiding.reply(verb, input);
      if (!reply.ok) throw new Error(`${verb} was refused: ${reply.error.message}`);
      return reply.value;
    },
    async refused(verb, input?) {
      const reply = await hiding.reply(verb, input);
      if (reply.ok) throw new Error(`${verb} was not refused.`);
      return reply.error;
    },
  };
  return {
    hiding,
    table,
    play,
    id,
    input,
    conflict,
    /** Out of order too: the order has tests of its own. */
    declare: async (actor, action, target?, rest?) =>
      (await play('declare', await input(actor, action, target, { anyway: true, ...rest }))).ids[0],
    ready: () => play('ready', { anyway: true }),
    clash: (total, against, rest?) => play('resolve', { total, against: { total: against }, ...rest }),
    pools: async (id) => (await play('clashOdds', { id })).pools.map(({ text }) => text),
    sheet: async (name) => (await table.call('cast.get', { id: await id(name) })).sheet,
    set: async (name, sheet) => table.call('cast.update', { id: await id(name), sheet }),
    board: async () =>
      (await conflict()).clashes.map(({ lane, lead, partner }) =>
        [`${lane}:`, lead.actorName, lead.action, lead.targetName, partner?.action].filter(Boolean).join(' '),
      ),
    refused: (verb, input = {}) => refusedCleanly(table, `fayrewood.${verb}`, input),
  };
}
