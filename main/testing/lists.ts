import type { Draw, ListView } from '#shared/table/lists';
import { make } from './play';
import type { newTable } from './table';

/** Makes a list, a conflict list if it has no dice, and pastes `text` over its first row. */
export async function newList(
  table: ReturnType<typeof newTable>,
  name: string,
  dice?: string,
  text?: string,
) {
  const id = await make(table, 'lists.add', { name, dice });
  const view = async () => (await table.call('lists.get', { id })) as ListView;
  /** The input that names a row by its place, counted from 0. */
  const at = async (index: number) => ({ id, row: (await view()).rows[index]?.id });
  if (text !== undefined) await table.call('lists.fill', { ...(await at(0)), text });
  return {
    id,
    view,
    at,
    /** Each row as `key text`. */
    rows: async () => (await view()).rows.map((row) => `${row.key} ${row.text}`.trim()),
    draw: async (given: object = {}) =>
      ((await table.call('lists.draw', { id, ...given })) as Draw).rows.map((row) => row.text).join(' + '),
  };
}
