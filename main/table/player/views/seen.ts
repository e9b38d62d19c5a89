import type { CastMember } from '#shared/table/cast';
import type { Note } from '#shared/table/notes';
import type { SeenNote, SeenPerson } from '#shared/table/player';
import { sheetRole } from '../../../core/game';
import type { PublicReader } from '../../../core/gate/public-reader';
import { renderNote } from '../../notes/markdown';

export function seenPerson(ctx: PublicReader, who: CastMember): SeenPerson {
  return {
    name: who.name,
    kind: who.kind,
    portrait: who.portrait,
    tags: who.tags,
    description: who.description,
    count: who.count,
    counters: who.counters.map(({ label, value, max }) => ({ label, value, max })),
    fields: ctx.game.fields
      .filter((field) => field.roles.includes(sheetRole(who)))
      .map((field) => ({ label: field.label, value: field.read(who.sheet) })),
  };
}

export function seenNote(ctx: PublicReader, { name, style, text }: Note): SeenNote {
  return { name, style, html: renderNote(ctx, text, { paper: false }) };
}
