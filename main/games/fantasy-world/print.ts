import { info } from '#shared/games/fantasy-world/index';
import { groupSheet } from '#shared/games/fantasy-world/sheets';
import {
  AMOUNT_NAMES,
  AMOUNTS,
  boxesAt,
  boxName,
  bracketed,
  HARM_LEVELS,
  STATS,
  TAINTS,
  type Tier,
  TIERS,
} from '#shared/games/fantasy-world/terms';
import type { Move } from '#shared/games/fantasy-world/views';
import type { CastMember } from '#shared/table/cast';
import { capital, signed } from '#shared/words';
import type { Reader } from '../../core/context';
import type { PrintSheet } from '../../core/game';
import { castToPrint } from '../../core/roster';
import { rulesOf } from '../../core/rule-table';
import { theCampaign } from '../../core/stage';
import { sheet } from '../../print/document';
import { html, type Markup } from '../../text/html';
import { describeGear } from './gear';
import { optionLabel } from './growth-rules';
import { ailmentsOf } from './healing';
import { allMoves, movesOf } from './moves/book';
import { bodyOf, describeMark, person, sheetOf } from './people';
import { tracksOf } from './protagonists';
import { bands, expedience, growth } from './tables';

const css = `
.fw { font-size: 9pt; line-height: 1.3; }
.fw h2 { margin: 3.5mm 0 1.2mm; border-bottom: 1px solid var(--ink); font-size: 11.5pt; }
.fw h3 { font-size: 10pt; }
.fw .tags { font-style: italic; font-weight: 600; }
.fw .box { display: inline-block; width: 3.4mm; height: 3.4mm; margin-right: 1mm; vertical-align: -0.6mm; fill: none; stroke: var(--ink); }
.fw .cols { display: grid; grid-auto-flow: column; grid-auto-columns: minmax(0, 1fr); gap: 3mm; }
.fw .stats { margin: 3mm 0; text-align: center; }
.fw .stats p { padding: 1.5mm; border: 1px solid var(--ink); border-radius: 2mm; }
.fw .stats b { display: block; font: 600 17pt var(--title); }
.fw .harm p { margin-top: 0.8mm; }
.fw .line { min-height: 5.5mm; padding-top: 1mm; border-bottom: 1px solid var(--line); }
.fw .line b:not(:empty) { margin-right: 1.5mm; }
.fw .moves { columns: 2; column-gap: 6mm; font-size: 8.5pt; }
.fw .moves > div { margin-bottom: 2mm; break-inside: avoid; }
.fw footer { margin-top: 3mm; color: var(--muted); font-size: 7pt; }
.fw article { margin: 0 1px 4mm 0; padding: 3mm 4mm; border: 1px dashed var(--muted); border-radius: 2mm; break-inside: avoid; }
.fw article h2 { margin: 0; border: 0; font-size: 14pt; }
.fw article .harm { margin-top: 2mm; }`;

const box = (marked: boolean) =>
  html`<svg class="box" viewBox="0 0 16 16" role="img" aria-label="${marked ? 'marked' : 'empty'}">
    <rect x="1" y="1" width="14" height="14" rx="2" />
    ${marked && html`<path d="M4 4l8 8m0-8l-8 8" stroke-width="1.8" />`}
  </svg>`;

const tally = (value: number, most: number) =>
  value > 15 || most > 15
    ? html`${value}`
    : html`${Array.from({ length: Math.max(value, most) }, (_, index) => box(index < value))}`;

const line = (label: string, text: string) =>
  html`<p class="line"><b>${label}</b> <bdi class="typed">${text}</bdi></p>`;
const credit = html`<footer>${info.credit} Followspot is unofficial.</footer>`;

function harmBoxes(ctx: Reader, who: CastMember): Markup {
  const { harm } = bodyOf(who);
  const ailments = ailmentsOf(ctx, who);
  const columns = HARM_LEVELS.map((level) => {
    const rows = boxesAt(level).map((one) => {
      const mending = ailments.find(({ id, had }) => id === one && had > 0);
      return html`<p>
        ${box(harm.includes(one))}${boxName(one, who)} ${mending && `(${mending.had} of ${mending.needs} HU)`}
      </p>`;
    });
    return html`<div>
      <h3>${capital(level)}</h3>
      ${rows}
    </div>`;
  });
  return html`<div class="cols harm">${columns}</div>`;
}

