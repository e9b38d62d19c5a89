import type { exportCommands, ExportFormat } from '#shared/export';
import type { Handlers } from '../core/context';
import { fileName } from '../core/folders';
import { type Chronicle, chronicleOf } from './chronicle';
import { toCsv } from './csv';
import { toHtml } from './html';
import { toJson } from './json';
import { toMarkdown } from './markdown';

const FORMATS: Record<ExportFormat, { type: string; write(chronicle: Chronicle, title: string): string }> = {
  md: { type: 'text/markdown', write: toMarkdown },
  html: { type: 'text/html', write: toHtml },
  csv: { type: 'text/csv', write: toCsv },
  json: { type: 'application/json', write: toJson },
};

function scopeOf(session: number | undefined): string {
  if (session === undefined) return 'log';
  return session === 0 ? 'between sessions' : `session ${session}`;
}

export const exportHandlers: Handlers<typeof exportCommands> = {
  'export.log': (ctx, { format, session, players }) => {
    const chronicle = chronicleOf(ctx, session, players);
    const scope = ` - ${scopeOf(session)}`;
    return {
      // A long name is cut short, so what tells the two copies apart goes with the extension.
      name: fileName(chronicle.campaign, `${scope}${players ? ' (players)' : ''}.${format}`),
      type: FORMATS[format].type,
      text: FORMATS[format].write(chronicle, chronicle.campaign + scope),
    };
  },
};
