import { hash } from 'node:crypto';
import type { CastMember } from '#shared/table/cast';
import { type Note, noteKind } from '#shared/table/notes';
import type { PhoneView, SeenNote } from '#shared/table/player';
import type { House, Reader } from '../../core/context';
import { isSecret, party } from '../cast/roster';
import { placesIn, seenNote, seenPerson } from './seen';
import { playerView } from './screen';

const LOG_LINES = 100;

export const handleOf = ({ id }: CastMember): string => hash('sha256', id, 'base64url').slice(0, 12);

/** Whom a phone may pick. */
export const playable = (ctx: Reader): CastMember[] => party(ctx).filter((who) => !isSecret(ctx, who));

const givenTo = (ctx: Reader, { id }: CastMember): Note[] =>
  ctx.records.referring(noteKind, id).filter((note) => note.handout && note.givenTo.includes(id));

function ownView(ctx: House, who: CastMember): PhoneView['you'] {
  const person = seenPerson(ctx, who);
  const place = ctx.audience.now.curtain ? -1 : placesIn(ctx)(who.id);
  return {
    ...person,
    fields: [...person.fields, ...(ctx.game.playerView(ctx, who)?.ownSheet ?? [])],
    place: place < 0 ? null : place,
    hand: ctx.audience.now.hands.includes(who.id),
    handouts: givenTo(ctx, who).map((note) => seenNote(ctx, note)),
  };
}

export function phoneView(ctx: House, character?: string): PhoneView {
  const characters = playable(ctx);
  const you = characters.find((who) => handleOf(who) === character);
  return {
    ...playerView(ctx, LOG_LINES),
    characters: characters.map((who) => ({
      handle: handleOf(who),
      name: who.name,
      player: who.player,
      portrait: who.portrait,
    })),
    you: you ? ownView(ctx, you) : null,
  };
}

/** Whether the players' screen, or while they are on some phone, is sent this picture's name. */
export function mayFetch(ctx: House, picture: string): boolean {
  // A typed quotation mark is escaped, so only a real picture matches.
  const holds = ({ html }: SeenNote) => html.includes(`src="pictures/${picture}"`);
  const { shown, cast, ...view } = playerView(ctx, 0);
  if (view.picture === picture || cast.some(({ portrait }) => portrait === picture)) return true;
  if (shown?.kind === 'note' ? holds(shown) : shown?.kind === 'picture' && shown.picture === picture)
    return true;
  return (ctx.audience.phones?.open ? playable(ctx) : []).some(
    (who) =>
      who.portrait === picture ||
      givenTo(ctx, who).some((note) => note.text.includes(picture) && holds(seenNote(ctx, note))),
  );
}
