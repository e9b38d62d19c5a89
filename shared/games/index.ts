import * as any from './any';

/** Every game's commands. A name begins with its game's id. */
export const gameCommands = {
  ...any.commands,
};
