import { html, type Markup, raw } from '../text/html';
import { fontFaces } from './fonts';

/** A document may use nothing but what it holds. */
export const PAPER_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:";

const SECRET_CSS = `
.gm-only { padding: 0 0.3em; border: 1px dashed var(--muted); border-radius: 0.3em; box-decoration-break: clone; }
div.gm-only { margin-bottom: 0.8em; padding: 0.5em 0.8em 0; }
.gm-only::before { content: 'GM only '; color: var(--muted); font-size: 7.5pt; font-weight: 600; }`;

/** A whole HTML file that runs nothing and fetches nothing. */
export function standalonePage(title: string, css: string, body: Markup): string {
  const styles = raw(`<style>\n${css}${SECRET_CSS}\n${fontFaces(title + body.toString())}</style>`);
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="${PAPER_POLICY}" />
        <title>${title}</title>
        ${styles}
      </head>
      <body>
        ${body}
      </body>
    </html> `.toString();
}
