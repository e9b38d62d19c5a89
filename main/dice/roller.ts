import { randomInt } from 'node:crypto';

/** Gives a face from 1 to `sides`. Rules are handed one of these, and have no other source of chance. */
export type Roll = (sides: number) => number;

export const cryptoRoll: Roll = (sides) => randomInt(sides) + 1;
