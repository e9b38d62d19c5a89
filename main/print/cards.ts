import { castKind, type CastMember } from '#shared/table/cast';
import type { PrintSheet } from '../core/game';
import { membersOf } from '../table/cast/roster';
import { castCss, castSheet, details, listed, portraitPainter, profileOf } from './cast';
import { html } from './markup';

const ACROSS = 2;
const ROLES = { pc: 'Character', npc: 'NPC', group: 'Group' };

// Four rows fit either paper. A card with more to say makes its row taller, and is never cut short.
const css = `${castCss}
.strip { display: grid; grid-template-columns: repeat(${ACROSS}, minmax(0, 1fr)); min-height: 60mm; break-inside: avoid; }
.strip + .strip { margin-top: -1px; }
.card { padding: 2.5mm; border: 1px dashed var(--line); font-size: 8.5pt; }
.card + .card { border-left: 0; }
.frame { display: flex; flex-direction: column; gap: 1.5mm; height: 100%; padding: 3mm; border: 1px solid var(--ink); border-radius: 2.5mm; }
.frame > header { display: flex; gap: 3mm; align-items: center; padding-bottom: 1.5mm; border-bottom: 3px double var(--line); }
.frame h2 { font-size: 14pt; }
.frame .kicker { font-size: 7.5pt; }
.frame .portrait { width: 17mm; height: 17mm; }
.frame .details { grid-template-columns: 24mm 1fr; font-size: 8.5pt; }
.frame .boxes { grid-template-columns: repeat(auto-fill, 4.2mm); }
.frame .secret { margin-top: auto; }`;

export const cardSheet: PrintSheet = {
  what: 'cards',
  title: 'Cast cards',
  css,
  items: (ctx, players) => castSheet.items(ctx, players),
  render(ctx, ids, players) {
    const paint = portraitPainter(ctx, 'card');
    const card = (who: CastMember) => {
      const profile = profileOf(ctx, who, players);
      const { name, notes, tags, description, secret } = profile;
      const role = who.group ? `One of ${ctx.records.get(castKind, who.group).name}` : ROLES[who.kind];
      return html`<article class="card">
        <div class="frame">
          <header>
            ${paint(profile.portrait)}
            <div>
              <h2 dir="auto">${name}</h2>
              <p class="kicker">${[role, ...notes].join(' · ').replace('Group · group', 'Group')}</p>
            </div>
          </header>
          ${tags.length > 0 && html`<div class="name">${tags.map((tag) => html`<bdi class="tag">${tag}</bdi>`)}</div>`}
          ${description && html`<p class="typed">${description}</p>`} ${details(profile)}
          ${secret && html`<p class="secret"><span class="kicker">Secret</span> <bdi class="typed">${secret}</bdi></p>`}
        </div>
      </article>`;
    };
    const cards = ids
      .map((id) => ctx.records.get(castKind, id))
      .flatMap((who) => [who, ...membersOf(ctx, who).filter((member) => listed(ctx, member, players))])
      .map(card);
    const strips = [...Map.groupBy(cards, (_, index) => Math.floor(index / ACROSS)).values()];
    return html`<section class="sheet">
      ${strips.map((strip) => html`<div class="strip">${strip}</div>`)}
    </section>`.toString();
  },
};
