import { FAIR } from '#shared/games/carrington/terms';
import type { CharacterView, Effect, GoalView, SheetView, ThreatView } from '#shared/games/carrington/views';
import { clockKind } from '#shared/table/clocks';
import type { Wording } from '#shared/table/log';
import type { Reader, Writer } from '../../core/context';
import { onStage } from '../../core/stage';
import { Refusal } from '../../errors/refusal';
import { lookUp, setSheet } from './cast';
import { goalOf } from './goals';
import { harmCharacter, harmThreat, isShielded, roomOn } from './stress';
import type { Book } from './tables';

/** Anything that Stress can land on. */
export interface Target {
  id: string;
  name: string;
  secret: boolean;
  difficulty: number;
  /** The Stress that it can take short of a Condition. */
  room: number;
  /** What a Condition would mean, worded to follow “a chance”. */
  means: string;
  suffer(ctx: Writer, stress: number, condition: string): Blow;
}

export interface Blow {
  effect: Effect;
  /** Where it now stands. */
  step: string;
  house: string[];
  /** The line that a Condition earns. */
  news?: Wording;
}

const news = (actor: string, text: string, tone: 'good' | 'bad'): Wording => ({
  actor,
  title: 'Condition',
  outcome: { text, tone },
});

function goalTarget(
  { id, name, filled, segments, difficulty, stress: boxes }: GoalView,
  secret: boolean,
): Target {
  return {
    id,
    name,
    secret,
    difficulty,
    room: boxes - filled,
    means: 'to achieve it',
    suffer(ctx, stress) {
      const now = Math.min(segments, filled + stress);
      ctx.records.update(clockKind, id, { filled: now });
      const blow = { step: `${name}: ${now} of ${segments}`, house: [] };
      if (now < segments) return { ...blow, effect: 'holds' };
      return { ...blow, effect: 'achieved', news: { ...news(name, 'Achieved', 'good'), title: 'Goal' } };
    },
  };
}

function threatTarget({ id, name, concealed, sheet, track, shield }: ThreatView, book: Book): Target {
  const shielded = isShielded(sheet);
  const facing = shielded && shield ? shield : track;
  return {
    id,
    name,
    secret: concealed,
    difficulty: sheet.rank,
    room: roomOn(facing),
    means: shielded ? 'to break its shield' : 'to take it out',
    suffer(ctx, stress) {
      const { changes, effect } = harmThreat(sheet, track.boxes, stress, book.monsters.values);
      setSheet(ctx, id, changes);
      const label = shielded ? `${name}, shield` : name;
      const reached = facing.marked + stress;
      if (effect === 'holds')
        return { effect, step: `${label}: ${reached} of ${facing.boxes} Stress`, house: [] };
      const body = changes.stress ? `The creature has ${changes.stress} Stress` : 'The creature is unhurt';
      return {
        effect,
        step: `${label}: ${reached} Stress, past its ${facing.boxes}`,
        house: shielded ? book.monsters.house('spills') : [],
        news:
          effect === 'shieldGone'
            ? news(name, `Its shield is gone. ${body}`, 'good')
            : news(name, 'Taken Out', sheet.part === 'thing' ? 'bad' : 'good'),
      };
    },
  };
}

function characterTarget({ id, name, concealed, sheet, track }: CharacterView, book: Book): Target {
  return {
    id,
    name,
    secret: concealed,
    difficulty: FAIR,
    room: roomOn(track),
    means: 'of a Condition',
    suffer(ctx, stress, condition) {
      const { changes, effect } = harmCharacter(sheet, track, { stress, condition }, book.characters.values);
      setSheet(ctx, id, changes);
      const reached = track.marked + stress;
      const house = sheet.stressBoxes === null ? book.characters.house('base') : [];
      if (effect === 'holds') return { effect, step: `${name}: ${reached} of ${track.boxes} Stress`, house };
      return {
        effect,
        step: `${name}: ${reached} Stress, past their ${track.boxes}`,
        house: [...house, ...book.characters.house('clears', 'slots', 'outWhenFull')],
        news: news(name, effect === 'takenOut' ? 'Taken Out, with no slot left' : condition, 'bad'),
      };
    },
  };
}

export function castTarget(who: SheetView, book: Book): Target {
  if (who.type === 'character') return characterTarget(who, book);
  const why = {
    bystander: 'is a bystander, and has no Stress. Make them a Threat on their card first',
    'Taken Out': 'is already Taken Out. Pick another target',
    fled: 'has fled. Have it return first',
  }[who.out ?? ''];
  if (why) throw new Refusal('refused', `${who.name} ${why}.`);
  return threatTarget(who, book);
}

/** Any clock can be taken as a goal. */
export function targetOf(ctx: Reader, id: string, book: Book): Target {
  const clock = ctx.records.find(clockKind, id);
  if (!clock) return castTarget(lookUp(ctx, id, book), book);
  const goal = goalOf(ctx, clock);
  if (goal.achieved) throw new Refusal('refused', `“${goal.name}” is already achieved. Pick another goal.`);
  return goalTarget(goal, clock.hidden || !onStage(ctx).clocks.includes(id));
}
