import type { CastMember, CastRole } from '#shared/table/cast';
import type { PrintSheet } from '../core/game';
import { castToPrint } from '../core/roster';
import { theCampaign } from '../core/stage';
import { html } from '../text/html';
import { sheet } from './document';
import { headingOf, profileCss, profiler, withMembers } from './profile';

const css = `${profileCss}
.roster { font-size: 9pt; }
.roster h2 { margin: 2mm 0; padding-bottom: 1mm; border-bottom: 1px solid var(--ink); font-size: 14pt; }
.roster h3 { font-size: 12pt; }
.roster h4 { font-size: 10pt; }
.entry { padding: 2mm 0; border-bottom: 1px solid var(--line); break-inside: avoid; }
.who { display: flex; gap: 4mm; align-items: flex-start; break-inside: avoid; }
.story { display: flex; flex: 1; flex-direction: column; gap: 0.8mm; min-width: 0; }
.portrait { width: 20mm; height: 20mm; }
.member { margin: 1.2mm 0 0 2mm; padding-left: 3mm; border-left: 1px solid var(--line); }
.member .portrait { width: 11mm; height: 11mm; }
.member .story { flex-flow: row wrap; column-gap: 3mm; align-items: baseline; }
.member .name { min-width: 28mm; }
.member .details { flex: 1 1 100mm; }
.member .story > p { width: 100%; }`;

const SECTIONS: [CastRole, string][] = [
  ['pc', 'Characters'],
  ['group', 'Groups'],
  ['npc', 'NPCs'],
];

export const castSheet: PrintSheet = {
  what: 'cast',
  title: 'Cast',
  css,
  // A pack has their cards instead.
  pack: () => [],
  items: (ctx) => SECTIONS.flatMap(([kind]) => castToPrint(ctx, (who) => !who.group && who.kind === kind)),
  render: (ctx, ids) => {
    const profileOf = profiler(ctx);
    const person = (who: CastMember) => {
      const profile = profileOf(who);
      const heading = headingOf(profile);
      return html`<div class="who ${who.group && 'member'}">
        ${profile.portrait}
        <div class="story">
          <div class="name">
            ${who.group ? html`<h4>${heading}</h4>` : html`<h3>${heading}</h3>`} ${profile.tags}
          </div>
          ${profile.body}
        </div>
      </div>`;
    };
    const entries = ids.map((id) => withMembers(ctx, id));
    const sections = SECTIONS.map(([kind, heading]) => {
      const some = entries.filter(([who]) => who?.kind === kind);
      // Inside its first entry, a heading cannot be left alone at the foot of a page.
      return some.map(
        (entry, index) =>
          html`<div class="entry">${index === 0 && html`<h2>${heading}</h2>`}${entry.map(person)}</div>`,
      );
    });
    return sheet('roster', 'Cast', theCampaign(ctx).name, html`${sections}`).toString();
  },
};
