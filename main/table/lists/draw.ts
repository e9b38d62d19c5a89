import { castKind } from '#shared/table/cast';
import type { Card } from '#shared/table/cards';
import type { RollResult, TableDice } from '#shared/table/dice';
import { CALL } from '#shared/table/list-calls';
import type { Draw, List, Row } from '#shared/table/lists';
import type { Writer } from '../../core/context';
import { Refusal } from '../../core/refusal';
import { alter, FULL_DECK, parseCard } from '../cards/deck';
import { saveDeck, stageDeck } from '../cards/stage-deck';
import { isSecret } from '../cast/roster';
import { rollInline } from '../dice/inline';
import { parseDice } from '../dice/parse';
import { rollDice } from '../dice/roll';
import { possibleTotals } from '../dice/totals';
import { tell, unless } from '../log/tell';
import { onStage } from '../scenes/stage';
import { join } from '../spotlight/queue';
import { calledList } from './calls';
import { keyOf, rowForCard, rowsForTotal } from './rows';

const DEEPEST = 20;
const MOST_CALLS = 500;

/** What the real table gave, if anything. */
interface Given extends TableDice {
  card?: string;
}

interface Picked {
  rows: Row[];
  card?: Card;
  total?: number;
  roll?: RollResult;
}

function pickByCard(ctx: Writer, list: List, given: Given): Picked {
  if (given.card === undefined && (given.total !== undefined || given.dice)) {
    const rows = given.dice ? [] : rowsForTotal(list.rows, given.total ?? 0);
    if (rows.length === 1) return { rows, total: given.total };
    throw new Refusal('refused', `“${list.name}” is a conflict list. Name the card, as in 5H or QD.`);
  }
  const card = parseCard(given.card ?? FULL_DECK[ctx.roll(FULL_DECK.length) - 1] ?? '');
  const row = rowForCard(list.rows, card);
  return { rows: row ? [row] : [], card };
}

function pickByDice(ctx: Writer, list: List, dice: string, given: Given): Picked {
  if (given.card !== undefined) {
    throw new Refusal(
      'refused',
      `“${list.name}” is rolled on ${dice}, not picked by a card. Give the total instead.`,
    );
  }
  const expression = parseDice(dice);
  if (given.total === undefined || given.dice) {
    const roll = rollDice(expression, ctx.roll, given);
    return { rows: rowsForTotal(list.rows, roll.total), total: roll.total, roll };
  }
  const totals = possibleTotals(expression);
  // Percentile dice show 100 as 00.
  const total = given.total === 0 && totals?.length === 100 && totals[0] === 1 ? 100 : given.total;
  if (totals && !totals.includes(total)) {
    throw new Refusal(
      'refused',
      `${dice} cannot come to ${total}. Check the dice: they give ${totals[0]} to ${totals.at(-1)}.`,
    );
  }
  return { rows: rowsForTotal(list.rows, total), total };
}

function pick(ctx: Writer, list: List, given: Given = {}): Picked {
  return list.dice === null ? pickByCard(ctx, list, given) : pickByDice(ctx, list, list.dice, given);
}

/** What is gathered while the calls of one draw are followed. */
interface Trail {
  steps: string[];
  cast: Set<string>;
}

/** A row's text, with its dice rolled and its calls followed. */
function expand(ctx: Writer, row: Pick<Row, 'text' | 'cast'>, trail: Trail, depth: number): string {
  if (row.cast) trail.cast.add(row.cast);
  return rollInline(row.text, ctx.roll).text.replace(CALL, (call, name: string) => {
    const list = calledList(ctx, name);
    if (!list) {
      trail.steps.push(`No list is called “${name.trim()}”`);
      return call;
    }
    if (depth >= DEEPEST || trail.steps.length >= MOST_CALLS) {
      throw new Refusal(
        'too-large',
        `Lists call each other more than ${DEEPEST} deep, or ${MOST_CALLS} times, at “${list.name}”. Take out a call that leads back to itself.`,
      );
    }
    const { rows, card, total } = pick(ctx, list);
    trail.steps.push(`${list.name}: ${card ? rows.map(keyOf).join() : total}`);
    return rows.map((called) => expand(ctx, called, trail, depth + 1)).join('; ');
  });
}

export const expandText = (ctx: Writer, text: string) =>
  expand(ctx, { text, cast: null }, { steps: [], cast: new Set() }, 0);

/** Draws, logs it, marks the card if it lies on the table, and brings on whoever the rows name. */
export function draw(ctx: Writer, list: List, given: Given, gmOnly = false): Draw {
  const { rows, card, total, roll } = pick(ctx, list, given);
  const trail: Trail = { steps: [], cast: new Set() };
  const drawn = rows.map((row) => ({ id: row.id, key: keyOf(row), text: expand(ctx, row, trail, 0) }));

  const deck = given.card === undefined ? undefined : stageDeck(ctx);
  const laid = deck?.table.find((one) => one.card === card);
  if (deck && laid && !gmOnly) saveDeck(ctx, alter(deck, laid.card, { marked: true }));

  const coming = [...trail.cast].map((id) => ctx.records.get(castKind, id)).filter((who) => !who.archived);
  const secret = gmOnly || laid?.faceUp === false || coming.some((who) => isSecret(ctx, who));
  const steps = [roll?.working ?? [], trail.steps].flat();
  tell(
    ctx,
    'draw',
    {
      title: card && drawn[0] ? `${list.name}, entry ${drawn[0].key}` : list.name,
      cards: card ? [card] : undefined,
      dice: roll?.dice,
      modifiers: roll?.modifiers,
      total,
      text:
        drawn.map(({ key, text }) => text || `Row ${key} is empty.`).join('\n') || 'No row has that number.',
      steps: steps.length > 0 ? steps : undefined,
    },
    unless(secret),
  );
  join(ctx, onStage(ctx).id, coming);
  return { rows: drawn, total, card };
}
