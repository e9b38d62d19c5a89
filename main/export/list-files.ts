import type { ListFormat } from '#shared/export';
import type { List } from '#shared/table/lists';
import { keyOf } from '../table/lists/rows';
import { toSpreadsheet } from '../text/spreadsheet';
import { toFoundry } from './foundry';

/** A range keeps its en dash, since a spreadsheet would take `1-4` for a date. */
function listCsv({ name, dice, description, rows }: List): string {
  const above = description.trim() ? [name, description] : [];
  return toSpreadsheet([
    ...above.map((line) => [line, '']),
    [dice ?? 'Card', name],
    ...rows.map((row) => [row.from === row.to && !row.colour ? row.from : keyOf(row), row.text]),
  ]);
}

export const LIST_FORMATS: Record<
  ListFormat,
  { extension: string; type: string; write: (list: List) => string }
> = {
  csv: { extension: '.csv', type: 'text/csv', write: listCsv },
  foundry: { extension: '.json', type: 'application/json', write: toFoundry },
};
