import { withSecretsOf } from '#shared/text/merge';
import type { Writer } from '../core/context';

/** Names an edit for Undo. Typing on in one text field stays one step. */
export function nameEdit(ctx: Writer, label: string, target: string, changes: object): void {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const [only] = given;
  const typing = only && given.length === 1 && typeof only[1] === 'string';
  ctx.action(label, typing ? `${target} ${only[0]}` : undefined);
}

/** Text that is typed while secrets are hidden replaces only what the console showed. */
export function keepingSecrets(ctx: Writer, stored: string | undefined, typed: string): string {
  return ctx.secretsHidden && stored !== undefined ? withSecretsOf(stored, typed) : typed;
}
