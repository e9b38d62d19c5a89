import { type Result, type Situation, situationKind } from '#shared/games/fantasy-world/records';
import { groupSheet } from '#shared/games/fantasy-world/sheets';
import type { Size } from '#shared/games/fantasy-world/terms';
import type { CastMember } from '#shared/table/cast';
import { newId } from '../../campaign/records';
import type { Reader, Writer } from '../../core/context';
import { onStage } from '../../core/stage';
import { person, sheetOf } from './people';

const stored = (ctx: Reader) => ctx.records.referring(situationKind, onStage(ctx).id)[0];

/** A scene has no record of its own until something in it changes. */
export function situation(ctx: Reader): Situation {
  return stored(ctx) ?? situationKind.schema.parse({ id: 'new', scene: onStage(ctx).id });
}

export function setSituation(ctx: Writer, changes: Partial<Situation>): void {
  const { id } = stored(ctx) ?? ctx.records.add(situationKind, { scene: onStage(ctx).id });
  ctx.records.update(situationKind, id, changes);
}

export function setResult(
  ctx: Writer,
  result: Pick<Result, 'move' | 'tier' | 'total'> & Partial<Result>,
): void {
  const blank = {
    actor: null,
    target: null,
    drawsOn: [],
    picks: 0,
    answered: null,
    reaction: null,
    harm: null,
    past: false,
  };
  setSituation(ctx, { last: { id: newId(), options: [], chosen: [], ...blank, ...result } });
}

export function amendResult(ctx: Writer, changes: Partial<Result>): void {
  const { last } = situation(ctx);
  if (last) setSituation(ctx, { last: { ...last, ...changes } });
}

/** The group that a Protagonist leads or works with, if it is in the scene. */
export function groupLedBy(ctx: Reader, who: CastMember): CastMember | undefined {
  const id = who.kind === 'pc' ? sheetOf(who).leads : null;
  const group = id !== null && onStage(ctx).cast.includes(id) ? person(ctx, id) : undefined;
  return group?.kind === 'group' ? group : undefined;
}

export function actsAt(ctx: Reader, who: CastMember): Size {
  const group = groupLedBy(ctx, who);
  const own = who.kind === 'group' ? groupSheet.parse(who.sheet).size : 'individual';
  return situation(ctx).sizes[who.id] ?? (group ? actsAt(ctx, group) : own);
}

/** The groups whose size these people act at. */
export const groupsLedBy = (ctx: Reader, ...people: CastMember[]) =>
  people.flatMap((who) => groupLedBy(ctx, who) ?? []);

/** Each is the other's likeliest opponent from now on. */
export function faceOff(ctx: Writer, one: string, other: string): void {
  if (one !== other) setSituation(ctx, { foes: { ...situation(ctx).foes, [one]: other, [other]: one } });
}
