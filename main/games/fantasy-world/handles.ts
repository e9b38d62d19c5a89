import type { commands } from '#shared/games/fantasy-world/index';
import type { Handlers } from '../../core/context';

type All = Handlers<typeof commands>;
type Verb = keyof All extends `fantasy-world.${infer Name}` ? Name : never;

/** The handlers of some of the game's commands. */
export type Handles<Some extends Verb> = Pick<All, `fantasy-world.${Some}`>;
