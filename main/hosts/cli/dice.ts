import type { Die, Odds, RollResult, TableDice } from '#shared/table/dice';
import { script } from './script';
import { say, sayJson } from './terminal';

const BAR = 30;

function face({ face, dropped, exploded }: Die): string {
  const shown = exploded ? `${face}!` : String(face);
  return dropped ? `(${shown})` : shown;
}

function rollLine({ expression, dice, total }: RollResult): string {
  return `${expression}${dice.length > 0 ? ` [${dice.map(face).join(', ')}]` : ''} = ${total}`;
}

/** What can happen never reads as 0%, nor what can fail as 100%. */
function percent(probability: number): string {
  if (probability < 0.0001) return '<0.01%';
  if (probability > 0.9999 && probability < 1) return '>99.99%';
  return `${(probability * 100).toFixed(2)}%`;
}

function oddsTable({ expression, mean, outcomes }: Odds): string[] {
  const peak = outcomes.reduce((most, { probability }) => Math.max(most, probability), 0);
  const width = outcomes.reduce((most, { total }) => Math.max(most, String(total).length), 0);
  return [
    `${expression}: mean ${Number(mean.toFixed(4))}`,
    ...outcomes.map(({ total, probability }) => {
      const bar = '#'.repeat(Math.round((probability / peak) * BAR));
      return `${String(total).padStart(width)}  ${percent(probability).padStart(7)}  ${bar}`.trimEnd();
    }),
  ];
}

export const roll = (expression: string, { json, ...real }: TableDice & { json?: boolean }) =>
  script(null, async ({ ask }) => {
    const result = await ask('dice.try', { expression, ...real });
    await (json ? sayJson(result) : say(rollLine(result)));
  });

export const odds = (expression: string, { json }: { json?: boolean }) =>
  script(null, async ({ ask }) => {
    const result = await ask('dice.odds', { expression });
    await (json ? sayJson(result) : say(oddsTable(result)));
  });
