import { z } from 'zod';
import { read, write } from '../command';
import { id } from '../records';

export interface Spotlight {
  round: number;
  current: string | null;
  order: string[];
  next: string | null;
  acted: string[];
  skipped: string[];
}

/** One player's evening. Times are in milliseconds. */
export interface Share {
  /** The player, or the character where no player is named. */
  name: string;
  cast: string[];
  time: number;
  /** Played time since they were last on. */
  waiting: number;
  on: boolean;
}

export interface Timing {
  /** When these times were taken. While `running`, they have grown since. */
  at: number;
  running: boolean;
  /** Played time in this session, breaks left out. */
  played: number;
  /** How long the present turn has lasted. */
  turn: number;
  shares: Share[];
  /** The characters of whoever in this scene has waited longest. */
  longestWait: string[];
}

export const spotlightCommands = {
  'spotlight.show': read('Shows the round, who is on, and the order.', {}).returns<Spotlight>(),
  'spotlight.timing': read("Shows each player's share of this session.", {}).returns<Timing>(),
  'spotlight.join': write('Adds someone to the scene on stage. The first to join is on.', {
    id,
  }).returns<Spotlight>(),
  'spotlight.leave': write('Takes someone out of the scene on stage.', { id }).returns<Spotlight>(),
  'spotlight.next': write('Passes the spotlight to whoever is next.', {}).returns<Spotlight>(),
  'spotlight.jump': write('Gives someone the spotlight now. Those passed over keep their turn.', {
    id,
  }).returns<Spotlight>(),
  'spotlight.skip': write('Has someone miss their next turn: whoever is next, unless named.', {
    id: id.optional(),
    skipped: z.boolean().default(true).describe('False gives the turn back'),
  }).returns<Spotlight>(),
  'spotlight.move': write('Moves someone to another place in the order, counted from 0.', {
    id,
    to: z.int().min(0),
    scene: id.optional().describe('The scene on stage, unless given'),
  }).returns<Spotlight>(),
  'spotlight.restart': write('Goes back to round 1, from the top of the order.', {}).returns<Spotlight>(),
};
