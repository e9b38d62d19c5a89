import { clamp } from '#shared/arithmetic';
import {
  type Box,
  type HarmLevel,
  type Level,
  type Size,
  BOXES,
  HARM_LEVELS,
  levelName,
  levelOfBox,
  LEVELS,
  SIZES,
} from '#shared/games/fantasy-world/terms';
import type { BlowView } from '#shared/games/fantasy-world/views';
import { capital } from '#shared/words';

export const rank = (level: Level) => LEVELS.indexOf(level);
const levelAt = (place: number): Level => LEVELS[clamp(place, 0, 3)] ?? 'none';

export const sizeGap = (mine: Size, theirs: Size) => SIZES.indexOf(mine) - SIZES.indexOf(theirs);
export const isHopeless = (gap: number) => Math.abs(gap) >= 2;

export interface Weighing {
  level: Level;
  terrible: number;
  little: number;
  /** The attacker's size less the target's. */
  gap: number;
  immune?: boolean;
}

/** Every Terrible and Little is summed before the ladder's ends are applied. Size shifts a blow once. */
export function weigh({ level, terrible, little, gap, immune }: Weighing): { level: Level; steps: string[] } {
  if (immune) return { level: 'none', steps: ['No harm: immune'] };
  const times = (word: string, count: number) => count > 0 && (count > 1 ? `${word} ×${count}` : word);
  const reasons = [
    times('Terrible', terrible),
    times('Little', little),
    gap !== 0 && (gap > 0 ? 'outnumbered' : 'the larger side'),
  ].filter(Boolean);
  const after = levelAt(rank(level) + terrible - little + Math.sign(gap));
  const shifted = reasons.length > 0 ? [`${levelName(after)} (${reasons.join(', ')})`] : [];
  return { level: after, steps: [`${levelName(level)} as established`, ...shifted] };
}

export const soak = (level: Level, hardiness: number) => levelAt(rank(level) - hardiness);

/** Harm marks one box of its own level, and one of each level below. */
export const effectsOf = (level: Level): HarmLevel[] => HARM_LEVELS.slice(0, rank(level));

/** Whether each box can stand for an effect of its own, that is no worse than the box. */
function canStandFor(effects: HarmLevel[], boxes: Box[]): boolean {
  return BOXES.filter((box) => boxes.includes(box)).every((box, index) => {
    const effect = effects[index];
    return effect !== undefined && rank(effect) <= rank(levelOfBox(box));
  });
}

interface Marking extends Pick<BlowView, 'boxes' | 'legal' | 'wanted' | 'overflow'> {
  /** Effects that went to a worse level, by choice or because theirs was full. */
  moved: string[];
}

/** Any empty box of an effect's level or worse is legal: only the table knows what fits the fiction. */
export function marking(effects: HarmLevel[], marked: Box[], picks: Box[]): Marking {
  const empty = BOXES.filter((box) => !marked.includes(box));
  const fits = (boxes: Box[], box: Box) =>
    empty.includes(box) && !boxes.includes(box) && canStandFor(effects, [...boxes, box]);
  const boxes = picks.reduce<Box[]>((kept, box) => (fits(kept, box) ? [...kept, box] : kept), []);
  const mildest = empty.reduce((kept, box) => (fits(kept, box) ? [...kept, box] : kept), boxes);
  return {
    boxes: BOXES.filter((box) => boxes.includes(box)),
    legal: empty.filter((box) => fits(boxes, box)),
    wanted: mildest.slice(boxes.length).map(levelOfBox),
    overflow: mildest.length < effects.length,
    moved: BOXES.filter((box) => mildest.includes(box)).flatMap((box, index) => {
      const [effect, level] = [effects[index], levelOfBox(box)];
      return effect && effect !== level ? `${capital(effect)} effect moves up to ${capital(level)}` : [];
    }),
  };
}
