import type { Named } from '#shared/records';
import { castKind } from '#shared/table/cast';
import type { playerCommands, PlayersStatus } from '#shared/table/player';
import { alphabetically } from '#shared/words';
import type { Desk, Handlers, House } from '../../core/context';
import { publicReader } from '../../core/gate/public-reader';
import { Refusal } from '../../core/refusal';
import { isSecret } from '../cast/roster';
import { inSight } from '../log/curtain';
import { CODE, type PhoneDoor } from './audience';
import { characterOf, shownNow, toOwner, toPhone, toScreen } from './sent';
import { playable } from './views/phone';

const named = ({ id, name }: Named): Named => ({ id, name });

function statusOf(ctx: House): PlayersStatus {
  const { now, watching, phones, handles } = ctx.audience;
  const [shown, seen] = [shownNow(ctx), publicReader(ctx)];
  const id = now.shown?.id ?? '';
  const people = (ids: (string | undefined)[]) => ids.flatMap((one) => playable(seen, one) ?? []).map(named);
  const joined = people(watching.characters.map((handle) => handles.get(handle)));
  return {
    curtain: now.curtain !== null,
    shown: shown && {
      id,
      kind: shown.kind,
      name: shown.kind === 'code' ? 'the code for phones' : shown.name || 'a picture',
    },
    hands: people(now.hands),
    screen: watching.screen,
    watched: watching.screen || watching.characters.length > 0,
    phones: phones?.open
      ? { ...phones.open, joined: joined.sort((a, b) => alphabetically(a.name, b.name)) }
      : null,
  };
}

function nothingToShow(ctx: House, id: string): Refusal {
  if (id === CODE) return new Refusal('refused', 'Phones are off. Turn them on first.');
  const { kind, record } = ctx.records.identify(id) ?? {};
  if (kind?.kind === 'cast')
    return new Refusal(
      'refused',
      `${record?.name ?? ''} is hidden and has no portrait. Reveal them, or give them one.`,
    );
  if (kind?.kind === 'scene')
    return new Refusal('refused', 'That scene has no picture. Choose one on the Scenes screen.');
  return new Refusal('not-found', 'That is not a note, a cast member or a scene in this campaign.');
}

async function withPhones<Value>(
  { audience }: Desk,
  work: (phones: PhoneDoor) => Value,
): Promise<Awaited<Value>> {
  if (!audience.phones)
    throw new Refusal('refused', 'A script cannot serve phones. Use the desktop app or “followspot serve”.');
  try {
    return await work(audience.phones);
  } finally {
    // A code that is replaced or made anew is not put up unasked.
    if (audience.now.shown?.id === CODE) audience.set({ shown: null });
    audience.changed();
  }
}

export const playerHandlers: Handlers<typeof playerCommands> = {
  'player.view': (ctx) => toScreen(ctx),
  'player.phone': (ctx, { character }) => toPhone(ctx, character),
  'player.own': (ctx, { character }) => toOwner(ctx, character),
  'player.hand': (ctx, { character, raised }) => {
    const who = characterOf(ctx, character);
    if (!who) throw new Refusal('not-found', 'That character is no longer in play. Pick another.');
    ctx.audience.setHand(ctx, who.id, raised);
  },

  'players.status': statusOf,
  'players.curtain': (ctx, { down }) => {
    const curtain = ctx.audience.now.curtain ?? { seen: inSight(ctx) };
    ctx.audience.set(down ? { curtain, shown: null } : { curtain: null });
  },
  'players.show': (ctx, { id }) => {
    const who = ctx.records.find(castKind, id);
    const shown = { id, turns: 0, nameless: who !== undefined && isSecret(ctx, who) };
    if (!shownNow(ctx, shown)) throw nothingToShow(ctx, id);
    ctx.audience.set({ shown });
  },
  'players.withdraw': ({ audience }) => audience.set({ shown: null }),
  'players.turnPage': ({ audience }, { by }) => {
    const { shown } = audience.now;
    if (shown) audience.set({ shown: { ...shown, turns: shown.turns + by } });
  },
  'players.lowerHand': (ctx, { id }) => ctx.audience.setHand(ctx, id, false),

  'phones.networks': ({ audience }) => audience.phones?.networks() ?? [],
  'phones.on': async (desk, { ip }) => {
    desk.library.require();
    return { address: await withPhones(desk, (phones) => phones.start(ip)) };
  },
  'phones.off': (desk) => withPhones(desk, (phones) => phones.stop()),
  'phones.replaceKey': (desk) => withPhones(desk, (phones) => phones.replaceKey()),
};
