import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { aspect, part, rank } from '#shared/games/carrington/sheets';
import { id, recordKind } from '#shared/records';
import { castKind } from '#shared/table/cast';
import { clockKind } from '#shared/table/clocks';
import { die } from '#shared/table/dice';
import type { Reader, Writer } from '../../core/context';
import { onStage } from '../../core/stage';
import { setSheet } from './cast';
import type { Book } from './tables';

/** What Stress changes on a goal or a sheet, and what decides whether it can land there. */
const harm = z
  .object({
    filled: z.int(),
    segments: z.int(),
    stress: z.int(),
    takenOut: z.boolean(),
    conditions: z.array(z.string()),
    reeling: z.boolean(),
    shieldStress: z.int(),
    shieldGone: z.boolean(),
    fledAt: z.int().nullable(),
    part,
  })
  .partial();

/** Its ids are no references: a roll that has lost anyone is over, and must not go on without them. */
const keptRoll = z.object({
  id,
  scene: id,
  diceKind: z.string(),
  kind: z.enum(['action', 'defence']),
  difficulty: rank,
  against: z.object({ id: id.optional(), name: z.string(), secret: z.boolean() }).optional(),
  thing: z.string().optional(),
  condition: z.string(),
  hands: z.array(
    z.object({
      who: id,
      abilityName: z.string(),
      ability: rank,
      aspects: z.array(aspect),
      dice: z.array(die),
      total: z.int(),
    }),
  ),
  targets: z.array(z.object({ id, before: harm, after: harm })),
  lines: z.array(z.int()),
});
export type KeptRoll = z.infer<typeof keptRoll>;

/** One for each result of the last roll, kept so that an aspect can still improve it. */
export const rollKind = recordKind({ kind: 'carrington-roll', noun: 'roll', schema: keptRoll });

export function harmOf(ctx: Reader, target: string): z.infer<typeof harm> {
  return harm.parse(ctx.records.find(clockKind, target) ?? ctx.records.find(castKind, target)?.sheet ?? {});
}

export function forgetRolls(ctx: Writer): void {
  for (const roll of ctx.records.all(rollKind)) ctx.records.remove(roll.id);
}

/** Those that can be settled again with nothing lost, since all that they touched is as they left it. */
export function openRolls(ctx: Reader, book: Book): KeptRoll[] {
  return ctx.records
    .all(rollKind)
    .filter(
      ({ scene, diceKind, hands, targets }) =>
        scene === onStage(ctx).id &&
        diceKind === book.rolls.values.dice &&
        hands.every(({ who }) => ctx.records.find(castKind, who)?.kind === 'pc') &&
        targets.every((target) => isDeepStrictEqual(harmOf(ctx, target.id), target.after)),
    );
}

/** Takes back a roll's Stress and its log lines. */
export function takeBack(ctx: Writer, roll: KeptRoll): void {
  for (const { id, before } of roll.targets) {
    if (before.filled === undefined) setSheet(ctx, id, before);
    else ctx.records.update(clockKind, id, { filled: before.filled });
  }
  for (const line of roll.lines) ctx.log.remove(line);
  ctx.records.remove(roll.id);
}
