import { expect } from 'vitest';
import { z } from 'zod';
import type { Reply } from '#shared/messages';
import type { PhoneView } from '#shared/table/player';
import type { Printable } from '#shared/print';
import { commonRoutes } from '../app/handlers';
import type { Game } from '../core/game';
import type { Roll } from '../dice/roller';
import { seededRoll } from './rollers';
import { MARKER } from './secrets';
import { newTable } from './table';

/**
 * Two campaigns that differ only in their secrets. Each command goes to both, but the sly twin's has a secret
 * added to every text, and other words wherever the plain twin's has the marker.
 */

type Table = ReturnType<typeof newTable>;

/** What the players can get, as JSON, by what it is called. */
type Seen = Record<string, string>;

const SLY_WORDS = 'Plugh, and a longer tale';
/** The inputs that hold what a GM types, as against ids and choices. */
const TYPED =
  /^(name|title|text|label|description|readAloud|player|tags|intent|place|premise|owner|justification|about|outcome|physical|metaphysical|behaviour|condition|conditions|source|when|until|trigger|skill|skills|opposedBy|unit|story|blood|kin|issue|doubt|newIssue|newDoubt|roots|gear|using|defying|impairment|major|minor|snag|scope|knownFor|archetype|mystery|flaw|supporting\d)$/;
/** Some of those inputs can also hold the code of a choice, or a card. */
const CHOICE = /^(?:[a-z-]+|(?:10|[2-9AJQK])[SHDC])$/;
/** Each kind of mark in turn. The last is left open. */
const MARKS = [' %%a plot%%', ' <!-- a twist -->', ' %%a stray mark'];

/** Adds a secret to each typed text. Names get one kind of mark, so that those which were alike stay so. */
function withSecrets(value: unknown, mark: string, key = ''): unknown {
  if (Array.isArray(value)) return value.map((item) => withSecrets(item, mark, key));
  if (typeof value === 'object' && value !== null)
    return Object.fromEntries(
      Object.entries(value).map(([inner, item]) => [inner, withSecrets(item, mark, inner)]),
    );
  if (typeof value !== 'string') return value;
  const text = value.replaceAll(MARKER, SLY_WORDS);
  if (!TYPED.test(key) || !/\S/.test(text) || text.length > 150 || /%%|\s$/.test(text) || CHOICE.test(text))
    return text;
  if (key !== 'name') return text + mark;
  return /\d$/.test(text) ? `%%a plot%% ${text}` : `${text} %%a plot%%`;
}

/** What differs between twins by chance, and is never shown: the numbers of log lines. */
const withoutLineNumbers = (key: string, value: unknown) =>
  typeof value === 'number' && /^(id|line|firstLine|lastLine|fledAt)$/.test(key) ? 0 : value;

const asJson = (replies: Record<string, Reply>, replacer: (key: string, value: unknown) => unknown): Seen =>
  Object.fromEntries(Object.entries(replies).map(([what, reply]) => [what, JSON.stringify(reply, replacer)]));

function expectNoFault(reply: Reply, what: string): void {
  if (!reply.ok && reply.error.code === 'internal') expect.fail(`${what}: ${reply.error.message}`);
}

function expectSame(ours: Seen, theirs: Seen, after: string): void {
  for (const what of new Set([...Object.keys(ours), ...Object.keys(theirs)])) {
    const [plain = 'null', sly = 'null'] = [ours[what], theirs[what]];
    if (sly === plain) continue;
    // The first says where they differ, and the second catches a mere difference of order.
    expect(JSON.parse(sly), `${what}, after ${after}`).toEqual(JSON.parse(plain));
    expect(sly, `${what}, after ${after}`).toBe(plain);
  }
}

