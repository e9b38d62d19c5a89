import type { z } from 'zod';
import { castKind, type CastMember, type castSchema, type CreatedMany } from '#shared/table/cast';
import { newId } from '../../campaign/records';
import type { Reader, Writer } from '../../core/context';
import { membersOf } from '../../core/roster';
import { Refusal } from '../../errors/refusal';
import { numberedNames, readCount } from '../names';
import { leaveEveryScene } from '../spotlight/queue';

const MOST_AT_ONCE = 100;

/** The names that a typed one stands for. Only several of a kind are numbered. */
export function namesFor(ctx: Reader, typed: string, wanted?: number): string[] {
  const { name, count = wanted ?? 1 } = readCount(typed);
  if (count < 1 || count > MOST_AT_ONCE) {
    throw new Refusal(
      count < 1 ? 'invalid' : 'too-large',
      `Make from 1 to ${MOST_AT_ONCE} at a time. For a crowd, make one group with a head count.`,
    );
  }
  return count === 1 ? [name] : numberedNames(ctx, castKind, name, count);
}

/** "Guard x4" makes four NPCs, or one group of four. */
export function addCast(ctx: Writer, fields: Omit<z.input<typeof castSchema>, 'id'>): CastMember[] {
  if (fields.kind !== 'group') {
    return namesFor(ctx, fields.name, fields.count).map((name) =>
      ctx.records.add(castKind, { ...fields, name, count: 1 }),
    );
  }
  const { name, count = fields.count } = readCount(fields.name);
  return [ctx.records.add(castKind, { ...fields, name, count })];
}

export function created(people: CastMember[]): CreatedMany {
  const ids = people.map(({ id }) => id);
  return { id: ids[0] ?? '', ids };
}

/** One record like another, which then goes its own way. */
export function copyOf(ctx: Writer, original: CastMember, changes: Partial<CastMember>): CastMember {
  const copy = ctx.records.add(castKind, {
    ...original,
    archived: false,
    counters: original.counters.map((counter) => ({ ...counter, id: newId() })),
    fields: original.fields.map((field) => ({ ...field, id: newId() })),
    ...changes,
  });
  ctx.game.hooks.copy?.(ctx, copy, original);
  return copy;
}

/** A copy with its named members, who refer to each other as the originals do. */
export function duplicate(ctx: Writer, original: CastMember, name: string): CastMember {
  const copy = copyOf(ctx, original, { name });
  const copies = new Map([[original.id, copy.id]]);
  for (const member of membersOf(ctx, original)) {
    copies.set(member.id, copyOf(ctx, member, { group: copy.id }).id);
  }
  for (const id of copies.values()) ctx.records.repoint(castKind, id, copies);
  countHidden(ctx, copy, 1);
  return copy;
}

/** A hidden member comes and goes with a head of their own, so that the players' count does not move. */
function countHidden(ctx: Writer, { group, hidden }: CastMember, by: number): void {
  if (group === null || !hidden) return;
  ctx.records.update(castKind, group, { count: ctx.records.get(castKind, group).count + by });
}

/** A group takes its named members with it. */
export function removeCast(ctx: Writer, who: CastMember): void {
  const going = [...membersOf(ctx, who), who];
  for (const one of going) ctx.game.hooks.removal?.(ctx, one);
  leaveEveryScene(ctx, going);
  for (const one of going) ctx.records.remove(one.id);
  countHidden(ctx, who, -1);
}
