import { type Note, noteKind } from '#shared/table/notes';
import { fold } from '../campaign/fold';
import type { PrintSheet } from '../core/game';
import { renderMarkdown } from '../table/notes/markdown';
import { sheet } from './document';
import { html, raw } from './markup';

const css = `
.handout { padding: 0 14mm; font-size: 11pt; line-height: 1.55; }
.sheet.handout > header { margin-bottom: 8mm; padding-top: 10mm; text-align: center; }
.handout > header h1 { font-size: 28pt; text-wrap: balance; }
.handout > header::after { content: ''; display: block; width: 28mm; margin: 6mm auto 0; border-top: 4px double var(--ink); }
.prose :is(p, h1, h2, h3, h4, h5, h6, li, th, td) { unicode-bidi: plaintext; }
.prose :is(p, ul, ol, pre, table, blockquote) { margin: 0 0 0.8em; }
.prose :is(h1, h2, h3, h4, h5, h6) { margin: 1.3em 0 0.4em; font-size: 11.5pt; }
.prose h1 { font-size: 18pt; }
.prose h2 { padding-bottom: 0.2em; border-bottom: 1px solid var(--line); font-size: 15pt; }
.prose h3 { font-size: 13pt; }
.prose > :first-child { margin-top: 0; }
.prose :is(ul, ol) { padding-inline-start: 1.5em; }
.prose li { margin-bottom: 0.2em; }
.prose li > :is(ul, ol) { margin: 0.2em 0 0; }
.prose blockquote {
  margin: 1.2em 0; padding: 0.8em 1.5em; border-block: 1px solid var(--ink);
  font-family: var(--title); font-size: 12pt; break-inside: avoid;
}
.prose blockquote blockquote { margin: 0.6em 0; padding: 0 0 0 0.8em; border: 0; border-left: 1px solid var(--line); }
.prose blockquote > :last-child, .prose > :last-child { margin-bottom: 0; }
.prose hr { width: 16mm; margin: 1.8em auto; border: 0; border-top: 1px solid var(--ink); }
.prose table { margin-block: 1em 1.3em; font-size: 10pt; }
.prose :is(th, td) { max-width: 50mm; overflow-wrap: break-word; }
.prose pre { padding: 0.7em 1em; border: 1px solid var(--line); white-space: pre-wrap; }
.prose code { font: 0.9em ui-monospace, 'Liberation Mono', Consolas, monospace; }
.prose a { color: inherit; }`;

export const handoutSheet: PrintSheet = {
  what: 'handouts',
  title: 'Handouts',
  css,
  items: (ctx) =>
    ctx.records
      .all(noteKind)
      .filter((note) => note.handout)
      .map(({ id, name }) => ({ id, name })),
  render: (ctx, ids) => ids.map((id) => handout(ctx.records.get(noteKind, id))).join(''),
};

function handout({ name, text }: Note): string {
  // A note that opens with its own name as a heading would say it twice.
  const heading = /^\s*#{1,6}[ \t](.*)/.exec(text);
  const body =
    heading && fold(heading[1]?.trim() ?? '') === fold(name) ? text.slice(heading[0].length) : text;
  return sheet(
    'handout',
    '',
    name,
    html`<div class="prose" dir="auto">${raw(renderMarkdown(body))}</div>`,
  ).toString();
}