/** `seedIds` makes the ids of new records follow from a seed, so that both twins get the same. */
export function newTwins(game: Game, seedIds: (seed: string) => void) {
  let [step, dice]: [number, Roll] = [0, seededRoll(0)];
  const reseed = (seed: number) => {
    dice = seededRoll(seed);
    seedIds(String(seed));
  };
  const open = (typed: (input: unknown) => unknown): Table => {
    reseed(0);
    const play: Game['demo']['play'] = (hand) =>
      game.demo.play({ ...hand, play: (name, input) => hand.play(name, typed(input) as typeof input) });
    const games = [{ ...game, demo: { ...game.demo, play } }];
    return newTable({ games, game: game.info.id, demo: true, roll: (sides) => dice(sides) });
  };
  const [plain, sly] = [open((input) => input), open((input) => withSecrets(input, MARKS[0] ?? ''))];
  /** The sly twin's number for each of the plain twin's log lines. */
  const slyLines = new Map<unknown, unknown>();
  const routes = new Map([...commonRoutes, ...game.routes]);
  /** The reads that need no input, less those that are the GM's files or tell of the twins' own paths. */
  const screens = [...routes]
    .filter(([, { mode, input }]) => mode === 'read' && z.safeParse(input, {}).success)
    .map(([name]) => name)
    .filter((name) => !/^(export|print|pack|recap|campaign)\./.test(name));

  async function onScreens(table: Table): Promise<Seen> {
    const get = async (name: string, input = {}, role: 'gm' | 'player' = 'player') =>
      (await table.dispatcher.dispatch({ name, input, secretsHidden: role === 'gm' }, role)).reply;
    const { characters } = (await table.call('player.phone')) as PhoneView;
    const seen: Record<string, Reply> = {
      screen: await get('player.view'),
      phone: await get('player.phone'),
    };
    for (const { handle } of characters) seen[handle] = await get('player.own', { character: handle });
    for (const name of screens)
      expectNoFault((seen[`with secrets hidden, ${name}`] = await get(name, {}, 'gm')), name);
    return asJson(seen, withoutLineNumbers);
  }

  async function onPaper(table: Table): Promise<Seen> {
    const seen: Record<string, Reply> = {};
    const get = async (label: string, name: string, input: object) => {
      expectNoFault((seen[label] = await table.reply(name, { ...input, players: true })), label);
    };
    for (const format of ['md', 'html', 'csv', 'json']) await get(`log ${format}`, 'export.log', { format });
    for (const format of ['md', 'html', 'chat']) await get(`recap ${format}`, 'recap.export', { format });
    await get('choices', 'print.choices', {});
    const choices = (await table.call('print.choices', { players: true })) as Printable[];
    for (const { what, items } of choices) if (items.length > 0) await get(what, 'print.document', { what });
    // By lines, so that a difference can be read.
    return asJson(seen, (key, value) => (key === 'text' ? String(value).split('\n') : value));
  }

  /** The plain twin's screens, which are read again only after it has been sent a command. */
  let plainScreens: Seen | undefined;

  return {
    plain,

    /**
     * Sends a command to both twins, and gives the plain twin's reply. If only one twin accepts it, it is
     * undone there.
     */
    async send(name: string, input: unknown): Promise<Reply> {
      if (routes.get(name)?.mode === 'read') return plain.reply(name, input);
      step++;
      plainScreens = undefined;
      const answers = [];
      const { id: line } = input as { id?: unknown };
      const slyInput = slyLines.has(line) ? { ...(input as object), id: slyLines.get(line) } : input;
      for (const [table, typed] of [
        [plain, input],
        [sly, withSecrets(slyInput, MARKS[step % MARKS.length] ?? '')],
      ] as const) {
        reseed(step);
        table.wait(3);
        answers.push({ table, ...(await table.dispatcher.dispatch({ name, input: typed }, 'gm')) });
      }
      const [ours, theirs] = answers.map(
        ({ reply }) => reply.ok && (reply.value as { id?: unknown } | null)?.id,
      );
      if (typeof ours === 'number') slyLines.set(ours, theirs);
      const refused = answers.find(({ reply }) => !reply.ok)?.reply;
      for (const { table, change } of refused ? answers : [])
        if (change?.topics.includes('history')) await table.call('history.undo');
      // Time is counted at each write, whether it is accepted or not.
      if (refused) for (const { table } of answers) await table.call('campaign.touch');
      return refused ?? answers[0]?.reply ?? { ok: true, value: null };
    },

    /** Does something in the sly twin alone. */
    async inSecret(work: (table: Table) => Promise<unknown>): Promise<void> {
      reseed(-++step);
      await work(sly);
    },

    async expectSameScreens(after: string): Promise<void> {
      expectSame((plainScreens ??= await onScreens(plain)), await onScreens(sly), after);
    },

    async expectSamePaper(after: string): Promise<void> {
      expectSame(await onPaper(plain), await onPaper(sly), after);
    },
  };
}
