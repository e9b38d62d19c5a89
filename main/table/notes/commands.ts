import { type noteCommands, noteKind } from '#shared/table/notes';
import type { Handlers } from '../../core/context';
import { nameEdit } from '../edits';
import { renderMarkdown } from './markdown';

export const noteHandlers: Handlers<typeof noteCommands> = {
  'notes.all': (ctx) => ctx.records.all(noteKind).map(({ id, name, handout }) => ({ id, name, handout })),
  'notes.get': (ctx, { id }) => {
    const note = ctx.records.get(noteKind, id);
    return { ...note, html: renderMarkdown(note.text) };
  },
  'notes.add': (ctx, fields) => {
    ctx.action('new note');
    return { id: ctx.records.add(noteKind, fields).id };
  },
  'notes.update': (ctx, { id, ...changes }) => {
    nameEdit(ctx, `edit ${ctx.records.update(noteKind, id, changes).name}`, id, changes);
  },
  'notes.remove': (ctx, { id }) => {
    ctx.action(`remove ${ctx.records.get(noteKind, id).name}`);
    ctx.records.remove(id);
  },
};
