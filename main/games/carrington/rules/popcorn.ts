import type { Action } from '#shared/games/carrington/index';
import type { Character, Person, Popcorn } from '#shared/games/carrington/views';
import type { Turn } from '#shared/table/scenes';
import { withPairedMarks } from '#shared/text/secrets';
import { listed } from '#shared/words';
import { Refusal } from '../../../errors/refusal';
import { type Forbid, strictly } from '../../../rules/forbid';
import type { Tools } from '../../../rules/tools';
import { jump } from '../../../rules/turns';
import { personIn, type Played, queued, type State, unchanged } from './state';

const hasActed = (turn: Turn, who: string) => who === turn.current || turn.acted.includes(who);

/** Who may follow whoever is on or, with nobody on, whom the GM may pick. */
export function popcornOf(state: State): Popcorn {
  const { turn, spent, rules } = state;
  const open = turn.current === null;
  const actors = state.queue.filter((id) => !personIn(state, id).out);
  const waiting = actors.filter((who) => !hasActed(turn, who) && !turn.skipped.includes(who));
  if (waiting.length > 0 || actors.length === 0) return { open, spent, choices: waiting, newTurn: false };
  const openers = actors
    .filter((who) => rules.conflicts.mayPickSelf || who !== turn.current)
    .filter((who) => !(turn.skipped.includes(who) && hasActed(turn, who)));
  return { open, spent, choices: openers.length > 0 ? openers : actors, newTurn: true };
}

function whyNotNext(state: State, id: string, { choices, newTurn }: Popcorn): string {
  const { out } = personIn(state, id);
  if (out) return `takes no turns (${out}). Pick a character or a Threat that is still in the conflict.`;
  if (state.turn.skipped.includes(id)) return 'is to miss this turn. Pick someone else.';
  if (newTurn) return 'acted last, and at this table may not open the next turn. Pick someone else.';
  const names = choices.map((one) => withPairedMarks(personIn(state, one).name));
  const left = `Only ${listed(names)} ${names.length === 1 ? 'is' : 'are'} left.`;
  return `has already acted, and in Popcorn Initiative nobody goes twice in a turn. ${left}`;
}

export function pick(state: State, { id }: { id: string }, { forbid }: Pick<Tools, 'forbid'>): Played {
  const [who, popcorn, was] = [personIn(state, id), popcornOf(state), state.turn];
  if (!state.queue.includes(id))
    throw new Refusal('refused', `${who.name} is not in this scene. Add them to it first.`);
  if (!popcorn.choices.includes(id)) forbid(`${who.name} ${whyNotNext(state, id, popcorn)}`);
  // Those who were skipped have now missed their turn. Those who had acted first miss the next.
  const skipped = was.skipped.filter((other) => hasActed(was, other));
  const turn = jump(popcorn.newTurn ? { round: was.round + 1, current: null, acted: [], skipped } : was, id);
  return { state: { ...state, turn, spent: false }, events: [{ kind: 'picked', who, turn }] };
}

export function checkTurn(state: State, { id, name }: Character, forbid: Forbid): void {
  const { open, choices, spent } = popcornOf(state);
  if (open ? !choices.includes(id) : state.turn.current !== id)
    forbid(`It is not ${name}’s go, and a character acts on their own. Pick them in the queue first.`);
  else if (spent) forbid(`${name} has taken their action for this turn. Pick who goes next.`);
}

/** Helping with an action is the helper's turn. A one-off roll counts only on the actor's own turn in a fight. */
export function helperWhoPays(state: State, { actor, helper, target }: Action): Person | undefined {
  if (!helper || !state.rules.conflicts.helpingIsTurn || !state.queue.includes(helper.id)) return undefined;
  const isOpposed = queued(state).some(({ type, out }) => type === 'threat' && !out);
  return target || (isOpposed && state.turn.current === actor) ? personIn(state, helper.id) : undefined;
}

export function checkHelper(state: State, { id, name, out }: Person, forbid: Forbid): void {
  const { open, newTurn, choices } = popcornOf(state);
  // With nobody on, the action may open a new turn, in which the helper has yet to act.
  if (out || (choices.includes(id) && (open || !newTurn))) return;
  const why = hasActed(state.turn, id) ? 'has already acted' : 'is to miss this turn';
  forbid(`${name} ${why}, and Helping uses up a turn. Pick another helper.`);
}

/** While the GM has picked nobody, whoever acts is the pick. */
export function spendTurn(was: State, id: string): Played {
  const { open, choices } = popcornOf(was);
  const { state, events } =
    open && choices.includes(id) ? pick(was, { id }, { forbid: strictly }) : unchanged(was);
  if (state.turn.current !== id) return { state, events };
  return { state: { ...state, spent: true }, events: [...events, { kind: 'acted', id }] };
}

export function spendHelpersTurn(state: State, who: Person): Played {
  if (hasActed(state.turn, who.id)) return unchanged(state);
  const turn = { ...state.turn, acted: [...state.turn.acted, who.id] };
  return { state: { ...state, turn }, events: [{ kind: 'helped', who }] };
}
