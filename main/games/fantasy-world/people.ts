import { clamp } from '#shared/arithmetic';
import {
  type Body,
  bodySheet,
  type Mark,
  markTerms,
  type NewMark,
  type PcSheet,
  pcSheet,
} from '#shared/games/fantasy-world/sheets';
import { type Amount, AMOUNT_NAMES, AMOUNTS } from '#shared/games/fantasy-world/terms';
import { castKind, type CastMember } from '#shared/table/cast';
import type { Wording } from '#shared/table/log';
import { around, withPairedMarks } from '#shared/text/secrets';
import { z } from 'zod';
import { capital } from '#shared/words';
import { newId } from '../../campaign/records';
import type { Reader, Writer } from '../../core/context';
import { cutSecrets } from '../../core/gate/cut';
import { rulesOf } from '../../core/rule-table';
import { tell } from '../../core/tell';
import { Refusal } from '../../errors/refusal';
import { patchSheet } from '../../table/cast/sheets';
import { publicMark } from './disclosures';
import { expedience } from './tables';

export const person = (ctx: Reader, id: string) => ctx.records.get(castKind, id);
export const bodyOf = (who: CastMember): Body => bodySheet.parse(who.sheet);
export const sheetOf = (who: CastMember): PcSheet => pcSheet.parse(who.sheet);

export function protagonist(ctx: Reader, id: string): CastMember {
  const who = person(ctx, id);
  if (who.kind === 'pc') return who;
  throw new Refusal(
    'refused',
    `${who.name} is no Protagonist. The World never rolls, and NPCs have no Stats, XP or Hardiness. Say what happens, or pick a Protagonist.`,
  );
}

export const patch = patchSheet<PcSheet>;

/** Logs something that is about one person alone. */
export function say(ctx: Writer, who: CastMember, line: Wording): void {
  tell(ctx, 'cast', { about: [who], actor: who.name, ...line });
}

export function addTag(ctx: Writer, id: string, tag: string): string {
  ctx.records.update(castKind, id, { tags: [...new Set([...person(ctx, id).tags, tag])] });
  return around('Tagged [', tag, ']');
}

export function gainXp(ctx: Writer, id: string, by: number): string {
  const { xp } = sheetOf(person(ctx, id));
  // XP that was set above the cap by hand is not taken away by a gain.
  const after = clamp(xp + by, 0, Math.max(xp, rulesOf(ctx, expedience).values.cap));
  patch(ctx, id, { xp: after });
  if (by < 0) return `${xp - after} XP spent`;
  return after - xp < by ? `XP is full at ${after}` : `+${by} XP`;
}

/** One level up or down. A gain stops at Plenty, and nothing can be spent at Run Out. */
export function stepAmount(amount: Amount, by: 1 | -1, what: string): Amount {
  const after = AMOUNTS[AMOUNTS.indexOf(amount) + by];
  if (after || by > 0) return after ?? amount;
  throw new Refusal('refused', runOut(what));
}

export const runOut = (what: string) => `${what} have Run Out. Restock first, or set the level on the sheet.`;

export function moveSupplies(ctx: Writer, id: string, by: 1 | -1): string {
  const who = person(ctx, id);
  const was = sheetOf(who).supplies;
  const supplies = stepAmount(was, by, `${who.name}’s Supplies`);
  patch(ctx, id, { supplies });
  return `Supplies: ${AMOUNT_NAMES[was]} → ${AMOUNT_NAMES[supplies]}`;
}

export function describeMark({ kind, when, rolls, until, untilRest, source }: Mark): string {
  const stop = untilRest ? 'a Long Rest' : until;
  const parts = [
    rolls === null && 'ongoing',
    rolls !== null && rolls > 1 && `${rolls} rolls`,
    when,
    stop && `until ${stop}`,
  ];
  return `${capital(kind)} (${[source, ...parts].flatMap((part) => (part ? withPairedMarks(part) : [])).join(', ')})`;
}

/** Logs that a mark was given, or that it was ended by hand. */
export function tellMark(ctx: Writer, who: CastMember, mark: Mark, what: 'given' | 'ended'): void {
  const worded = (one: Mark) => ({
    about: [who],
    actor: who.name,
    ...(what === 'given'
      ? { title: describeMark(one) }
      : { title: 'Set by hand', text: `${describeMark(one)} ends` }),
  });
  const seen = publicMark(mark);
  const plainer = seen ? [worded(cutSecrets(seen))] : [];
  tell(ctx, what === 'given' ? 'cast' : 'ruling', { ...worded(mark), gmOnly: true }, ...plainer);
}

export function giveMark(ctx: Writer, id: string, { source, ...terms }: NewMark): Mark {
  const mark = { id: newId(), source, ...z.object(markTerms).parse(terms) };
  patch(ctx, id, { marks: [...bodyOf(person(ctx, id)).marks, mark] });
  return mark;
}

/** Refuses a list that names someone twice. */
export function checkOnce(ctx: Reader, ids: string[], way: string): void {
  const twice = ids.find((id, index) => ids.indexOf(id) < index);
  if (twice) throw new Refusal('invalid', `${person(ctx, twice).name} is named twice. ${way}`);
}
