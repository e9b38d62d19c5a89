import { adventureKind } from '#shared/games/world-vs-hero/records';
import { IMPACT_NAMES, SUIT_NAMES, SUIT_SIGNS } from '#shared/games/world-vs-hero/terms';
import type { Entry } from '#shared/games/world-vs-hero/views';
import { castKind, type CastMember } from '#shared/table/cast';
import { spokenRow } from '#shared/table/list-calls';
import { type List, listKind } from '#shared/table/lists';
import { percent } from '#shared/words';
import type { Reader } from '../../core/context';
import type { PrintSheet } from '../../core/game';
import { castToPrint } from '../../core/roster';
import { sheet } from '../../print/document';
import { conflictTable, listSheet } from '../../print/lists';
import { blankList } from '../../table/lists/editing';
import { html, type Markup } from '../../text/html';
import { abilitiesOf } from './abilities';
import { findOnTable } from './adventure';
import { isSlot } from './creature';
import { entriesOf } from './locations';
import { houseDefaults } from './tables';

const listCss = `${listSheet.css ?? ''}
.list .part { color: var(--muted); font-style: italic; }
.list .chance b { color: var(--ink); }
.list.blank h1 { height: 10mm; border-bottom: 1px solid var(--ink); }
.list.blank table { height: 212mm; }`;

function entryText({ text, creature, slot }: Entry): Markup {
  if (!creature)
    return html`<span class="typed">${spokenRow(text)}</span
      >${slot && !text && html`<span class="part">An empty slot</span>`}`;
  const { name, description, physical, metaphysical, behaviour } = creature;
  const listed = (label: string, some: string[]) =>
    some.length > 0 && html`<span class="part">${label}:</span> ${some.join(', ')}`;
  const parts = [
    description,
    listed('Physical', physical),
    listed('Metaphysical', metaphysical),
    spokenRow(behaviour),
  ].filter(Boolean);
  return html`<b>${name}</b> ${parts.map((part, at) => html`${at > 0 && '; '}${part}`)}`;
}

function listPage(
  ctx: Reader,
  list: Pick<List, 'name' | 'description'>,
  entries: Entry[],
  rounds: number,
  kind = '',
): Markup {
  const house = houseDefaults(ctx, { entries: [] }).length > 0 ? ' The impact bands are house defaults.' : '';
  const note = `Each chance is that of the entry being in any one Tableau of the ${rounds}-round game.${house}`;
  const description = [list.description, note].filter(Boolean).join('\n');
  const table = conflictTable(
    { name: list.name, description, rows: entries },
    {
      text: entryText,
      aside: ({ impact, chance }) => html`<b>${IMPACT_NAMES[impact]}</b> ${percent(chance)}`,
      heading: 'Impact, chance',
      width: 76,
    },
  );
  return sheet(
    `list ${kind}`,
    'Conflict List',
    list.name,
    html`<p class="about typed">${description}</p>
      ${table}`,
  );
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
        const entries = entriesOf(ctx, list, rounds, fills);
        return listPage(ctx, { ...list, name }, entries, rounds).toString();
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
  render: (ctx, ids) =>
    ids
      .map((id) => {
        const colours = id === 'split' ? (['black', 'red'] as const) : [null];
        const draft = blankList('', undefined);
        const rows = draft.rows.flatMap((row) =>
          colours.map((colour) => ({ ...row, id: '', cast: null, colour })),
        );
        const list = { ...draft, id, rows };
        return listPage(ctx, list, entriesOf(ctx, list, 8), 8, 'blank').toString();
      })
      .join(''),
};

const LINES = 5;

function heroPage(ctx: Reader, who: CastMember): Markup {
  const abilities = abilitiesOf(who);
  const picture = who.portrait !== null && ctx.pictures.typeOf(who.portrait) && who.portrait;
  const rows = abilities.map(
    ({ name, suit, rank, description }) =>
      html`<tr>
        <td class="suit ${suit}">${SUIT_SIGNS[suit]} <small>${SUIT_NAMES[suit]}</small></td>
        <td class="rank">${rank}</td>
        <td dir="auto">
          <h2>${name}</h2>
          <p class="typed">${description}</p>
        </td>
      </tr>`,
  );
  const spare = Array.from(
    { length: LINES - abilities.length },
    () =>
      html`<tr>
        <td></td>
        <td></td>
        <td></td>
      </tr>`,
  );
  return sheet(
    'hero',
    who.player ? `Hero, played by ${who.player}` : 'Hero',
    who.name,
    html`<div class="about">
        ${picture && html`<img alt="" src="${`/pictures/${picture}`}" />`}
        <div>
          <p class="typed">${who.description}</p>
          <p class="kicker">${who.tags.join(' · ')}</p>
          ${who.secret && html`<p class="typed"><span class="kicker">Secret</span> ${who.secret}</p>`}
        </div>
      </div>
      <table>
        <thead>
          <tr>
            <th>Suit</th>
            <th>Rank</th>
            <th>Suit Ability</th>
          </tr>
        </thead>
        <tbody>
          ${rows}${spare}
        </tbody>
      </table>
      <p class="kicker">Markers in hand</p>
      <div class="markers">${Array.from({ length: LINES }, () => html`<i></i>`)}</div>`,
  );
}

const heroes: PrintSheet = {
  what: 'heroes',
  title: 'Heroes',
  pack: (ctx, used) =>
    heroes
      .items(ctx)
      .map(({ id }) => id)
      .filter((id) => used.has(id) || findOnTable(ctx)?.heroes.some(({ hero }) => hero === id)),
  css: `
.hero .about { display: flex; gap: 5mm; margin-bottom: 6mm; font-size: 11pt; }
.hero img { width: 34mm; height: 34mm; border-radius: 2mm; object-fit: cover; }
.hero table { margin-bottom: 8mm; }
.hero td { height: 22mm; vertical-align: middle; }
.hero .suit { width: 24mm; font-size: 24pt; line-height: 1; }
.hero .suit small { display: block; color: var(--muted); font-size: 8pt; line-height: 1.6; }
.hero :is(.H, .D) { color: var(--red); }
.hero .rank { width: 18mm; font: 600 22pt var(--title); }
.hero h2 { font-size: 14pt; }
.hero .markers { display: flex; gap: 6mm; margin-top: 2mm; }
.hero .markers i { width: 22mm; height: 22mm; border: 1px dashed var(--muted); border-radius: 50%; }`,
  items: (ctx) => castToPrint(ctx, ({ kind }) => kind === 'pc'),
  render: (ctx, ids) => ids.map((id) => heroPage(ctx, ctx.records.get(castKind, id))).join(''),
};

export const printSheets = [lists, blank, heroes];
