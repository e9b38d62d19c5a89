import type { importCommands } from '#shared/import';
import type { Named } from '#shared/records';
import { noteKind } from '#shared/table/notes';
import type { Handlers } from '../core/context';
import { addCast } from '../table/cast/lifecycle';
import { addList } from '../table/lists/editing';
import { isConflictList, keyOf } from '../table/lists/rows';
import { include } from '../table/scenes/parts';
import { join } from '../table/spotlight/queue';
import { readSources } from './read';

const OUTLINED = 40;

const named = ({ id, name }: Named): Named => ({ id, name });

export const importHandlers: Handlers<typeof importCommands> = {
  'import.read': (_, input) => {
    const findings = readSources(input);
    const outlines = findings.found.lists.map(({ rows }) => ({
      rows: rows.slice(0, OUTLINED).map((row) => ({ key: keyOf(row), text: row.text })),
      fitsCards: isConflictList(rows),
    }));
    return { ...findings, outlines };
  },
  'import.commit': (ctx, { scene, ...found }) => {
    ctx.action('import');
    const lists = found.lists.map((draft) => addList(ctx, draft));
    const cast = found.cast.flatMap((fields) => addCast(ctx, fields));
    const notes = found.notes.map((fields) => ctx.records.add(noteKind, fields));
    if (scene !== undefined) {
      for (const list of lists) include(ctx, scene, 'lists', list.id);
      join(ctx, scene, cast);
    }
    return { lists: lists.map(named), cast: cast.map(named), notes: notes.map(named) };
  },
};
