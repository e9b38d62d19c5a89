import type { Stored } from '#shared/records';
import { LINK } from '#shared/table/note-syntax';
import { type Note, noteKind } from '#shared/table/notes';
import { fold } from '../../campaign/fold';
import { type Edit, netEdits } from '../../campaign/activity';
import type { Reader, Writer } from '../../core/context';

/** Links go by name, as in Obsidian, so that a note reads as it is typed. */

interface Title {
  id: string;
  kind: string;
  title: string;
}

const FOLDERS: Partial<Record<string, string>> = {
  cast: 'cast',
  scenes: 'scene',
  lists: 'list',
  notes: 'note',
};

/** A name less the marks that would end a link. */
const linkable = (name: string) =>
  name
    .replace(/[[\]|#]/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
const keyOf = (name: string) => linkable(fold(name)).replace(/\.md$/, '');

/** What each name leads to. Where several records share one, the oldest has it, and `Name (2)` is the next. */
export class Names {
  private readonly byKey: Map<string, Title[]>;

  constructor(titles: Title[], notes: Note[]) {
    const aliases = new Map(notes.map((note) => [note.id, note.aliases]));
    const entries = titles.flatMap((one) =>
      [...new Set([one.title, ...(aliases.get(one.id) ?? [])].map(keyOf))].map((title) => ({
        ...one,
        title,
      })),
    );
    this.byKey = Map.groupBy(entries, ({ title }) => title);
  }

  static of(ctx: Reader): Names {
    return new Names(ctx.records.titles(), ctx.records.all(noteKind));
  }

  find(target: string): Title | undefined {
    const key = keyOf(target);
    const [, stem = '', place] = /^(.*) \((\d+)\)$/.exec(key) ?? [];
    const path = key.split('/');
    const last = this.byKey.get(path.at(-1)?.trim() ?? '') ?? [];
    return (
      this.byKey.get(key)?.[0] ??
      this.byKey.get(stem)?.[Number(place) - 1] ??
      last.find(({ kind }) => kind === FOLDERS[path[0] ?? '']) ??
      last[0]
    );
  }

  targetFor({ id, name = '' }: Stored): string {
    const place = this.byKey.get(keyOf(name))?.findIndex((one) => one.id === id) ?? 0;
    return place > 0 ? `${linkable(name)} (${place + 1})` : linkable(name);
  }
}

/** The ids that a text links to. */
export function linksIn(names: Names, text: string): string[] {
  return [...text.matchAll(LINK)].flatMap(({ groups }) => names.find(groups?.target ?? '')?.id ?? []);
}

/** After an action that renamed or removed something, makes every link lead where it led before. */
export function keepLinks(ctx: Writer, edits: Edit[]): void {
  const oldNames = new Map<string, string>();
  const removed: Title[] = [];
  for (const edit of netEdits(edits)) {
    if (edit.table !== 'records' || !edit.before) continue;
    const [was, now] = [edit.before, edit.after].map((row) => row && (JSON.parse(row.data) as Stored).name);
    if (!was || was === now) continue;
    if (edit.after) oldNames.set(edit.key, was);
    else removed.push({ id: edit.key, kind: edit.before.kind, title: was });
  }
  if (oldNames.size === 0 && removed.length === 0) return;
  const linking = ctx.records.all(noteKind, '[[');
  if (linking.length === 0) return;

  const [titles, notes] = [ctx.records.titles(), ctx.records.all(noteKind)];
  const after = new Names(titles, notes);
  const before = new Names(
    titles.map((one) => ({ ...one, title: oldNames.get(one.id) ?? one.title })),
    notes,
  );
  const survivor = (target: string) => {
    // With an elder of the same name gone, `Name (2)` would be missing.
    const stem = target.replace(/ \(\d+\)$/, '');
    return removed.some(({ title }) => keyOf(title) === keyOf(stem)) ? after.find(stem) : undefined;
  };
  for (const note of linking) {
    const text = note.text.replace(LINK, (link, target: string) => {
      const led = before.find(target) ?? survivor(target);
      const record = led && after.find(target)?.id !== led.id && ctx.records.identify(led.id)?.record;
      return record ? `[[${after.targetFor(record)}${link.slice(2 + target.length)}` : link;
    });
    if (text !== note.text) ctx.records.update(noteKind, note.id, { text });
  }
}
