import { sessionKind } from '#shared/table/sessions';
import { secretBlock } from '#shared/text/secret-block';
import type { Reader } from '../../core/context';
import { publicReader } from '../../core/gate/public-reader';
import { stretchesOf } from '../../core/sessions';
import { type LogExport, logExportOf } from '../../print/log/log-export';
import { BETWEEN, sessionHeading } from '../../print/log/phrases';
import { toMarkdown } from '../markdown';
import { IDENTITY, page } from './properties';
import { blocks, escapeObsidian } from './text';

export const SESSIONS = 'Sessions';

/** What the players saw, and then what only the GM did. Number 0 is the time between sessions. */
function writeSession(gm: Reader, players: Reader, number: number): string {
  const [whole, seen] = [logExportOf(gm, number), logExportOf(players, number)];
  // The page is the session, so the headings of the campaign and of the session are left off.
  const write = (lines: LogExport['lines']) =>
    lines.length > 0
      ? escapeObsidian(
          toMarkdown({ ...seen, lines })
            .replace(/^.*\n\n.*\n\n/, '')
            .trimEnd(),
        )
      : '';
  const unseen = write(whole.lines.filter(({ visibility }) => visibility !== 'public'));
  const body = blocks(write(seen.lines), secretBlock(unseen && `## For the GM\n\n${unseen}`));
  const [session] = whole.sessions;
  const facts = session && {
    session: number,
    started: new Date(session.startedAt).toISOString(),
    minutes: Math.round(session.played / 60_000),
  };
  return page({ ...facts, [IDENTITY]: 'session' }, body);
}

/** The log is most of a long campaign, so a session's lines are read only when its page is written. */
export function sessionPages(ctx: Reader): { id: string; name: string; write: () => string }[] {
  const [sessions, players] = [ctx.records.all(sessionKind), publicReader(ctx)];
  const pageOf = (number: number, name: string) => ({
    id: `session ${number}`,
    name,
    write: () => writeSession(ctx, players, number),
  });
  const between = ctx.log.lines({ within: stretchesOf(sessions, 0), limit: 1 });
  return [
    ...sessions.map((session) => pageOf(session.number, sessionHeading(session).replace(':', ' -'))),
    ...(between.length > 0 ? [pageOf(0, BETWEEN)] : []),
  ];
}
