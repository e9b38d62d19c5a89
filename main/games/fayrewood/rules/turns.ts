import { type Commitment, type Conflict, conflictKind } from '#shared/games/fayrewood/conflict';
import type { Given } from '#shared/games/fayrewood/index';
import { Refusal } from '../../../errors/refusal';
import type { Forbid } from '../../../rules/forbid';
import {
  battlefieldOf,
  type Fight,
  fightOf,
  hasTossed,
  isConcealed,
  liveConflict,
  namesOf,
  presentFight,
  unheard,
  wholeBattlefield,
  withConflict,
} from './battlefield';
import { carryOver } from './plan';
import { checkDeclared, spent, waitingBlows } from './resolving';
import type { Played, State } from './state';
import type { Tools } from '../../../rules/tools';

function checkApplied(fight: Fight, forbid: Forbid): void {
  const victims = waitingBlows(fight).map(({ id }) => fight.person(id));
  if (victims.length > 0)
    forbid(`Damage to ${namesOf(victims)} is not on a sheet yet. Apply it or waive it.`);
}

function checkResolved(fight: Fight, forbid: Forbid): void {
  const owed = fight.plan.filter(({ state }) => state === 'open').map(({ lead }) => fight.person(lead.actor));
  if (owed.length > 0) {
    forbid(`A turn lasts until everyone has acted. Resolve or withdraw what ${namesOf(owed)} declared.`);
  }
}

function checkHeard(fight: Fight, forbid: Forbid): void {
  checkDeclared(fight, forbid);
  const silent = hasTossed(fight) ? unheard(fight) : [];
  if (silent.length > 0) {
    forbid(`Nothing is declared for ${namesOf(silent)} this turn. Choose “Declare something more” first.`);
  }
}

const wholeFight = (state: State, conflict: Conflict): Fight => ({
  ...wholeBattlefield(state, conflict),
  conflict,
});

const withoutConflict = ({ state, conflict }: Fight): State => ({
  ...state,
  conflicts: state.conflicts.filter(({ id }) => id !== conflict.id),
});

/** A turn can end while secrets are hidden. If a hidden clash or blow is unfinished, a copy of the turn is kept. */
function leftOverOf(fight: Fight, commitments: Commitment[], { newId }: Tools): Conflict[] {
  if (!fight.state.secretsHidden) return [];
  const answered = commitments.map(({ outcome }) => outcome?.partner);
  // Of what was in sight, only what bears on a hidden clash stays: a defence, and tosses that step dice down.
  const kept = commitments.flatMap((one) => {
    if (isConcealed(fight, one)) return one;
    return one.outcome || one.action === 'defend' || answered.includes(one.id) ? spent(one) : [];
  });
  const left = wholeFight(fight.state, { ...fight.conflict, commitments: kept, leftOver: true });
  const unfinished = left.plan.some(({ state }) => state === 'open') || waitingBlows(left).length > 0;
  return unfinished ? [{ ...left.conflict, id: newId() }] : [];
}

const keeping = (state: State, more: Conflict[]): State => ({
  ...state,
  conflicts: [...state.conflicts, ...more],
});

/** The players saw this turn end already, so they are told nothing. */
function finishLeftOver(fight: Fight, forbid: Forbid): Played {
  checkApplied(fight, forbid);
  checkResolved(fight, forbid);
  return { state: withoutConflict(fight), events: [] };
}

export function begin(state: State, { first }: Given<'begin'>, { newId }: Tools): Played {
  const { conflict, parties } = battlefieldOf(state);
  if (conflict) throw new Refusal('refused', 'This scene has a conflict already. End it first.');
  if (parties.length === 0) throw new Refusal('refused', 'Nobody is in this scene yet. Add someone first.');
  const begun = conflictKind.schema.parse({ id: newId(), scene: state.scene, first });
  return { state: keeping(state, [begun]), events: [{ kind: 'began', first }] };
}

export function setFirst(state: State, { first }: Given<'setFirst'>): Played {
  const fight = presentFight(state);
  if (fight.conflict.first === first) return { state, events: [] };
  return { state: withConflict(fight, { first }), events: [{ kind: 'first', first }] };
}

export function nextTurn(state: State, _: object, tools: Tools): Played {
  const fight = fightOf(state);
  if (fight.conflict.leftOver) return finishLeftOver(fight, tools.forbid);
  for (const check of [checkApplied, checkHeard, checkResolved]) check(fight, tools.forbid);
  const whole = wholeFight(state, liveConflict(state) ?? fight.conflict);
  const { conflict, plan, isActive } = whole;
  const turn = conflict.turn + 1;
  const next = withConflict(whole, { turn, declared: [], ...carryOver(conflict, plan, isActive) });
  const played = conflict.commitments.filter(({ later }) => !later);
  return { state: keeping(next, leftOverOf(whole, played, tools)), events: [{ kind: 'turn', turn }] };
}

export function end(state: State, _: object, tools: Tools): Played {
  const fight = fightOf(state);
  if (fight.conflict.leftOver) return finishLeftOver(fight, tools.forbid);
  checkApplied(fight, tools.forbid);
  const whole = wholeFight(state, liveConflict(state) ?? fight.conflict);
  // There is no next turn to wait for.
  const all = whole.conflict.commitments.map((one) => ({ ...one, later: false }));
  const events: Played['events'] = [{ kind: 'ended', turn: fight.conflict.turn }];
  return { state: keeping(withoutConflict(fight), leftOverOf(whole, all, tools)), events };
}
