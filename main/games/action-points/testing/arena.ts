import { strictTools } from '../../../testing/rollers';
import { BLANK, SHIPPED } from '../rules/actions';
import { creatureFrom } from '../rules/creature';
import { pure } from '../rules/encounter';
import { beginTurn } from '../rules/fight';
import { Rulebook } from '../rules/rulebook';

const templates = Object.entries(SHIPPED).map(([id, fields]) => ({
  ...BLANK,
  ...fields,
  id,
  source: 'house',
}));

/** Plays the rules alone, with no file. `sheets` are by name, in the order of the queue, and a name is an id. */
export function arena(sheets, roll, edits = {}) {
  const creatures = Object.entries(sheets).map(([id, sheet], at) => ({
    ...creatureFrom(new Rulebook(edits), {
      id,
      name: id,
      kind: at === 0 ? 'pc' : 'npc',
      hidden: false,
      sheet,
    }),
    slot: id,
  }));
  const tools = strictTools(roll);
  const table = {
    state: { edits, templates, creatures, current: creatures[0].id, round: 1, fight: null, seconds: 0 },
    events: [],
    who: (id) => table.state.creatures.find((one) => one.id === id),
    /** What a rule would give, leaving the state as it is. */
    attempt: (rule, input = {}) => pure(rule)(table.state, input, tools).value,
    play(rule, input = {}) {
      const { state, events, value } = pure(rule)(table.state, input, tools);
      table.state = state;
      table.events.push(...events);
      return value;
    },
    pass() {
      const next = (creatures.findIndex(({ id }) => id === table.state.current) + 1) % creatures.length;
      table.state = {
        ...table.state,
        current: creatures[next].id,
        round: table.state.round + Number(next === 0),
      };
      table.play(beginTurn);
    },
  };
  return table;
}
