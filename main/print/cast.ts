import { castKind, type CastMember, type CastRole, type Counter } from '#shared/table/cast';
import type { Reader } from '../core/context';
import { type PrintSheet, sheetRole } from '../core/game';
import { theCampaign } from '../table/scenes/stage';
import { isSecret, membersOf, seenCount } from '../table/cast/roster';
import { sheet } from './document';
import { TEXT_FONT } from './fonts';
import { html, type Markup } from './markup';

export const castCss = `
.roster { font-size: 9.5pt; }
.roster h2 { margin-top: 6mm; padding-bottom: 1.2mm; border-bottom: 1px solid var(--ink); font-size: 15pt; }
.roster h3 { font-size: 12pt; }
.roster h4 { font-size: 10.5pt; }
.roster :is(h3, h4) small { margin-inline-start: 0.5em; color: var(--muted); font: 400 8.5pt ${TEXT_FONT}; }
.entry { padding: 2.6mm 0; border-bottom: 1px solid var(--line); break-inside: avoid; }
.who { display: flex; gap: 4mm; align-items: flex-start; break-inside: avoid; }
.who.member { margin: 2mm 0 0 4mm; padding-left: 3mm; border-left: 1px solid var(--line); }
.portrait { flex: none; width: 20mm; height: 20mm; border-radius: 2mm; }
.member .portrait { width: 11mm; height: 11mm; }
.story { flex: 1; min-width: 0; }
.story > * + * { margin-top: 1.2mm; }
.name { display: flex; flex-wrap: wrap; gap: 1mm; align-items: baseline; }
.name > :first-child { margin-inline-end: 1.5mm; }
.tag { padding: 0 0.6em; border: 1px solid var(--line); border-radius: 0.8em; font-size: 8pt; }
.secret { margin-right: 1px; padding: 1mm 2mm; border: 1px dashed var(--muted); border-radius: 1mm; }
.secret .kicker { margin-inline-end: 0.4em; }
.details { flex: none; display: grid; grid-template-columns: 21mm 37mm; gap: 1.2mm 2mm; margin: 0; font-size: 9pt; }
.details dt { color: var(--muted); }
.details dd { margin: 0; }
.details .long { grid-column: span 2; }
.boxes { display: grid; grid-template-columns: repeat(5, 4.2mm); gap: 1mm; }
.boxes svg { width: 4.2mm; height: 4.2mm; fill: none; stroke: var(--ink); stroke-linecap: round; }`;

const SECTIONS: [CastRole, string][] = [
  ['pc', 'Characters'],
  ['group', 'Groups'],
  ['npc', 'NPCs'],
];
const MAX_BOXES = 20;
const LONG_VALUE = 40;

/** What a copy may say of someone, field by field. */
interface Profile {
  name: string;
  notes: string[];
  portrait: string | null;
  tags: string[];
  description: string;
  secret: string;
  counters: Counter[];
  fields: { label: string; value: string }[];
}

export function profileOf(ctx: Reader, who: CastMember, players: boolean): Profile {
  const gameFields = ctx.game.fields
    .filter((field) => field.roles.includes(sheetRole(who)) && (field.public || !players))
    .map((field) => ({ label: field.label, value: field.read(who.sheet) }))
    .filter(({ value }) => value !== '');
  const notes = [
    who.kind === 'pc' && who.player && `played by ${who.player}`,
    who.kind === 'group' && `group of ${(players ? seenCount(ctx, who) : who.count).toLocaleString('en-GB')}`,
    who.hidden && 'hidden from the players',
  ];
  return {
    name: who.name,
    notes: notes.filter((note): note is string => Boolean(note)),
    portrait: who.portrait,
    tags: who.tags,
    description: who.description,
    secret: players ? '' : who.secret,
    counters: players && who.kind !== 'pc' ? [] : who.counters,
    fields: [...gameFields, ...(players ? [] : who.fields)],
  };
}

function counterValue({ value, max }: Counter): Markup {
  if (max === null) return html`${value}`;
  if (max > MAX_BOXES || value < 0 || value > max) return html`${value} of ${max}`;
  const boxes = Array.from(
    { length: max },
    (_, index) =>
      html`<svg viewBox="0 0 16 16">
        <rect x="1" y="1" width="14" height="14" rx="2" />
        ${index < value && html`<path d="M4.5 4.5l7 7m0-7l-7 7" stroke-width="1.5" />`}
      </svg>`,
  );
  return html`<span class="boxes" role="img" aria-label="${value} of ${max}">${boxes}</span>`;
}

