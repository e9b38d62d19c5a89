import type { RecordKind, Stored } from '#shared/records';
import { noteKind } from '#shared/table/notes';
import { indexInMemory } from '../../campaign/name-index';
import { missing } from '../../campaign/records';
import { GONE, mapReferences, referencesIn } from '../../campaign/references';
import { fold, holdsWords, searchWords } from '../../text/fold';
import { catalogueOf } from '../catalogue';
import type { Reader } from '../context';
import type { Disclosure, Game, Records, Viewer } from '../game';
import { COMMON_DISCLOSURES } from './common';
import { cutSecrets } from './cut';
import { withDefaults } from './defaults';

const disclosureOf = (game: Game, { kind }: RecordKind): Disclosure | undefined =>
  [...COMMON_DISCLOSURES, ...game.disclosures].find((one) => one.kind.kind === kind);

/** Whether the players may know that a record exists. */
export function isVisible(gm: Reader, kind: RecordKind, record: Stored, viewer: Viewer = {}): boolean {
  const disclosure = disclosureOf(gm.game, kind);
  return disclosure !== undefined && (disclosure.isVisible?.(gm, record, viewer) ?? true);
}

/** The records as they would be if everything secret had been removed from the campaign. */
export function publicRecords(gm: Reader, viewer: Viewer): Records {
  const catalogue = catalogueOf(gm.game);
  const copies = new Map<string, Stored | undefined>();

  function copyOf(kind: RecordKind, record: Stored): Stored | undefined {
    const disclosure = disclosureOf(gm.game, kind);
    if (!disclosure || !isVisible(gm, kind, record, viewer)) return undefined;
    const fields = { ...disclosure.fields(gm, record, viewer), id: record.id };
    const schema = catalogue.schema(kind.kind, fields);
    const copy = cutSecrets(withDefaults(schema, fields)) as Stored;
    // The copy is cached before its references are followed, as they may lead back to it.
    copies.set(record.id, copy);
    const cleared = mapReferences(schema, copy, (id, to) => (find(catalogue.kind(to), id) ? id : GONE));
    return cleared === GONE ? undefined : (cleared as Stored);
  }

  function shown<R extends Stored>(kind: RecordKind<R>, records: R[]): R[] {
    return records.flatMap((record) => {
      if (!copies.has(record.id)) copies.set(record.id, copyOf(kind, record));
      return (copies.get(record.id) as R | undefined) ?? [];
    });
  }

  /** One view asks for the campaign and the scene on stage many times, so the GM's records are read once. */
  const asked = new Map<string, Stored[]>();
  function once<R extends Stored>(question: string, read: () => R[]): R[] {
    if (!asked.has(question)) asked.set(question, read());
    return asked.get(question) as R[];
  }

  function find<R extends Stored>(kind: RecordKind<R>, id: string): R | undefined {
    const [record] = once(`${kind.kind} ${id}`, () =>
      [gm.records.find(kind, id)].filter((one) => one !== undefined),
    );
    return record && shown(kind, [record])[0];
  }

  function identify(id: string): ReturnType<Records['identify']> {
    const found = gm.records.identify(id);
    const [record] = found ? shown(found.kind, [found.record]) : [];
    return found && record && { kind: found.kind, record };
  }

  /** Only the public copy is searched, so that a record cannot be found by a secret word. */
  function holds(kind: RecordKind, record: Stored, text = '', where = 'anywhere'): boolean {
    const passages = [
      record.name,
      ...(where === 'name' ? [] : (catalogue.kind(kind.kind).searchText?.(record) ?? [])),
    ];
    return holdsWords(passages, searchWords(text));
  }

  const titles = () =>
    gm.records.titles().flatMap(({ id, kind }) => {
      const name = identify(id)?.record.name;
      return name === undefined ? [] : { id, kind, title: fold(name) };
    });
  let byName: Records['answeringTo'] | undefined;

  return {
    find,
    identify,
    get: (kind, id) => {
      const record = find(kind, id);
      if (record) return record;
      throw missing(kind);
    },
    all: (kind, text, where) =>
      text
        ? shown(kind, gm.records.all(kind, text, where)).filter((one) => holds(kind, one, text, where))
        : shown(
            kind,
            once(kind.kind, () => gm.records.all(kind)),
          ),
    page: (kind, { text, where, holding = [], limit }) => {
      const found = shown(kind, gm.records.page(kind, { text, where, limit: Infinity }).items)
        .filter((one) => holds(kind, one, text, where))
        .filter((one) => holding.every((part) => JSON.stringify(one).includes(JSON.stringify(part))));
      return { items: found.slice(0, limit), total: found.length };
    },
    latest: (kind, count) => shown(kind, gm.records.latest(kind, count)),
    having: (kind, field, value) =>
      shown(kind, gm.records.having(kind, field, value)).filter((one) => one[field] === value),
    named: (kind, name) => shown(kind, gm.records.named(kind, name)),
    referring: (kind, id) =>
      shown(kind, gm.records.referring(kind, id)).filter((one) =>
        referencesIn(catalogue.schema(kind.kind, one), one).has(id),
      ),
    titles,
    // The file's index goes by whole names, of which a part may be secret.
    answeringTo: (key) =>
      (byName ??= indexInMemory(titles(), shown(noteKind, gm.records.all(noteKind))))(key),
    linkingTo: (kind) => shown(kind, gm.records.all(kind, '[[')),
    outlines: (kind) => shown(kind, gm.records.all(kind)),
    search: (text, kinds, limit) =>
      gm.records
        .search(text, kinds, Number.MAX_SAFE_INTEGER)
        .flatMap(({ kind, record }) => shown(kind, [record]).map((copy) => ({ kind, record: copy })))
        .filter(({ kind, record }) => holds(kind, record, text))
        .slice(0, limit),
    check: () => ({ count: 0, problems: [] }),
  };
}
