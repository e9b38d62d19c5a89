import type { Given } from '#shared/games/carrington/index';
import { FAIR } from '#shared/games/carrington/terms';
import type { Character, Threat } from '#shared/games/carrington/views';
import { Refusal } from '../../../errors/refusal';
import {
  type Blow,
  characterIn,
  personIn,
  type Played,
  queued,
  type State,
  type Target,
  withProgress,
  withSheet,
} from './state';
import type { Rulebook } from './tables';

const UNTOUCHABLE = {
  bystander: 'is a bystander, and has no Stress. Make them a Threat on their card first',
  'Taken Out': 'is already Taken Out. Pick another target',
  fled: 'has fled. Have it return first',
};

/** Any clock can be taken as a goal. A rank or a table can change under Stress that is already marked. */
export function targetIn(state: State, id: string): Target {
  const goal = state.goals.get(id);
  if (goal?.achieved) throw new Refusal('refused', `“${goal.name}” is already achieved. Pick another goal.`);
  if (goal) return { ...goal, kind: 'goal', marked: goal.filled, boxes: goal.stress };
  const who = personIn(state, id);
  const marked = Math.min(who.sheet.stress, who.boxes);
  if (who.type === 'character') return { ...who, kind: 'character', difficulty: FAIR, marked };
  if (who.out && who.out !== 'thing') throw new Refusal('refused', `${who.name} ${UNTOUCHABLE[who.out]}.`);
  const { part, rank: difficulty, shieldGone, shieldStress } = who.sheet;
  if (part !== 'monster' || shieldGone) return { ...who, kind: who.out ?? 'threat', difficulty, marked };
  return { ...who, kind: 'shield', difficulty, marked: Math.min(shieldStress, who.boxes) };
}

type Harm<Who extends Character | Threat> = Pick<Blow, 'effect' | 'house' | 'body'> & {
  changes: Partial<Who['sheet']>;
};

/** `reached` is the Stress that was marked, and the new. Any past the last box is a Condition. */
function harmCharacter(who: Character, reached: number, condition: string, rules: Rulebook): Harm<Character> {
  const { sheet, boxes } = who;
  const { clears, outWhenFull, slots } = rules.characters;
  const base = sheet.stressBoxes === null ? rules.characters.house('base') : [];
  if (reached <= boxes) return { changes: { stress: reached }, effect: 'holds', house: base };
  const stress = clears ? 0 : boxes;
  const house = [...base, ...rules.characters.house('clears', 'slots', 'outWhenFull')];
  if (outWhenFull && sheet.conditions.length >= slots)
    return { changes: { stress, takenOut: true, reeling: false }, effect: 'takenOut', house };
  const conditions = [...sheet.conditions, condition];
  return { changes: { stress, conditions, reeling: !sheet.takenOut }, effect: 'condition', house };
}

function harmThreat({ boxes }: Threat, reached: number): Harm<Threat> {
  if (reached <= boxes) return { changes: { stress: reached }, effect: 'holds', house: [] };
  return { changes: { stress: boxes, takenOut: true }, effect: 'takenOut', house: [] };
}

/** A Monster's shield has as many boxes as the creature, so that its Stress is beaten twice. */
function harmShield(who: Threat, reached: number, { monsters }: Rulebook): Harm<Threat> {
  const { sheet, boxes } = who;
  if (reached <= boxes) return { changes: { shieldStress: reached }, effect: 'holds', house: [] };
  const spilt = monsters.spills ? reached - boxes - 1 : 0;
  const { changes, effect } = harmThreat(who, Math.min(sheet.stress, boxes) + spilt);
  return {
    changes: { ...changes, shieldStress: boxes, shieldGone: true },
    effect: effect === 'holds' ? 'shieldGone' : effect,
    body: changes.stress,
    house: monsters.house('spills'),
  };
}

export function suffer(state: State, id: string, stress: number, condition: string): [State, Blow] {
  const [target, goal] = [targetIn(state, id), state.goals.get(id)];
  const [blow, reached] = [{ target, stress, condition }, target.marked + stress];
  if (goal) {
    const effect = reached > goal.stress ? 'achieved' : 'holds';
    return [withProgress(state, goal, Math.min(reached, goal.segments)), { ...blow, effect, house: [] }];
  }
  const who = personIn(state, id);
  const { changes, ...harm } =
    who.type === 'character'
      ? harmCharacter(who, reached, condition, state.rules)
      : (target.kind === 'shield' ? harmShield : harmThreat)(who, reached, state.rules);
  return [withSheet(state, id, changes), { ...blow, ...harm }];
}

export function inflict(was: State, given: Given<'inflict'>) {
  const [state, blow] = suffer(was, given.id, given.stress, given.condition || 'Hurt');
  return { state, blow, events: [{ kind: 'inflicted' as const, blow }] };
}

/** The GM says whether the Condition just taken means Taken Out, and may reword it. */
export function settle(was: State, given: Given<'settle'>): Played {
  const { id, name, sheet } = characterIn(was, given.id);
  if (!sheet.reeling)
    throw new Refusal('refused', `${name} has no new Condition to settle. Set Taken Out on their sheet.`);
  const conditions = given.condition ? [...sheet.conditions.slice(0, -1), given.condition] : sheet.conditions;
  const state = withSheet(was, id, { conditions, takenOut: given.takenOut, reeling: false });
  return { state, events: [{ kind: 'settled', who: characterIn(state, id) }] };
}

export function recover(state: State): Played {
  const hurt = queued(state)
    .filter((who) => who.type === 'character')
    .filter(({ sheet }) => sheet.stress > 0 || sheet.takenOut || sheet.reeling);
  if (hurt.length === 0) throw new Refusal('refused', 'No character on stage has Stress or is Taken Out.');
  return {
    state: hurt.reduce(
      (now, { id }) => withSheet(now, id, { stress: 0, takenOut: false, reeling: false }),
      state,
    ),
    events: hurt.map((who) => ({ kind: 'recovered', who })),
  };
}
