import type { Given } from '#shared/games/carrington/index';
import type { Threat } from '#shared/games/carrington/views';
import { Refusal } from '../../../errors/refusal';
import type { Tools } from '../../../rules/tools';
import { type Played, type State, threatIn, withSheet } from './state';

export const hasRested = ({ sessionBegan }: State, { sheet }: Threat) => sessionBegan > (sheet.fledAt ?? 0);

/** It keeps its place in the queue, so that a Monster which flees on its turn still picks who follows. */
export function flee(state: State, { id }: { id: string }, { forbid }: Tools): Played {
  const who = threatIn(state, id);
  const { name, sheet, out } = who;
  if (sheet.part !== 'monster')
    throw new Refusal('refused', `${name} is not a Monster. To be rid of them, have them leave the scene.`);
  if (out === 'fled') throw new Refusal('refused', `${name} has already fled.`);
  if (out) throw new Refusal('refused', `${name} is Taken Out, and cannot flee.`);
  if (!sheet.shieldGone)
    forbid(`A Monster flees only once its shield is gone, and ${name} still has its own.`);
  if (sheet.cornered) forbid(`${name} has a reason to stand and fight. Untick Cornered on its card first.`);
  const fled = withSheet(state, id, { fledAt: state.sessionBegan, cornered: false });
  return { state: fled, events: [{ kind: 'fled', who }] };
}

export function comeBack(was: State, wish: Given<'return'>, { forbid }: Tools): Played {
  const monster = threatIn(was, wish.id);
  const { id, name, sheet, out, recoveriesLeft } = monster;
  const { recoveries, heals } = was.rules.monsters;
  if (out !== 'fled')
    throw new Refusal('refused', `${name} has not fled. Add it to the scene in the usual way.`);
  const renewed = wish.shield && sheet.shieldGone;
  if (renewed && !hasRested(was, monster))
    forbid(`${name} has its shield back only in a later session. Start one, or have it return without.`);
  if (renewed && recoveriesLeft === 0)
    forbid(`${name} has used all its recoveries (${recoveries}). Have it return without its shield.`);
  const stress = heals ? 0 : sheet.stress;
  const shield = { shieldGone: false, shieldStress: 0, recoveries: sheet.recoveries + 1, stress };
  const state = withSheet(was, id, { fledAt: null, offered: false, ...(renewed && shield) });
  return { state, events: [{ kind: 'returned', who: threatIn(state, id), renewed, onStage: wish.onStage }] };
}
