import { CLASSES } from '#shared/games/fantasy-world/terms';
import { define } from '../define';
import { CAPTAIN } from './captain';
import { KNIGHT } from './knight';
import { MAKER } from './maker';
import { OCCULTIST } from './occultist';
import { PRIEST } from './priest';
import { SCOUNDREL } from './scoundrel';
import { TROUBADOUR } from './troubadour';
import { VETERAN } from './veteran';
import { WAYFARER } from './wayfarer';
import { WILDCALLER } from './wildcaller';

const BY_CLASS = {
  captain: CAPTAIN,
  knight: KNIGHT,
  maker: MAKER,
  occultist: OCCULTIST,
  priest: PRIEST,
  scoundrel: SCOUNDREL,
  troubadour: TROUBADOUR,
  veteran: VETERAN,
  wayfarer: WAYFARER,
  wildcaller: WILDCALLER,
};

export const GROWTH_MOVES = CLASSES.flatMap((owner) =>
  Object.entries(BY_CLASS[owner]).map(([name, draft]) =>
    define(name, { ...draft, type: 'growth', class: owner }),
  ),
);
