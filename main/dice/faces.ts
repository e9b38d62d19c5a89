import { counted } from '#shared/words';
import { Refusal } from '../errors/refusal';
import { countDice, diceIn, explodes, type Expression, facesOf, type Pool } from './expression';
import { formatDice } from './format';
import type { Roll } from './roller';

/** Where a roll's faces come from. */
export interface Faces {
  next(sides: Pool['sides']): number;
  /** Called once the roll has all that it needs. */
  finish?(): void;
}

export function rolledFaces(roll: Roll): Faces {
  return { next: (sides) => (sides === 'F' ? roll(3) - 2 : roll(sides)) };
}

/** Ten-sided dice are printed with a 0 for their highest face. */
export function asPrinted(face: number, sides: Pool['sides']): number {
  return face === 0 && (sides === 10 || sides === 100) ? sides : face;
}

/** The faces of real dice, checked one by one against the dice that they stand for. */
export function typedFaces(expression: Expression, faces: number[]): Faces {
  let used = 0;
  const wrongCount = () => {
    const count = countDice(expression);
    const extra = diceIn(expression).some(explodes) ? ', and one more straight after each that explodes' : '';
    const needed = `${formatDice(expression)} needs ${counted(count, 'face')}${extra}`;
    const given = `${counted(faces.length, 'was', 'were')} given`;
    return new Refusal('invalid', `${needed}, but ${given}. Give a face for each die, in order.`);
  };
  return {
    next(sides) {
      const typed = faces[used++];
      if (typed === undefined) throw wrongCount();
      const face = asPrinted(typed, sides);
      const { low, high } = facesOf(sides);
      if (Number.isInteger(face) && low <= face && face <= high) return face + 0;
      const which = faces.length > 1 ? `Die ${used} is a d${sides}, which` : `A d${sides}`;
      throw new Refusal('invalid', `${which} cannot show ${typed}. Give a face from ${low} to ${high}.`);
    },
    finish() {
      if (used < faces.length) throw wrongCount();
    },
  };
}
