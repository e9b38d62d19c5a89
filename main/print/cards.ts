import { castKind, type CastMember } from '#shared/table/cast';
import type { Reader } from '../core/context';
import type { PrintSheet } from '../core/game';
import { html } from '../text/html';
import { castSheet } from './cast';
import { headingOf, profileCss, profiler, withMembers } from './profile';

const ACROSS = 2;

// Six rows fit either paper. A card with more to say makes its row taller, and is never cut short.
const css = `${profileCss}
.strip { display: grid; grid-template-columns: repeat(${ACROSS}, minmax(0, 1fr)); min-height: 40mm; break-inside: avoid; }
.strip + .strip { margin-top: -1px; }
.card { padding: 1.5mm; border: 1px dashed var(--line); font-size: 8.5pt; line-height: 1.3; }
.card + .card { border-left: 0; }
.frame { display: flex; flex-direction: column; gap: 1.2mm; height: 100%; padding: 2mm 2.8mm; border: 1px solid var(--ink); border-radius: 2.5mm; }
.frame > header { display: flex; gap: 3mm; align-items: center; padding-bottom: 1.2mm; border-bottom: 3px double var(--line); }
.frame h2 { font-size: 13pt; }
.portrait { width: 15mm; height: 15mm; }
.secret { margin-top: auto; }`;

/** A card has no section to say what it is. A group's count, or a player's name, says so already. */
function roleOf(ctx: Reader, { kind, group, player }: CastMember): string[] {
  if (group) return [`one of ${ctx.records.get(castKind, group).name}`];
  if (kind === 'npc') return ['NPC'];
  return kind === 'pc' && !player ? ['character'] : [];
}

/** A fight numbers a group's members, and one who is just a number needs no card. */
const hasCard = ({ group, name, description, secret, portrait }: CastMember) =>
  !group || !/\d$/.test(name) || Boolean(description || secret || portrait);

export const cardSheet: PrintSheet = {
  what: 'cards',
  title: 'Cast cards',
  css,
  items: (ctx) => castSheet.items(ctx),
  render(ctx, ids) {
    const profileOf = profiler(ctx);
    const card = (who: CastMember) => {
      const { name, notes, portrait, tags, body } = profileOf(who);
      return html`<article class="card">
        <div class="frame">
          <header>
            ${portrait}
            <div class="name">
              <h2>${headingOf({ name, notes: [...roleOf(ctx, who), ...notes] })}</h2>
              ${tags}
            </div>
          </header>
          ${body}
        </div>
      </article>`;
    };
    const cards = ids
      .flatMap((id) => withMembers(ctx, id))
      .filter(hasCard)
      .map(card);
    const strips = [...Map.groupBy(cards, (_, index) => Math.floor(index / ACROSS)).values()];
    return html`<section class="sheet">
      ${strips.map((strip) => html`<div class="strip">${strip}</div>`)}
    </section>`.toString();
  },
};
