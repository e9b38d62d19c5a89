import type { ActionScene } from '#shared/games/world-vs-hero/records';
import { IMPACT_NAMES, toneOf } from '#shared/games/world-vs-hero/terms';
import type { Wording } from '#shared/table/log';
import { asSecret, publicText, spansOf, withPairedMarks } from '#shared/text/secrets';
import type { Writer } from '../../core/context';
import { tell } from '../../core/tell';
import type { Declaration } from './declaration';

/** How an Action Scene is worded in the log. */

const LONGEST_TITLE = 160;

/** It never cuts through a mark. */
export function shortened(text: string): string {
  let [title, room] = ['', LONGEST_TITLE];
  for (const { secret, words } of spansOf(text)) {
    const kept = words.slice(0, room).toWellFormed();
    title += secret ? asSecret(kept) : kept;
    if (words.length > room) return `${title}…`;
    room -= words.length;
  }
  return title;
}

export function outcomeOf({
  side,
  actual,
  counters,
}: Pick<ActionScene, 'side' | 'actual' | 'counters'>): NonNullable<Wording['outcome']> {
  return {
    text: IMPACT_NAMES[actual] + (counters ? ', counters' : ''),
    tone: toneOf({ side, actual, counters }),
  };
}

function wordingOf(
  declared: Declaration,
  scene: Omit<ActionScene, 'line'>,
  round: number,
  steps: string[],
): Wording {
  const { rules, potential, bonus } = declared;
  const { roll } = scene;
  const reasons = [...(roll ? [`Potential ${IMPACT_NAMES[potential]}`] : []), ...steps, ...declared.house];
  return {
    actor: scene.by,
    title: scene.from,
    cards: [scene.card, ...scene.using],
    ...(roll && {
      dice: [{ sides: rules.dice[potential], face: roll.face }],
      modifiers: bonus ? [{ by: bonus, from: `round ${round}` }] : [],
      total: roll.total,
    }),
    outcome: outcomeOf(scene),
    text: scene.text || undefined,
    // As one step, so that an export keeps it to one line under the story.
    steps: reasons.length > 0 ? [reasons.map(withPairedMarks).join(' · ')] : undefined,
  };
}

/**
 * Logs a scene, and gives its line. `label` is what it was made from, at full length. An entry that is all
 * secret, or that stands for someone hidden, is told as an empty one would be.
 */
export function tellScene(
  ctx: Writer,
  declared: Declaration,
  scene: Omit<ActionScene, 'line'>,
  { label, round, steps }: { label: string; round: number; steps: string[] },
): number {
  const { hero, entry } = declared.way;
  const wording = wordingOf(declared, scene, round, steps);
  const seen = { ...wording, text: publicText(scene.text) || undefined };
  const title = shortened(publicText(label));
  const blank = title === (entry ? `${entry.key}:` : '');
  return tell(
    ctx,
    'roll',
    { ...wording, about: [], gmOnly: true },
    { ...seen, title, about: [hero, entry?.cast], gmOnly: blank },
    { ...seen, title: entry ? `Entry ${entry.key}` : 'Action Scene', about: [hero] },
  );
}
