import { z } from 'zod';
import { type Created, read, write } from '../command';
import { id, name, type Named, prose, recordKind } from '../records';

export const noteKind = recordKind({
  kind: 'note',
  noun: 'note',
  schema: z.object({ id, name, text: prose.default(''), handout: z.boolean().default(false) }),
  searchText: (note) => [note.text],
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
