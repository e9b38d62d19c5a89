import { clamp } from '#shared/arithmetic';
import { type castCommands, castKind, type CastMember, type Counter } from '#shared/table/cast';
import { publicText } from '#shared/text/secrets';
import { newId } from '../../campaign/records';
import type { Handlers, Writer } from '../../core/context';
import { membersOf } from '../../core/roster';
import { onStage } from '../../core/stage';
import { tell } from '../../core/tell';
import { Refusal } from '../../errors/refusal';
import { nameEdit } from '../edits';

function detailOf<Detail extends { id: string }>(who: CastMember, details: Detail[], id: string): Detail {
  const detail = details.find((one) => one.id === id);
  if (detail) return detail;
  throw new Refusal('not-found', `${who.name} no longer has that counter or field.`);
}

function inRange(counter: Counter): Counter {
  if (counter.max === null || (counter.value >= 0 && counter.value <= counter.max)) return counter;
  throw new Refusal(
    'refused',
    `${counter.label} runs from 0 to ${counter.max}. Change its maximum to go further.`,
  );
}

/** Prep on anyone who is off stage is not part of the evening, and is not logged. */
function isPresent(ctx: Writer, { id, group }: CastMember): boolean {
  const { cast } = onStage(ctx);
  return cast.includes(id) || cast.includes(group ?? '');
}

export function tellOnStage(ctx: Writer, who: CastMember, title: string, gmOnly = false): void {
  if (isPresent(ctx, who)) tell(ctx, 'cast', { about: [who], actor: who.name, title, gmOnly });
}

/** The players' count leaves out the group's hidden members. */
export function tellHeadCount(ctx: Writer, group: CastMember, was: number): void {
  if (!isPresent(ctx, group)) return;
  const unseen = membersOf(ctx, group).filter(({ hidden }) => hidden);
  const line = (less: number) => ({
    actor: group.name,
    title: `Head count: ${was - less} → ${group.count - less}`,
  });
  tell(ctx, 'cast', { about: [group, ...unseen], ...line(0) }, { about: [group], ...line(unseen.length) });
}

type DetailCommand = `cast.${'addCounter' | 'setCounter' | 'addField' | 'setField' | 'removeDetail'}`;

/** The counters and fields of the GM's own. */
export const detailHandlers: Pick<Handlers<typeof castCommands>, DetailCommand> = {
  'cast.addCounter': (ctx, { id, label, value = 0, max = null }) => {
    ctx.action(`add ${label}`);
    const counter = inRange({ id: newId(), label, value, max });
    ctx.records.update(castKind, id, { counters: [...ctx.records.get(castKind, id).counters, counter] });
    return { id: counter.id };
  },
  'cast.setCounter': (ctx, input) => {
    const who = ctx.records.get(castKind, input.id);
    const was = detailOf(who, who.counters, input.counter);
    const max = input.max === undefined ? was.max : input.max;
    const moved = was.value + (input.by ?? 0);
    const value = input.value ?? (max === null ? moved : clamp(moved, 0, max));
    const counter = inRange({ id: was.id, label: input.label ?? was.label, value, max });
    ctx.action(`${counter.label} of ${who.name}`);
    ctx.records.update(castKind, who.id, {
      counters: who.counters.map((one) => (one === was ? counter : one)),
    });
    if (value === was.value) return;
    const title = `${counter.label}: ${was.value} → ${value}${max === null ? '' : ` of ${max}`}`;
    tellOnStage(ctx, who, title, who.kind !== 'pc' || !publicText(counter.label));
  },
  'cast.addField': (ctx, { id, label, value = '' }) => {
    ctx.action(`add ${label}`);
    const field = { id: newId(), label, value };
    ctx.records.update(castKind, id, { fields: [...ctx.records.get(castKind, id).fields, field] });
    return { id: field.id };
  },
  'cast.setField': (ctx, { id, field, label, value }) => {
    const who = ctx.records.get(castKind, id);
    const was = detailOf(who, who.fields, field);
    const changed = { id: field, label: label ?? was.label, value: value ?? was.value };
    nameEdit(ctx, `edit ${changed.label}`, field, { label, value });
    ctx.records.update(castKind, id, { fields: who.fields.map((one) => (one === was ? changed : one)) });
  },
  'cast.removeDetail': (ctx, { id, detail }) => {
    const who = ctx.records.get(castKind, id);
    ctx.action(`remove ${detailOf(who, [...who.counters, ...who.fields], detail).label}`);
    ctx.records.update(castKind, id, {
      counters: who.counters.filter((one) => one.id !== detail),
      fields: who.fields.filter((one) => one.id !== detail),
    });
  },
};
