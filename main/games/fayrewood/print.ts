import { MOST_HEADS, SEVERITIES, type Track, TRACK_NAMES, TRACKS } from '#shared/games/fayrewood/terms';
import type { Row, SheetView } from '#shared/games/fayrewood/views';
import { castKind, type CastMember } from '#shared/table/cast';
import { withPairedMarks } from '#shared/text/secrets';
import type { Reader } from '../../core/context';
import type { PrintSheet } from '../../core/game';
import { theCampaign } from '../../core/stage';
import { castSheet } from '../../print/cast';
import { sheet } from '../../print/document';
import { html, type Markup } from '../../text/html';
import { byTrack, personOf } from './people';
import { diceOf, dieOf } from './roster';
import { viewSheet } from './sheets';
import { rulebook } from './tables';

const css = `
.fayre h2 { margin: 6mm 0 2mm; font-size: 13pt; }
.fayre .pillars { display: grid; grid-template-columns: repeat(3, 1fr); gap: 4mm; }
.fayre .pillars > div { padding: 3mm; border: 1px solid var(--ink); border-radius: 2mm; text-align: center; }
.fayre .pillars b { display: block; font: 600 20pt var(--title); }
.fayre .skills { display: grid; grid-template-columns: 1fr 1fr; gap: 0 8mm; }
.fayre .skills > p { display: flex; gap: 3mm; align-items: end; min-height: 8mm; border-bottom: 1px solid var(--line); }
.fayre .skills bdi { flex: 1; }
.fayre .marks { display: inline-flex; flex-wrap: wrap; gap: 1mm; vertical-align: middle; }
.fayre .marks i { width: 5mm; height: 5mm; border: 1px solid var(--ink); border-radius: 1mm; font: 700 10pt/4.6mm sans-serif; text-align: center; }
.fayre .marks i:nth-child(5n) { margin-right: 1.5mm; }
.fayre :is(th, td) { vertical-align: middle; }
.fayre .note { margin-top: 4mm; color: var(--muted); font-size: 8.5pt; }
.fayre .aside { margin-top: 3mm; padding: 1.5mm 2mm; border: 1px dashed var(--muted); border-radius: 1mm; }
.foes article { break-inside: avoid; }
.foes h2 { margin: 4mm 0 0.5mm; }
.foes table { table-layout: fixed; }
.foes :is(th, td) { padding-block: 0.2em; }
.foes thead th:nth-child(2) { width: 56mm; }
.foes :is(.note, .aside) { margin-top: 1.5mm; }
.foes .marks i { width: 3.8mm; height: 3.8mm; font: 700 8pt/3.4mm sans-serif; }
.foes h2 small { font-size: 9pt; font-weight: 400; }
.foes thead th:first-child { width: 44mm; }
.foes tbody th { font-weight: 400; }`;

const SKILL_LINES = 12;

function boxes({ marked, capacity }: Row['tracks'][Track]): Markup {
  const all = Array.from(
    { length: Math.max(marked, capacity) },
    (_, at) => html`<i>${at < marked && '×'}</i>`,
  );
  return html`<span class="marks" role="img" aria-label="${marked} of ${capacity}">${all}</span>`;
}

function harmTable(rows: Row[], named: boolean): Markup {
  const row = ({ name, dead, tracks }: Row) =>
    html`<tr>
      ${named && html`<th scope="row"><bdi>${name}</bdi>${dead && ' (dead)'}</th>`}
      ${TRACKS.map((track) => html`<td>${boxes(tracks[track])}</td>`)}
    </tr>`;
  return html`<table>
    <thead>
      <tr>
        ${named && html`<th></th>`} ${TRACKS.map((track) => html`<th>${TRACK_NAMES[track]}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(row)}
    </tbody>
  </table>`;
}

const secretOf = ({ secret }: CastMember) =>
  secret && html`<p class="aside"><span class="kicker">Secret</span> <bdi class="typed">${secret}</bdi></p>`;

function footnote(ctx: Reader, { house }: SheetView): Markup {
  const { majorFrom, criticalFrom } = rulebook(ctx).damage.values;
  const bands = [1, majorFrom, criticalFrom].map((from, at) => `${SEVERITIES[at] ?? ''} from ${from}`);
  return html`<p class="note">
    Wounds by margin: ${bands.join(', ')}. With no room a wound moves up, and past critical it kills.
    ${house.map((note) => `${note}.`)}
  </p>`;
}

function character(ctx: Reader, who: CastMember): Markup {
  const view = viewSheet(ctx, who.id);
  const blanks = Math.max(2, SKILL_LINES - view.skills.length);
  const kicker = [
    withPairedMarks(theCampaign(ctx).name),
    who.player && `played by ${withPairedMarks(who.player)}`,
    view.rows[0]?.dead && 'dead',
  ];
  const body = html`${who.description && html`<p class="typed">${who.description}</p>`}
    <h2>Pillars</h2>
    <div class="pillars">
      ${view.pillars.map((one) => html`<div><bdi>${one.name}</bdi><b>${dieOf(one)}</b>level ${one.level}</div>`)}
    </div>
    <h2>Skills</h2>
    <div class="skills">
      ${view.skills.map((one) => html`<p><bdi>${one.name}</bdi> level ${one.level} <b>${dieOf(one)}</b></p>`)}
      ${Array.from({ length: blanks + ((blanks + view.skills.length) % 2) }, () => html`<p></p>`)}
    </div>
    <h2>Stress and wounds</h2>
    ${harmTable(view.rows, false)} ${secretOf(who)} ${footnote(ctx, view)}`;
  return sheet('fayre', kicker.filter(Boolean).join(' · '), who.name, body);
}

function foe(ctx: Reader, who: CastMember): Markup {
  const view = viewSheet(ctx, who.id);
  const dice = diceOf(personOf(ctx, who.id).sheet, rulebook(ctx));
  const tracks = byTrack((track) => ({ marked: 0, capacity: view.capacities[track] }));
  const blank: Row = { id: '', name: '', concealed: false, dead: false, tracks };
  const rows = [...view.rows, ...Array<Row>(Math.min(view.unnamed, MOST_HEADS)).fill(blank)];
  const notes = [who.kind === 'group' && `group of ${who.count}`, who.hidden && 'hidden from the players'];
  return html`<article>
    <h2><bdi>${who.name}</bdi> <small>${notes.filter(Boolean).join(' · ')}</small></h2>
    <p>${dice.join(' · ')}</p>
    ${harmTable(rows, true)} ${secretOf(who)}
  </article>`;
}

/** A page for each character, and the Storyteller's own for everyone else. */
export const characterSheets: PrintSheet = {
  what: 'sheets',
  title: 'Sheets',
  css,
  // The players' copy of anyone else's sheet would hold only defaults.
  items: (ctx) =>
    castSheet.items(ctx).filter(({ id }) => !ctx.forPlayers || ctx.records.get(castKind, id).kind === 'pc'),
  render(ctx, ids) {
    const cast = ids.map((id) => ctx.records.get(castKind, id));
    const pages = cast.filter(({ kind }) => kind === 'pc').map((who) => character(ctx, who));
    const others = cast.filter(({ kind }) => kind !== 'pc');
    const [first] = others;
    if (first) {
      const body = html`${footnote(ctx, viewSheet(ctx, first.id))} ${others.map((who) => foe(ctx, who))}`;
      pages.push(sheet('fayre foes', theCampaign(ctx).name, 'NPCs and groups', body));
    }
    return html`${pages}`.toString();
  },
};
