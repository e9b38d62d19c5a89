import type { Named } from '#shared/records';
import { type CastEntry, castKind, type CastMember } from '#shared/table/cast';
import { Refusal } from '../errors/refusal';
import { fold } from '../text/fold';
import type { Reader } from './game';

export function membersOf(ctx: Reader, group: CastMember): CastMember[] {
  if (group.kind !== 'group') return [];
  return ctx.records.referring(castKind, group.id).filter((who) => who.group === group.id);
}

/** These people by id, with their groups and all the members of those, in order. What is nobody's id is passed over. */
export function withFamilies(ctx: Reader, ids: (string | null | undefined)[]): Map<string, CastMember> {
  const cast = new Map<string, CastMember>();
  for (const id of ids) {
    const who = id && !cast.has(id) && ctx.records.find(castKind, id);
    if (!who) continue;
    const head = who.group === null ? who : ctx.records.get(castKind, who.group);
    for (const one of [head, ...membersOf(ctx, head)]) cast.set(one.id, one);
  }
  return cast;
}

export function entryOf(ctx: Reader, who: CastMember): CastEntry {
  return { ...who, members: membersOf(ctx, who), concealed: isSecret(ctx, who) };
}

/** Hidden from the players, alone or with their group. */
export function isSecret(ctx: Reader, who: CastMember): boolean {
  return who.hidden || (who.group !== null && ctx.records.get(castKind, who.group).hidden);
}

/** The same, by id. */
export const isHidden = (ctx: Reader, id: string | null): boolean =>
  id !== null && isSecret(ctx, ctx.records.get(castKind, id));

/** The player characters who are not archived. */
export function party(ctx: Reader): CastMember[] {
  return ctx.records.having(castKind, 'kind', 'pc').filter((who) => !who.archived);
}

/** Characters by who plays them. One with no player named has a player to themselves. */
export function byPlayer(characters: CastMember[]): CastMember[][] {
  return [...Map.groupBy(characters, (who) => fold(who.player) || who.id).values()];
}

/** Whom a printed sheet offers. The archived are never printed. */
export function castToPrint(ctx: Reader, wanted: (who: CastMember) => boolean): Named[] {
  return ctx.records
    .all(castKind)
    .filter((who) => wanted(who) && !who.archived)
    .map(({ id, name }) => ({ id, name }));
}

export function checkNotArchived({ name, archived }: CastMember): void {
  if (archived)
    throw new Refusal('refused', `${name} is archived. Bring them back on the Cast screen first.`);
}
