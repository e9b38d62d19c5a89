import type { z } from 'zod';
import { castKind, type CastMember, type castSchema, type CreatedMany } from '#shared/table/cast';
import { newId } from '../../campaign/records';
import type { Reader, Writer } from '../../core/context';
import { Refusal } from '../../core/refusal';
import { numberedNames, readCount } from '../names';
import { leaveEveryScene } from '../spotlight/queue';
import { membersOf } from './roster';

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

/** A group takes its named members with it. */
export function removeCast(ctx: Writer, who: CastMember): void {
  for (const one of [...membersOf(ctx, who), who]) {
    ctx.game.hooks.removal?.(ctx, one);
    leaveEveryScene(ctx, one);
    ctx.records.remove(one.id);
  }
}
