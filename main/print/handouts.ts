import { noteKind } from '#shared/table/notes';
import type { PrintSheet } from '../core/game';
import { sheet } from './document';
import { proseCss, proseOf } from './prose';

const css = `${proseCss}
.handout { padding: 0 14mm; font-size: 11pt; line-height: 1.55; }
.sheet.handout > header { margin-bottom: 8mm; padding-top: 10mm; text-align: center; }
.handout > header h1 { font-size: 28pt; text-wrap: balance; }
.handout > header::after { content: ''; display: block; width: 28mm; margin: 6mm auto 0; border-top: 4px double var(--ink); }

.letter { padding: 0 22mm; font: 350 13pt/1.7 var(--title); }
.sheet.letter > header { padding-top: 18mm; text-align: end; }
.letter > header h1 { color: var(--muted); font-size: 12pt; font-weight: 400; }
.letter > header::after { width: 100%; margin-top: 3mm; border-top: 1px solid var(--line); }
.letter .prose > p:first-child::first-letter { font-size: 2.2em; line-height: 1; }
.letter .prose h2 { border: 0; }

.poster {
  display: flex; flex-direction: column; justify-content: center; min-height: 240mm; padding: 14mm 16mm;
  border: 7px double var(--ink); box-decoration-break: clone; font: 17pt/1.35 var(--title); text-align: center;
}
.sheet.poster > header { padding-top: 0; }
.poster > header h1 { font-size: 44pt; font-weight: 900; line-height: 1.05; }
.poster > header::after { width: 60%; }
.poster .prose :is(h1, h2, h3) { margin: 0.5em 0 0.3em; padding: 0; border: 0; font-size: 34pt; font-weight: 800; }
.poster .prose h3 { font-size: 22pt; }
.poster .prose :is(ul, ol) { padding: 0; list-style-position: inside; }
.poster .prose ul { list-style: none; }
.poster .prose blockquote { font-size: 15pt; }
.poster .prose img { max-height: 95mm; }`;

export const handoutSheet: PrintSheet = {
  what: 'handouts',
  title: 'Handouts',
  css,
  handedOut: true,
  items: (ctx) =>
    ctx.records
      .all(noteKind)
      .filter((note) => note.handout)
      .map(({ id, name }) => ({ id, name })),
  render: (ctx, ids) =>
    ids
      .map((id) => ctx.records.get(noteKind, id))
      .map((note) => sheet(`handout ${note.style}`, '', note.name, proseOf(ctx, note)))
      .join(''),
};
