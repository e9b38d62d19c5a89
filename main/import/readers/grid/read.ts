import { Refusal } from '../../../errors/refusal';
import type { Part, Source } from '../../drafts/source';
import { readGridCast } from './cast';
import { isNameHeading, nameHeaderAt } from './columns';
import { transposeIfSideways } from './cast-layouts';
import { withKeysDownTheSide } from './list-layouts';
import { isKeyHeader, isKeyedGrid, keyHeaderAt, readGridLists, weightHeaderAt } from './lists';
import { type GridRow, withoutSums } from './rows';
import { isRagged } from './tables';

/** Whether a sheet holds cast or lists, if its headings or its keys say. */
function gridHolds(rows: GridRow[], { options }: Source): 'lists' | 'cast' | undefined {
  if (options.columns) return 'cast';
  const header = rows[nameHeaderAt(rows, options)]?.cells ?? [];
  const keyed = isKeyedGrid(rows);
  // A roster may have a column headed Dice, but not before its names.
  if (keyHeaderAt(rows, false) >= 0 && (header.length < 3 || !isNameHeading(header[0] ?? ''))) return 'lists';
  // In a roster, no column is longer than that of the names.
  const nameless = rows.filter(({ cells }) => !cells[header.findIndex(isNameHeading)]).length;
  if (nameless > 1 && isRagged(rows.slice(1))) return 'lists';
  if (header.length > (keyed ? 2 : 1)) return 'cast';
  return keyed || weightHeaderAt(rows) >= 0 || rows.every(({ cells }) => cells.length === 1)
    ? 'lists'
    : undefined;
}

export function readGrid(all: GridRow[], source: Source): Part | null {
  const { as, byColumn } = source.options;
  if (as === 'notes') return null;
  const rows = withoutSums(all, source.warn);
  const [first] = rows;
  if (!first) return {};
  if (
    rows.length === 1 &&
    source.options.headings !== false &&
    (isKeyHeader(first) || nameHeaderAt(rows, source.options) === 0)
  )
    throw new Refusal(
      'invalid',
      'There are headings, but no rows under them. Add the rows, or copy them too.',
    );
  const asLists = as === 'cast' ? rows : withKeysDownTheSide(rows);
  const holds = as === 'auto' ? (gridHolds(asLists, source) ?? (byColumn ? 'lists' : undefined)) : as;
  if (holds === 'cast') return readGridCast(transposeIfSideways(rows, source), source);
  if (holds) return readGridLists(asLists, source);
  throw new Refusal(
    'invalid',
    'No column is headed Name and none holds rolls, so this could be cast or lists. Choose Cast or Lists (in a script, --as cast or --as lists).',
  );
}
