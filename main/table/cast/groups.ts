import { castKind, type CastMember } from '#shared/table/cast';
import { listKind } from '#shared/table/lists';
import { sceneKind } from '#shared/table/scenes';
import type { Reader, Writer } from '../../core/context';
import { checkNotArchived, isSecret, membersOf } from '../../core/roster';
import { onStage } from '../../core/stage';
import { Refusal } from '../../errors/refusal';
import { nameForCopy } from '../names';
import { join } from '../spotlight/queue';
import { copyOf, removeCast } from './lifecycle';

export function getGroup(ctx: Reader, id: string): CastMember {
  const group = ctx.records.get(castKind, id);
  if (group.kind === 'group') return group;
  throw new Refusal('refused', `${group.name} is not a group. Make them one on the Cast screen first.`);
}

/** Raises the head count, if it is less than the members who have names. */
export function makeRoom(ctx: Writer, id: string): void {
  const group = getGroup(ctx, id);
  ctx.records.update(castKind, id, { count: Math.max(group.count, membersOf(ctx, group).length) });
}

export function checkHeadCount(name: string, count: number, named: number): void {
  if (count >= named) return;
  throw new Refusal(
    'refused',
    `${name} would have a head count of ${count}, but ${named} with a name. Move or remove a named member first.`,
  );
}

export function split(
  ctx: Writer,
  group: CastMember,
  wish: { count: number; name?: string; members: string[] },
): CastMember {
  if (wish.count >= group.count) {
    throw new Refusal(
      'refused',
      `${group.name} has a head count of ${group.count}. Split off fewer than that.`,
    );
  }
  const members = membersOf(ctx, group);
  const going = members.filter(({ id }) => wish.members.includes(id));
  if (going.length < new Set(wish.members).size) {
    throw new Refusal('refused', `Only members of ${group.name} can be split off from it.`);
  }
  const name = wish.name ?? nameForCopy(ctx, castKind, group.name);
  checkHeadCount(name, wish.count, going.length);
  checkHeadCount(group.name, group.count - wish.count, members.length - going.length);

  const part = copyOf(ctx, group, { name, count: wish.count, archived: group.archived });
  ctx.records.update(castKind, group.id, { count: group.count - wish.count });
  for (const member of going) ctx.records.update(castKind, member.id, { group: part.id });
  const scene = onStage(ctx);
  if (scene.cast.includes(group.id)) join(ctx, scene.id, [part], group.id);
  return part;
}

const paragraphs = (...texts: string[]) => [...new Set(texts)].filter(Boolean).join('\n\n');

/** Adds to `ours` those of `theirs` that say something new. */
function combined<Detail extends { id: string }>(ours: Detail[], theirs: Detail[]): Detail[] {
  const sense = (detail: Detail) => JSON.stringify({ ...detail, id: '' });
  return [...ours, ...theirs.filter((detail) => !ours.some((other) => sense(other) === sense(detail)))];
}

/** A single NPC becomes a named member. A group hands over its heads, members, words and places. */
export function merge(ctx: Writer, from: CastMember, into: CastMember): void {
  if (from.id === into.id || from.group === into.id) {
    throw new Refusal('refused', `${from.name} is already part of ${into.name}. Pick another group.`);
  }
  if (from.kind === 'pc')
    throw new Refusal('refused', `${from.name} is a player character, and cannot join a group.`);
  if (from.archived !== into.archived) [from, into].forEach(checkNotArchived);
  // What was hidden does not become public by joining a group that is not.
  const unseen = isSecret(ctx, from) && !into.hidden;
  if (from.kind === 'npc') {
    if (from.group) ctx.records.update(castKind, from.group, { count: getGroup(ctx, from.group).count - 1 });
    ctx.records.update(castKind, from.id, { group: into.id, hidden: from.hidden || unseen });
    ctx.records.update(castKind, into.id, { count: into.count + 1 });
    return;
  }
  const ownTags = from.tags.filter((tag) => !into.tags.includes(tag));
  ctx.records.update(castKind, into.id, {
    count: into.count + from.count,
    tags: unseen ? into.tags : [...into.tags, ...ownTags],
    description: paragraphs(into.description, unseen ? '' : from.description),
    secret: paragraphs(into.secret, from.secret, ...(unseen ? [from.description, ownTags.join(', ')] : [])),
    portrait: into.portrait ?? (unseen ? null : from.portrait),
    counters: combined(into.counters, from.counters),
    fields: combined(into.fields, from.fields),
  });
  for (const member of membersOf(ctx, from)) {
    ctx.records.update(castKind, member.id, { group: into.id, hidden: member.hidden || unseen });
  }
  for (const scene of ctx.records.referring(sceneKind, from.id)) {
    if (scene.cast.includes(from.id)) join(ctx, scene.id, [into], from.id);
  }
  for (const list of ctx.records.referring(listKind, from.id)) {
    const rows = list.rows.map((row) => (row.cast === from.id ? { ...row, cast: into.id } : row));
    ctx.records.update(listKind, list.id, { rows });
  }
  removeCast(ctx, from);
}
