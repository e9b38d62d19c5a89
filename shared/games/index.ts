import * as actionPoints from './action-points';
import * as any from './any';
import * as carrington from './carrington';
import * as fantasyWorld from './fantasy-world';
import * as fayrewood from './fayrewood';
import * as worldVsHero from './world-vs-hero';

/** Every game's commands. A name begins with its game's id. */
export const gameCommands = {
  ...fantasyWorld.commands,
  ...worldVsHero.commands,
  ...fayrewood.commands,
  ...carrington.commands,
  ...actionPoints.commands,
  ...any.commands,
};
