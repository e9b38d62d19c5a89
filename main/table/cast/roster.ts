import { type CastEntry, castKind, type CastMember } from '#shared/table/cast';
import type { Reader } from '../../core/context';

export function membersOf(ctx: Reader, group: CastMember): CastMember[] {
  if (group.kind !== 'group') return [];
  return ctx.records.referring(castKind, group.id).filter((who) => who.group === group.id);
}

export function entryOf(ctx: Reader, who: CastMember): CastEntry {
  return { ...who, members: membersOf(ctx, who), concealed: isSecret(ctx, who) };
}

/** Hidden from the players, alone or with their group. */
export function isSecret(ctx: Reader, who: CastMember): boolean {
  return who.hidden || (who.group !== null && ctx.records.get(castKind, who.group).hidden);
}

/** A group's head count as the players know it: without its hidden members. */
export function seenCount(ctx: Reader, who: CastMember): number {
  return who.count - membersOf(ctx, who).filter(({ hidden }) => hidden).length;
}

/** The player characters who are not archived. */
export function party(ctx: Reader): CastMember[] {
  return ctx.records.having(castKind, 'kind', 'pc').filter((who) => !who.archived);
}