export function details({ counters, fields }: Profile): Markup | false {
  const pair = (label: string, value: Markup | string, width = '') =>
    html`<dt class="${width}" dir="auto">${label}</dt>
      <dd class="${width}">${value}</dd>`;
  const pairs = [
    ...counters.map((counter) => pair(counter.label, counterValue(counter))),
    ...fields.map(({ label, value }) =>
      pair(label, html`<p class="typed">${value}</p>`, value.length > LONG_VALUE ? 'long' : ''),
    ),
  ];
  return pairs.length > 0 && html`<dl class="details">${pairs}</dl>`;
}

/** Draws portraits. Twenty guards share one picture, and the file holds it once. */
export function portraitPainter(ctx: Reader, prefix = 'portrait'): (hash: string | null) => Markup | false {
  const drawn = new Map<string, string>();
  const frame = (picture: Markup) =>
    html`<svg class="portrait" viewBox="0 0 100 100" aria-hidden="true">${picture}</svg>`;
  return (hash) => {
    if (!hash) return false;
    if (drawn.has(hash)) return frame(html`<use href="#${drawn.get(hash)}" />`);
    const picture = ctx.pictures.find(hash);
    if (!picture) return false;
    drawn.set(hash, `${prefix}-${drawn.size}`);
    const url = `data:${picture.type};base64,${picture.bytes.toString('base64')}`;
    return frame(
      html`<image
        id="${drawn.get(hash)}"
        width="100"
        height="100"
        preserveAspectRatio="xMidYMid slice"
        href="${url}"
      />`,
    );
  };
}

function person(profile: Profile, portrait: Markup | false, member: boolean): Markup {
  const { name, notes, tags, description, secret } = profile;
  const heading = html`<bdi>${name}</bdi> ${notes.length > 0 && html`<small>${notes.join(' · ')}</small>`}`;
  return html`<div class="who ${member && 'member'}">
    ${portrait}
    <div class="story">
      <div class="name">
        ${member ? html`<h4>${heading}</h4>` : html`<h3>${heading}</h3>`}
        ${tags.map((tag) => html`<bdi class="tag">${tag}</bdi>`)}
      </div>
      ${description && html`<p class="typed">${description}</p>`}
      ${secret && html`<p class="secret"><span class="kicker">Secret</span> <bdi class="typed">${secret}</bdi></p>`}
    </div>
    ${details(profile)}
  </div>`;
}

export function listed(ctx: Reader, who: CastMember, players: boolean): boolean {
  return !who.archived && !(players && isSecret(ctx, who));
}

export const castSheet: PrintSheet = {
  what: 'cast',
  title: 'Cast',
  css: castCss,
  // A pack has their cards instead.
  pack: () => [],
  items: (ctx, players) => {
    const cast = ctx.records.all(castKind).filter((who) => !who.group && listed(ctx, who, players));
    return SECTIONS.flatMap(([kind]) => cast.filter((who) => who.kind === kind)).map(({ id, name }) => ({
      id,
      name,
    }));
  },
  render: (ctx, ids, players) => {
    const paint = portraitPainter(ctx);
    const show = (who: CastMember) => {
      const profile = profileOf(ctx, who, players);
      return person(profile, paint(profile.portrait), who.group !== null);
    };
    const entry = (who: CastMember) => {
      const members =
        who.kind === 'group' ? membersOf(ctx, who).filter((one) => listed(ctx, one, players)) : [];
      return html`<article class="entry">${[who, ...members].map(show)}</article>`;
    };
    const cast = ids.map((id) => ctx.records.get(castKind, id));
    const sections = SECTIONS.map(([kind, heading]) => {
      const entries = cast.filter((who) => who.kind === kind).map(entry);
      return (
        entries.length > 0 &&
        html`<h2>${heading}</h2>
          ${entries}`
      );
    });
    return sheet(
      'roster',
      players ? 'Cast' : 'Cast · GM’s copy',
      theCampaign(ctx).name,
      html`${sections}`,
    ).toString();
  },
};
