import type { RuleTableView, Source } from '#shared/table/rules';
import { topicsIn } from '#shared/table/topics';
import type { PrintSheet } from '../core/game';
import { viewTable } from '../core/rule-table';
import { theCampaign } from '../core/stage';
import { html, type Markup } from '../text/html';
import { sheet } from './document';

const css = `
.reference h1 { font-size: 18pt; }
.reference .columns { columns: 2; column-gap: 7mm; font-size: 8pt; line-height: 1.3; }
.reference .columns > * { margin-bottom: 2.4mm; break-inside: avoid; }
.reference .columns:not(:has(table)) { font-size: 10pt; }
.reference h2 { font-size: 1.25em; }
.reference :is(th, td) { padding: 0.1em 0.5em 0.1em 0; font-weight: 400; overflow-wrap: normal; }
.reference thead th { font-size: 7pt; }
.reference :is(td, thead th) { padding: 0.1em 0 0.1em 0.5em; text-align: end; }
.reference td.words { text-align: start; }
.reference thead th, .reference .mark { padding-right: 0.7em; }
.reference .mark { display: inline-block; width: 0; text-align: start; box-sizing: content-box; white-space: nowrap; }
.reference p + p { margin-top: 0.4mm; }
.reference p b { font-weight: 600; }
.reference footer { margin-top: 2mm; color: var(--muted); font-size: 7pt; }`;

/** A table with a longer value than this is set as text, and not as a column of figures. */
const LONGEST_FIGURE = 25;
const MARKS: Record<Source, string> = { published: '', derived: '°', house: '*', edited: '†' };

function worded({ value, options }: RuleTableView['values'][number]): string {
  if (typeof value === 'boolean') return value ? 'On' : 'Off';
  if (typeof value === 'number')
    return value.toLocaleString('en', { maximumFractionDigits: 10 }).replace('-', '−');
  return options?.find(([one]) => one === value)?.[1] ?? value;
}

/** The mark is set outside the column, after the value, so that figures line up. */
const shown = (rule: RuleTableView['values'][number]) =>
  html`${worded(rule)}<span class="mark">${MARKS[rule.source]}</span>`;

/** In a topic of several lines, the words that one opens with, up to a colon, are its heading. */
function paragraphs(text: string): Markup[] {
  const lines = text.split('\n');
  return lines.map((line) => {
    const lead = (lines.length > 1 && /^[^.:]{1,40}:/.exec(line)?.[0]) || '';
    return html`<p><b>${lead}</b>${line.slice(lead.length)}</p>`;
  });
}

function tableOf({ name, values }: RuleTableView): Markup | false {
  const filled = values.filter(({ value }) => value !== '');
  const columns = [...new Set(filled.flatMap(({ column }) => column ?? []))];
  const wordy = filled.some((rule) => !rule.column && worded(rule).length > LONGEST_FIGURE);
  const rows = [...Map.groupBy(filled, ({ label }) => label)].map(([label, rules]) => {
    const cells = rules[0]?.column
      ? columns.map((column) => html`<td>${rules.filter((rule) => rule.column === column).map(shown)}</td>`)
      : html`<td class="typed ${wordy && 'words'}" colspan="${columns.length || 1}">${rules.map(shown)}</td>`;
    return html`<tr>
      <th scope="row">${label}</th>
      ${cells}
    </tr>`;
  });
  const head =
    columns.length > 0 &&
    html`<thead>
      <tr>
        ${['', ...columns].map((column) => html`<th>${column}</th>`)}
      </tr>
    </thead>`;
  return (
    rows.length > 0 &&
    html`<div>
      <h2>${name}</h2>
      <table>
        ${head}
        <tbody>
          ${rows}
        </tbody>
      </table>
    </div>`
  );
}

/** The game in brief, with its tables as this campaign plays them. */
export const referenceSheet: PrintSheet = {
  what: 'reference',
  title: 'Reference',
  css,
  items: (ctx) => [{ id: 'reference', name: `${ctx.game.info.name} reference` }],
  pack: () => ['reference'],
  render(ctx) {
    const { info, reference, ruleTables } = ctx.game;
    // A campaign's own rules are what its table needs on paper.
    const own = ctx.game.campaignRules?.record(ctx) && ctx.game.moreRules?.(ctx);
    const topics = (own ?? topicsIn(reference.printed)).map(
      ({ title, text }) =>
        html`<div>
          <h2>${title}</h2>
          ${paragraphs(text)}
        </div>`,
    );
    const tables = ruleTables
      .filter(({ screenOnly }) => !screenOnly)
      .map((table) => tableOf(viewTable(ctx, table)));
    const legend =
      tables.length > 0 &&
      '* House default: ours, not the game’s. † Edited for this campaign. ° Derived. Unmarked values are published.';
    const body = html`<div class="columns">${topics}${tables}</div>
      <footer>${legend} ${info.credit && `${info.credit} Followspot is unofficial.`}</footer>`;
    return sheet('reference', `Reference for ${theCampaign(ctx).name}`, info.name, body).toString();
  },
};
