import type { Arrival, Namesakes, PackPreview } from '#shared/pack';
import { creatureKind } from '#shared/table/bestiary';
import { castKind } from '#shared/table/cast';
import { clockKind } from '#shared/table/clocks';
import { CALL } from '#shared/table/list-calls';
import { listKind } from '#shared/table/lists';
import { sceneKind } from '#shared/table/scenes';
import { counted } from '#shared/words';
import { free } from '../campaign/free';
import { newId } from '../campaign/records';
import { catalogueOf } from '../core/catalogue';
import type { Reader, Writer } from '../core/context';
import { viewTable } from '../core/rule-table';
import { validated } from '../errors/validation';
import { load } from '../files/scratch';
import { ruleHandlers } from '../table/rules/commands';
import { callFinder } from '../text/links';
import type { Pack } from './check';
import { keepingLinks, namesAmong } from './links';
import { hashesIn, idsIn, mapIds } from './mentions';
import { type Clashes, clashesOf } from './namesakes';
import { withoutOutsideReferences, groupOf, isA, itemOf, type Part } from './parts';

/**
 * Leaves out the parts that the campaign's own records replace, and whatever belonged only to those parts.
 */
function partsToAdd(ctx: Reader, parts: Part[], { replaced }: Clashes): Part[] {
  const catalogue = catalogueOf(ctx.game);
  const staying = new Set(replaced.keys());
  const coming = () => parts.filter(({ record }) => !staying.has(record.id));
  const shown = new Set(coming().flatMap((part) => (isA(sceneKind, part) ? part.record.clocks : [])));
  for (const part of parts) {
    const unused = isA(clockKind, part) && !part.record.campaign && !shown.has(part.record.id);
    if (unused || staying.has(groupOf(part) ?? '')) staying.add(part.record.id);
  }
  // Nobody archived may be in a scene.
  const archived = (id: string) => ctx.records.find(castKind, replaced.get(id)?.id ?? '')?.archived === true;
  return coming()
    .filter((part) => withoutOutsideReferences(catalogue, part, (id) => !staying.has(id)))
    .flatMap((part) => {
      const keeps = (id: string) => !staying.has(id) || (replaced.has(id) && !archived(id));
      return withoutOutsideReferences(catalogue, part, keeps) ?? [];
    });
}

/** Gives parts their new names, and changes the pack's calls to match. */
function renaming(parts: Part[], renamed: Clashes['renamed']): (part: Part) => Part {
  const find = callFinder(
    parts.filter((part) => isA(listKind, part)).map(({ record }) => record),
    parts.filter((part) => isA(creatureKind, part)).map(({ record }) => record),
  );
  const follow = (call: string, called: string) => {
    const name = renamed.get(find(called) ?? '');
    return name === undefined ? call : `[[${name}]]`;
  };
  return (part) => {
    const name = renamed.get(part.record.id);
    const changes = {
      ...(name !== undefined && { name }),
      ...(isA(listKind, part) && {
        rows: part.record.rows.map((row) => ({ ...row, text: row.text.replace(CALL, follow) })),
      }),
    };
    return { kind: part.kind, record: { ...part.record, ...changes } };
  };
}

function ruleArrival(ctx: Reader, { table, edits }: Pack['rules'][number]): Arrival {
  const changes = viewTable(ctx, table).values.flatMap(({ key, label, column, long, value, original }) => {
    const next = (edits[key] ?? original) as typeof value;
    const name = column ? `${label}, ${column}` : label;
    if (next === value) return [];
    return long ? `${name}: reworded` : `${name}: ${String(value)} → ${String(next)}`;
  });
  const { id, name } = table;
  const detail = changes.length > 0 ? counted(changes.length, 'change') : 'no change';
  return { id, name, kind: 'rules', noun: 'rule table', detail, namesake: false, as: name, changes };
}

/**
 * What a pack would add to this campaign: the records, with new ids, and a description of them for the GM.
 */
export function arrivalOf(ctx: Reader, pack: Pack, wish: Namesakes): { parts: Part[]; preview: PackPreview } {
  const catalogue = catalogueOf(ctx.game);
  const clashes = clashesOf(ctx, pack.parts, wish);
  const coming = partsToAdd(ctx, pack.parts, clashes).map(renaming(pack.parts, clashes.renamed));
  const names = new Set(coming.map(({ record }) => record.id));
  const ids = new Map([...idsIn(coming, 'id')].map((id) => [id, newId()]));
  for (const [id, mine] of clashes.replaced) ids.set(id, mine.id);
  const items = pack.parts
    .flatMap((part) => itemOf(catalogue, part))
    .map((item) => ({
      ...item,
      id: ids.get(item.id) ?? item.id,
      namesake: clashes.renamed.has(item.id) || clashes.replaced.has(item.id),
      as: names.has(item.id) ? (clashes.renamed.get(item.id) ?? item.name) : null,
      changes: [],
    }));
  const parts = mapIds(coming, (id) => ids.get(id) ?? id);
  const here = new Map(
    [...parts.map(({ record }) => record), ...clashes.replaced.values()].map((record) => [record.id, record]),
  );
  const [before, after] = [namesAmong(ctx, pack.parts), namesAmong(ctx, parts, 'after the campaign’s own')];
  return {
    parts: keepingLinks(parts, before, after, (id) => here.get(ids.get(id) ?? '')),
    preview: {
      name: pack.name,
      about: pack.about,
      items: [...items, ...pack.rules.map((rules) => ruleArrival(ctx, rules))],
      pictures: picturesOf(pack, coming).length,
      warnings: pack.warnings,
    },
  };
}

const picturesOf = ({ pictures }: Pack, parts: Part[]) =>
  [...hashesIn(parts)].flatMap((hash) => pictures.get(hash) ?? []);

export function addPack(ctx: Writer, pack: Pack, wish: Namesakes): PackPreview {
  const catalogue = catalogueOf(ctx.game);
  const { parts, preview } = arrivalOf(ctx, pack, wish);
  for (const waiting of picturesOf(pack, parts)) {
    const bytes = load(waiting);
    ctx.pictures.add(bytes);
    free(bytes);
  }
  // Records may refer to each other in a circle, so they are stored without the usual check. Their references
  // have been checked already.
  for (const { kind, record } of parts) {
    const data = JSON.stringify(validated(catalogue.schema(kind, record), record));
    ctx.records.restore(record.id, { position: null, kind, data });
  }
  ctx.game.campaignRules?.hooks.pack(ctx, parts, pack.parts);
  for (const { table, edits } of pack.rules) {
    if (ruleArrival(ctx, { table, edits }).changes.length === 0) continue;
    ruleHandlers['rules.reset'](ctx, { table: table.id });
    if (Object.keys(edits).length > 0) ruleHandlers['rules.set'](ctx, { table: table.id, values: edits });
  }
  ctx.action(`add pack ${pack.name}`);
  return preview;
}
