import { entryInParts, isSlot } from '#shared/games/world-vs-hero/creature';
import { adventureKind } from '#shared/games/world-vs-hero/records';
import { IMPACT_NAMES } from '#shared/games/world-vs-hero/terms';
import type { Entry } from '#shared/games/world-vs-hero/views';
import { type List, listKind } from '#shared/table/lists';
import { percent } from '#shared/words';
import type { Reader } from '../../core/context';
import type { PrintSheet } from '../../core/game';
import { sheetPages } from '../../print/character-sheets';
import { sheet } from '../../print/document';
import { conflictTable, listSheet } from '../../print/lists';
import { blankList } from '../../table/lists/editing';
import { html, type Markup } from '../../text/html';
import { entriesOf, findOnTable, rulesIn } from './storage';

const listCss = `${listSheet.css ?? ''}
.list .part { color: var(--muted); font-style: italic; }
.list .chance b { color: var(--ink); }
.list.blank h1 { height: 10mm; border-bottom: 1px solid var(--ink); }
.list.blank table { height: 212mm; }`;

function entryText(entry: Entry): Markup {
  const { name, parts, emptySlot } = entryInParts(entry);
  const words = parts.map(
    ({ label, words }, at) =>
      html`${at > 0 && '; '}${label && html`<span class="part">${label}:</span> `}${words}`,
  );
  return html`${name && html`<b>${name}</b> `}<span class="typed">${words}</span>
    ${emptySlot && html`<span class="part">An empty slot</span>`}`;
}

function listPage(ctx: Reader, list: Pick<List, 'name' | 'description'>, rows: Entry[], rounds = 8): string {
  const house = rulesIn(ctx).entries.house().length > 0 ? ' The impact bands are house defaults.' : '';
  const note = `Each chance is that of the entry being in any one Tableau of the ${rounds}-round game.${house}`;
  const [{ name }, description] = [list, [list.description, note].filter(Boolean).join('\n')];
  const aside = ({ impact, chance }: Entry) => html`<b>${IMPACT_NAMES[impact]}</b> ${percent(chance)}`;
  const cells = { text: entryText, aside, heading: 'Impact, chance', width: 76 };
  const body = html`<p class="about typed">${description}</p>
    ${conflictTable({ name, description, rows }, cells)}`;
  return sheet(name ? 'list' : 'list blank', 'Conflict List', name, body).toString();
}

/** Each list as it stands, and each Recurring Location once more for every adventure that fills it. */
function versions(ctx: Reader) {
  const adventures = ctx.records.all(adventureKind);
  const usual = findOnTable(ctx)?.rounds ?? 8;
  return ctx.records.all(listKind).flatMap((list) => {
    const uses = adventures.flatMap((adventure) =>
      adventure.locations.filter((one) => one.list === list.id).map(({ fills }) => ({ adventure, fills })),
    );
    const rounds = uses.length === 0 ? usual : Math.max(...uses.map(({ adventure }) => adventure.rounds));
    const filled = uses
      .filter(() => list.rows.some(({ text }) => isSlot(text)))
      .map(({ adventure, fills }) => ({
        id: `${list.id}-${adventure.id}`,
        name: `${list.name} (${adventure.name})`,
        list,
        rounds: adventure.rounds,
        fills,
      }));
    return [{ id: list.id, name: list.name, list, rounds, fills: undefined }, ...filled];
  });
}

const lists: PrintSheet = {
  ...listSheet,
  css: listCss,
  items: (ctx) => versions(ctx).map(({ id, name }) => ({ id, name })),
  // A location has no scene until it is played, so the adventure on the table brings its own, as it fills them.
  pack(ctx, used) {
    const adventure = findOnTable(ctx);
    const wanted = new Set([...used, ...(adventure?.locations ?? []).map(({ list }) => list)]);
    const ids = versions(ctx).map(({ id }) => id);
    const filled = (id: string) => `${id}-${adventure?.id ?? ''}`;
    return ids.filter((id) => wanted.has(id)).map((id) => (ids.includes(filled(id)) ? filled(id) : id));
  },
  render(ctx, ids) {
    const all = versions(ctx);
    const pages = ids
      .flatMap((id) => all.filter((one) => one.id === id))
      .map(({ id, name, list, rounds, fills }) => {
        if (list.dice !== null) return listSheet.render(ctx, [id]);
        return listPage(ctx, { ...list, name }, entriesOf(ctx, list.rows, rounds, fills), rounds);
      });
    return pages.join('');
  },
};

const blank: PrintSheet = {
  what: 'blank',
  title: 'Blank list',
  css: listCss,
  items: () => [
    { id: 'whole', name: 'Ten whole entries' },
    { id: 'split', name: 'Black and red entries' },
  ],
  render(ctx, ids) {
    const list = blankList('', undefined);
    const split = list.rows.flatMap((row) =>
      (['black', 'red'] as const).map((colour) => ({ ...row, colour })),
    );
    return ids
      .map((id) => listPage(ctx, list, entriesOf(ctx, id === 'split' ? split : list.rows, 8)))
      .join('');
  },
};

const heroes = sheetPages({
  what: 'heroes',
  title: 'Heroes',
  prints: (_, { kind }) => kind === 'pc',
  noteLines: 8,
  more: () =>
    html`<h2>Markers in hand</h2>
      <p class="markers">${Array<Markup>(5).fill(html`<i></i>`)}</p>`,
  css: `
.full table { font-size: 12pt; }
.full td { height: 14mm; }
.markers { display: flex; gap: 6mm; padding-top: 2mm; }
.markers i { width: 22mm; height: 22mm; border: 1px dashed var(--muted); border-radius: 50%; }`,
});

export const printSheets = [lists, blank, heroes];
