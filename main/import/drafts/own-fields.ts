import { MAX_DETAIL } from '#shared/limits';
import { cut, MAX_FIELDS, MAX_NAME, quoted, type Warn } from './limits';
import type { CastRow } from './source';

export const joined = (...texts: (string | undefined)[]) => texts.filter(Boolean).join('\n\n');

/** Keeps a cell as a field of the GM's own, or with the secrets where no field can hold it. */
export function keepAsField(who: CastRow, label: string, value: string, warn: Warn): void {
  if (value.length <= MAX_DETAIL && (who.fields?.length ?? 0) < MAX_FIELDS) {
    (who.fields ??= []).push({ label: cut(label, MAX_NAME), value });
    return;
  }
  who.secret = joined(who.secret, `${label}: ${value}`);
  warn(
    `There is no room in the fields of ${quoted(who.name)} for ${quoted(label)}, so it was put with their secret.`,
  );
}
