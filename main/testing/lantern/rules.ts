// The rules are pure: state, input and tools in; the new state and what happened out.
import { z } from 'zod';
import type { Named } from '#shared/records';
import { house, published, ruleTable } from '../../rules/define';
import { rulebookOf, type RuleEdits } from '../../rules/tables';
import type { Tools } from '../../rules/tools';
import { aroundTheTable, type Follows } from '../../rules/turns';
import type { Lamp } from './declarations';

export const burning = ruleTable(
  { id: 'burning', name: 'Burning' },
  {
    flask: published('Oil in a flask', z.int().min(1), 6),
    perTurn: house('Oil burnt in a turn', z.int().min(0), 1),
  },
  ({ flask, perTurn }) => perTurn > flask && 'A turn cannot burn more than a flask',
);

export const rulebook = (edits: RuleEdits) => rulebookOf({ burning }, edits);

export interface State {
  rules: ReturnType<typeof rulebook>;
  lamps: Lamp[];
}

export type Event =
  | { kind: 'lit'; lamp: Lamp; bearer: Named; face: number }
  | { kind: 'burnt'; lamp: Lamp; round: number };

export interface Played {
  state: State;
  events: Event[];
}

export function light(
  state: State,
  { name, bearer }: { name: string; bearer: Named },
  { roll, forbid, newId }: Tools,
): Played & { value: { oil: number } } {
  if (state.lamps.some((lamp) => lamp.bearer === bearer.id)) forbid(`${bearer.name} already bears a lamp.`);
  const face = roll(4);
  const lamp = { id: newId(), name, bearer: bearer.id, oil: state.rules.burning.flask + face };
  return {
    state: { ...state, lamps: [...state.lamps, lamp] },
    events: [{ kind: 'lit', lamp, bearer, face }],
    value: { oil: lamp.oil },
  };
}

/** Someone's lamps burn as their turn begins. */
export function burn(state: State, { bearer, round }: { bearer: string; round: number }): Played {
  const burnt = (lamp: Lamp) => ({ ...lamp, oil: Math.max(0, lamp.oil - state.rules.burning.perTurn) });
  return {
    state: { ...state, lamps: state.lamps.map((lamp) => (lamp.bearer === bearer ? burnt(lamp) : lamp)) },
    events: state.lamps
      .filter((lamp) => lamp.bearer === bearer)
      .map((lamp) => ({ kind: 'burnt', lamp, round })),
  };
}

export function bearersFirst({ lamps }: State): Follows {
  const rank = (id: string) => Number(!lamps.some(({ bearer }) => bearer === id));
  return (order, turn) =>
    aroundTheTable(
      order.toSorted((a, b) => rank(a) - rank(b)),
      turn,
    );
}