function moveBlock(ctx: Reader, move: Move): Markup {
  const { minor, major } = rulesOf(ctx, bands).values;
  const heads = { major: `${major}+`, minor: `${minor}–${major - 1}`, snag: 'Snag' };
  const stat = STATS.find((one) => one === move.roll);
  const choicesOn = (tier: Tier) => {
    const choices = move.outcomes[tier].choices?.filter(({ needs }) => !needs) ?? [];
    const earlier = TIERS.slice(0, TIERS.indexOf(tier)).some(
      (one) => move.outcomes[one].choices === move.outcomes[tier].choices,
    );
    return choices.length > 1 && !earlier && `(${choices.map(({ text }) => text).join(' · ')})`;
  };
  const outcomes = TIERS.filter((tier) => move.roll !== 'none' && (move[tier] || move.hold)).map(
    (tier) =>
      html`<p>
        <b>${heads[tier]}</b> ${move[tier]} ${choicesOn(tier)} ${move.hold && `Hold ${move.hold[tier]}.`}
      </p>`,
  );
  return html`<div>
    <h3>${move.name}${stat && ` + ${capital(stat)}`}</h3>
    <p><i>${move.trigger}</i> ${move.text}</p>
    ${outcomes}
  </div>`;
}

function protagonistPage(ctx: Reader, who: CastMember): Markup {
  const pc = sheetOf(who);
  const moves = movesOf(ctx, pc).filter(({ type }) => type !== 'common');
  const all = allMoves(ctx);
  const kicker = [
    capital(pc.class ?? 'Protagonist'),
    who.player && `played by ${who.player}`,
    theCampaign(ctx).name,
  ];
  const body = html`<p class="typed">${who.description}</p>
    <p class="tags">
      ${bracketed([pc.blood, pc.kin, ...who.tags, pc.taint > 0 ? (TAINTS[pc.taint] ?? '') : ''].filter(Boolean))}
    </p>
    <div class="cols stats">
      ${STATS.map((stat) => html`<p><b>${signed(pc[stat])}</b>${capital(stat)}</p>`)}
    </div>
    <div class="cols">
      <div>
        <h3>Hardiness</h3>
        ${tally(pc.hp, pc.maxHp)}
      </div>
      <div style="grid-column: span 2">
        <h3>Expedience</h3>
        ${tally(pc.xp, rulesOf(ctx, expedience).values.cap)}
      </div>
      <div>
        <h3>Growth</h3>
        ${tally(pc.growth, rulesOf(ctx, growth).values.option)}
      </div>
    </div>
    ${line('Issue', pc.issue)} ${line('Doubt', pc.doubt)} ${line('Roots', pc.roots)}
    ${line('Growth options', pc.options.map((option) => optionLabel(option, all)).join('; '))}
    ${line('Advantage and Disadvantage', pc.marks.map(describeMark).join('; '))}
    <h2>Harm</h2>
    ${harmBoxes(ctx, who)}
    <h2>Gear</h2>
    <p>
      <b>Supplies</b>
      ${AMOUNTS.map((amount) => html`&ensp;${box(amount === pc.supplies)}${AMOUNT_NAMES[amount]}`)}
    </p>
    <div class="moves">${[...pc.gear.map(describeGear), '', ''].map((item) => line('', item))}</div>
    <h2>Moves</h2>
    <div class="moves">${moves.map((move) => moveBlock(ctx, move))}</div>
    ${tracksOf(moves).map((label) => line(label, pc.tracks[label] ?? ''))} ${credit}`;
  return sheet('fw', kicker.filter(Boolean).join(' · '), who.name, body);
}

function card(ctx: Reader, who: CastMember): Markup {
  const heads = who.count;
  const what =
    who.kind === 'group' ? `${capital(groupSheet.parse(who.sheet).size)} group of ${heads}` : 'Individual';
  return html`<article>
    <h2 dir="auto">${who.name}</h2>
    <p>
      ${what}${who.hidden && ', hidden from the players'} <span class="tags">${bracketed(who.tags)}</span>
    </p>
    <p class="typed">${who.description}</p>
    ${who.secret && html`<p><b>Secret</b> <bdi class="typed">${who.secret}</bdi></p>`} ${harmBoxes(ctx, who)}
  </article>`;
}

const listing =
  (kind: CastMember['kind']): PrintSheet['items'] =>
  (ctx) =>
    castToPrint(ctx, (who) => who.kind === kind);

const cards = (what: string, title: string, kind: CastMember['kind']): PrintSheet => ({
  what,
  title,
  css,
  items: listing(kind),
  render: (ctx, ids) =>
    sheet(
      'fw',
      theCampaign(ctx).name,
      title,
      html`${ids.map((id) => card(ctx, person(ctx, id)))}${credit}`,
    ).toString(),
});

export const printSheets: PrintSheet[] = [
  {
    what: 'protagonists',
    title: 'Protagonist sheets',
    css,
    items: listing('pc'),
    render: (ctx, ids) => ids.map((id) => protagonistPage(ctx, person(ctx, id)).toString()).join(''),
  },
  cards('groups', 'Group cards', 'group'),
  cards('npcs', 'NPC cards', 'npc'),
];
