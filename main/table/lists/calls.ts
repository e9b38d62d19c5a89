import { type List, listKind } from '#shared/table/lists';
import { fold } from '../../campaign/fold';
import type { Reader, Writer } from '../../core/context';

/** A row calls another list by its name, as `[[Name]]`. */
export const CALL = /\[\[([^[\]]{1,200})\]\]/g;

export function calledList(ctx: Reader, name: string): List | undefined {
  return ctx.records.named(listKind, name)[0];
}

export function missingCalls(ctx: Reader, list: List): string[] {
  const names = list.rows.flatMap(({ text }) => [...text.matchAll(CALL)].map(([, name = '']) => name.trim()));
  return [...new Set(names)].filter((name) => !calledList(ctx, name));
}

/** Makes every call to a list follow its new name. Run it before the list is renamed. */
export function redirectCalls(ctx: Writer, list: List, name: string): void {
  if (calledList(ctx, list.name)?.id !== list.id) return;
  const follow = (call: string, called: string) =>
    fold(called.trim()) === fold(list.name) ? `[[${name}]]` : call;
  for (const caller of ctx.records.all(listKind, `[[ ${list.name}`)) {
    const rows = caller.rows.map((row) => ({ ...row, text: row.text.replace(CALL, follow) }));
    ctx.records.update(listKind, caller.id, { rows });
  }
}
