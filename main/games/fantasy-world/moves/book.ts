import { moveKind, type MoveRecord } from '#shared/games/fantasy-world/records';
import type { PcSheet } from '#shared/games/fantasy-world/sheets';
import type { Move } from '#shared/games/fantasy-world/views';
import { castKind } from '#shared/table/cast';
import type { Reader } from '../../../core/context';
import { Refusal } from '../../../errors/refusal';
import { nameEdit } from '../../../table/edits';
import type { Handles } from '../handles';
import { patch, sheetOf } from '../people';
import { COMMON_MOVES } from './common';
import { define } from './define';
import { GROWTH_MOVES } from './growth';
import { STARTING_MOVES } from './starting';

export const GAME_MOVES = [...COMMON_MOVES, ...STARTING_MOVES, ...GROWTH_MOVES];

const fieldsOf = ({ id, base, ...fields }: MoveRecord) => fields;

/** The game's moves as this campaign has edited them, then the GM's own. */
export function allMoves(ctx: Reader): Move[] {
  const records = ctx.records.all(moveKind);
  const edited = GAME_MOVES.map((move) => {
    const changes = records.find(({ base }) => base === move.id);
    return changes ? { ...move, ...fieldsOf(changes), record: changes.id } : move;
  });
  const own = records
    .filter(({ base }) => base === null)
    .map((one) =>
      define(one.name, {
        type: 'own',
        roll: 'choose',
        common: true,
        ...fieldsOf(one),
        id: one.id,
        record: one.id,
      }),
    );
  return [...edited, ...own];
}

export function getMove(ctx: Reader, id: string): Move {
  const move = allMoves(ctx).find((one) => one.id === id);
  if (move) return move;
  throw new Refusal(
    'not-found',
    `There is no move “${id}”. The Moves screen and fantasy-world.moves list them.`,
  );
}

export const knows = (sheet: PcSheet, move: Move) =>
  move.common || sheet.moves.includes(move.id) || (move.type === 'start' && move.class === sheet.class);

export const movesOf = (ctx: Reader, sheet: PcSheet) => allMoves(ctx).filter((move) => knows(sheet, move));

/** A move's outcomes as they are against this kind of target. */
export const against = (move: Move, kind: string | undefined): Move =>
  kind === 'pc' ? { ...move, ...move.againstPc } : move;

const recordOf = (ctx: Reader, id: string) =>
  ctx.records.all(moveKind).find((one) => (one.base ?? one.id) === id);

export const bookHandlers: Handles<'moves' | 'addMove' | 'updateMove' | 'removeMove'> = {
  'fantasy-world.moves': allMoves,
  'fantasy-world.addMove': (ctx, fields) => {
    ctx.action(`add ${fields.name}`);
    return { id: ctx.records.add(moveKind, fields).id };
  },
  'fantasy-world.updateMove': (ctx, { id, ...changes }) => {
    const { name, flow } = getMove(ctx, id);
    if (flow && (changes.roll ?? changes.hold ?? changes.clash ?? changes.common) !== undefined)
      throw new Refusal('refused', `${name} has steps of its own, so only its words can be changed.`);
    nameEdit(ctx, `edit ${name}`, id, changes);
    const record = recordOf(ctx, id) ?? ctx.records.add(moveKind, { name, base: id });
    ctx.records.update(moveKind, record.id, changes);
  },
  'fantasy-world.removeMove': (ctx, { id }) => {
    const [move, record] = [getMove(ctx, id), recordOf(ctx, id)];
    if (!record)
      throw new Refusal('refused', `${move.name} is the game’s own, and has no changes to remove.`);
    ctx.action(`${record.base ? 'reset' : 'remove'} ${move.name}`);
    ctx.records.remove(record.id);
    if (record.base) return;
    for (const who of ctx.records.all(castKind).filter(({ kind }) => kind === 'pc')) {
      const { moves, holds } = sheetOf(who);
      if (!moves.includes(id) && !(id in holds)) continue;
      patch(ctx, who.id, {
        moves: moves.filter((other) => other !== id),
        holds: Object.fromEntries(Object.entries(holds).filter(([other]) => other !== id)),
      });
    }
  },
};
