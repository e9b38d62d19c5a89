import type { LineKind, Wording } from '#shared/table/log';
import type { CastMember } from '#shared/table/cast';
import type { Writer } from '../../core/context';
import { tell as tellThroughGate } from './tell';

/** For the games that do not yet say what their lines are about. */
export type Audience = 'everyone' | 'gm' | Wording;

export const unless = (secret: boolean | undefined): Audience => (secret ? 'gm' : 'everyone');

export function tell(ctx: Writer, kind: LineKind, gm: Wording, audience: Audience): number {
  const plainer = typeof audience === 'object' ? [{ ...audience, about: [] }] : [];
  return tellThroughGate(ctx, kind, { ...gm, about: [], gmOnly: audience !== 'everyone' }, ...plainer);
}

export function setByHand(ctx: Writer, text: string, who?: CastMember, gmOnly = false): void {
  tellThroughGate(ctx, 'ruling', { about: [who], actor: who?.name, title: 'Set by hand', text, gmOnly });
}
