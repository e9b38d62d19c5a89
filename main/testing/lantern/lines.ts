import { doneBy, type Line } from '../../core/tell';
import type { Event, State } from './rules';

export const forTheGm = (title: string): Line => ['ruling', { title, about: [], gmOnly: true }];

/** What the log says of something that happened. A line says whom it is about, and the gate decides who reads it. */
export function lineOf({ rules }: State, event: Event): Line {
  if (event.kind === 'burnt') return forTheGm(`${event.lamp.name} burns in round ${event.round}`);
  const { lamp, bearer, face } = event;
  const modifiers = [{ by: rules.burning.flask, from: `flask (${rules.burning.sources.flask})` }];
  const dice = [{ sides: 4, face }];
  return ['roll', { ...doneBy(bearer), title: lamp.name, dice, modifiers, total: lamp.oil }];
}
