import { z } from 'zod';
import { type Created, read, write } from '../command';
import { id, name, type Named, prose, recordKind, ref } from '../records';

export const handoutStyles = z.enum(['plain', 'letter', 'poster']);
export type HandoutStyle = z.infer<typeof handoutStyles>;

export const noteKind = recordKind({
  kind: 'note',
  noun: 'note',
  schema: z.object({
    id,
    name,
    /** Markdown, with any front matter. It may hold `[[links]]`, `%%GM-only passages%%` and `![pictures](picture:HASH)`. */
    text: prose.default(''),
    handout: z.boolean().default(false),
    style: handoutStyles.default('plain'),
    /** Other names that links reach it by, such as that of the file it came from. */
    aliases: z.array(name).max(50).default([]),
    /** The scenes that it is pinned to. */
    scenes: z.array(ref('scene')).default([]),
  }),
  searchText: (note) => [note.text, ...note.aliases],
});
export type Note = z.infer<typeof noteKind.schema>;

export interface NoteSummary extends Named {
  handout: boolean;
}

export interface NoteView extends Note {
  /** The Markdown, rendered. Any HTML that was typed in it is escaped. */
  html: string;
}

export const noteCommands = {
  'notes.all': read('Lists the notes.', {}).returns<NoteSummary[]>(),
  'notes.get': read('Shows a note.', { id }).returns<NoteView>(),
  'notes.add': write('Writes a note, in Markdown.', {
    name,
    text: prose.optional(),
    handout: z.boolean().optional(),
  }).returns<Created>(),
  'notes.update': write('Changes the given fields of a note.', {
    id,
    name: name.optional(),
    text: prose.optional(),
    handout: z.boolean().optional(),
  }).returns<null>(),
  'notes.remove': write('Removes a note.', { id }).returns<null>(),
};
