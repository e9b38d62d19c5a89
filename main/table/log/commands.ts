import type { logCommands, LogLine } from '#shared/table/log';
import { sessionKind } from '#shared/table/sessions';
import type { Handlers, Reader } from '../../core/context';
import { Refusal } from '../../core/refusal';
import { sessionOf, stretchesOf } from '../sessions/sessions';
import { tell, unless } from './tell';

function typedNote(ctx: Reader, id: number): LogLine {
  const line = ctx.log.find(id);
  if (!line) throw new Refusal('not-found', 'That line is no longer in the log.');
  if (line.kind === 'note') return line;
  throw new Refusal(
    'refused',
    'Only typed notes can be changed. Undo the action, or add a note that sets it right.',
  );
}

export const logHandlers: Handlers<typeof logCommands> = {
  'log.page': (ctx, { session, kinds, text, audience, before = Infinity, limit }) => {
    const sessions = ctx.records.all(sessionKind);
    const stretches = session === undefined ? [[0, Infinity] as const] : stretchesOf(sessions, session);
    const lines = ctx.log.lines({
      within: stretches.map(([first, last]) => [first, Math.min(last, before - 1)]),
      kinds,
      text,
      public: audience && audience === 'public',
      limit: limit + 1,
    });
    return {
      lines: lines
        .slice(-limit)
        .map((line) => ({ ...line, session: sessionOf(sessions, line.id)?.number ?? null })),
      more: lines.length > limit,
    };
  },
  'log.note': (ctx, { text, gmOnly }) => {
    ctx.action('note');
    return { id: tell(ctx, 'note', { title: 'Note', text }, unless(gmOnly)) };
  },
  'log.correct': (ctx, input) => {
    ctx.action('correction');
    const line = typedNote(ctx, input.id);
    const gm = { ...line.gm, text: input.text ?? line.gm.text };
    ctx.log.replace({ ...line, gm, players: (input.gmOnly ?? line.players === null) ? null : gm });
  },
  'log.remove': (ctx, { id }) => {
    ctx.action('remove note');
    ctx.log.remove(typedNote(ctx, id).id);
  },
};
