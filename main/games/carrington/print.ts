import { characterSheet } from '#shared/games/carrington/sheets';
import {
  ASPECTS,
  CHAPTER_BOXES,
  keysOf,
  LADDER,
  LORE,
  PARTS,
  rankName,
} from '#shared/games/carrington/terms';
import type { ThreatView, Track } from '#shared/games/carrington/views';
import { castKind } from '#shared/table/cast';
import { signed } from '#shared/words';
import type { Reader } from '../../core/context';
import type { PrintSheet } from '../../core/game';
import { castToPrint } from '../../core/roster';
import { onStage, theCampaign } from '../../core/stage';
import { sheet } from '../../print/document';
import { sceneSheet } from '../../print/prep';
import { html, type Markup } from '../../text/html';
import { getCharacter, getThreat, readSheet } from './cast';
import { goalCaption } from './goals';
import { diceName } from './ladder';
import { type Book, bookOf } from './tables';

const css = `
.carrington h2 { margin: 6mm 0 1mm; padding-bottom: 1mm; border-bottom: 1px solid var(--ink); font-size: 13pt; }
.carrington small { color: var(--muted); font-size: 8pt; }
.carrington .halves { display: grid; grid-template-columns: 2fr 3fr; gap: 0 9mm; }
.carrington :is(th, td) { padding-inline: 0; }
.carrington th { font-weight: 400; }
.carrington td { text-align: end; white-space: nowrap; }
.carrington .line { display: flex; gap: 3mm; align-items: end; justify-content: space-between; min-height: 9mm; padding: 1mm 0; border-bottom: 1px solid var(--line); }
.carrington .aspect { min-height: 14mm; align-items: start; }
.carrington .ticks { flex: none; display: inline-flex; flex-wrap: wrap; gap: 1.2mm; max-width: 70mm; vertical-align: middle; }
.carrington .tick { width: 5mm; height: 5mm; border: 1px solid var(--ink); border-radius: 1mm; font-size: 13pt; line-height: 4.2mm; text-align: center; }
.carrington .ladder { display: flex; justify-content: space-between; margin: 2mm 0; font-size: 9pt; }
.carrington article { padding: 3mm 0; border-top: 1px solid var(--ink); break-inside: avoid; }
.carrington article > * + * { margin-top: 1.5mm; }
.carrington h3 { font-size: 13pt; }
.carrington .tracks { display: flex; flex-wrap: wrap; gap: 2mm 8mm; }`;

const BLANK = { id: 'blank', name: 'A blank sheet' };

function ticks({ marked, boxes }: Track): Markup {
  if (boxes === 0) return html`<small>none: any Stress is a Condition</small>`;
  const each = Array.from(
    { length: boxes },
    (_, box) => html`<span class="tick">${box < marked && '×'}</span>`,
  );
  return html`<span class="ticks" role="img" aria-label="${marked} of ${boxes}">${each}</span>`;
}
const tick = (on: boolean) => ticks({ marked: Number(on), boxes: 1 });
const line = (label: string, end: Markup | false = false) =>
  html`<p class="line"><bdi>${label}</bdi>${end}</p>`;

function characterPage(ctx: Reader, id: string, book: Book): Markup {
  const who = id === BLANK.id ? undefined : ctx.records.get(castKind, id);
  const blank = characterSheet.parse({ stressBoxes: book.characters.values.most });
  const {
    abilities,
    aspects,
    track,
    conditionSlots,
    sheet: own,
  } = who ? getCharacter(ctx, id, book) : readSheet(blank, book);
  const abilityRows = abilities.map(
    ({ name, rank, trained }) =>
      html`<tr>
        <th scope="row"><bdi>${name}</bdi></th>
        <td>
          ${trained ? html`<b>${rankName(rank)} ${signed(rank)}</b>` : who && html`<small>${rankName(rank)} ${signed(rank)}</small>`}
        </td>
      </tr>`,
  );
  const spareRows = Array.from(
    { length: Math.max(0, 12 - abilities.length) },
    () =>
      html`<tr>
        <td colspan="2">&nbsp;</td>
      </tr>`,
  );
  const aspectRows = aspects.map(
    ({ key, text, left, uses }) =>
      html`<p class="line aspect">
        <span><small>${ASPECTS[key]}</small><br /><bdi>${text}</bdi></span
        >${ticks({ marked: uses - left, boxes: uses })}
      </p>`,
  );
  const conditions = Array.from({ length: Math.max(conditionSlots, own.conditions.length) }, (_, slot) =>
    line(own.conditions[slot] ?? '', html`<small>Condition</small>`),
  );
  const house = [...book.rolls.house('aspectUses'), ...book.characters.house('base', 'slots')].length > 0;
  const body = html`${who?.description && html`<p class="typed">${who.description}</p>`}
    <div class="halves">
      <div>
        <h2>Abilities</h2>
        <table>
          ${abilityRows}${spareRows}
        </table>
        <h2>Once a Chapter</h2>
        ${keysOf(CHAPTER_BOXES).map((box) => line(CHAPTER_BOXES[box], tick(own[box])))}
      </div>
      <div>
        <h2>Aspects</h2>
        ${aspectRows}
        <h2>Stress and Conditions</h2>
        ${line('Stress', ticks(track))} ${conditions} ${line('Taken Out', tick(own.takenOut))}
      </div>
    </div>
    <h2>Roll ${diceName(book.rolls.values)} and add an Ability</h2>
    <p class="ladder">${LADDER.map(([rank, name]) => html`<span>${name} <b>${signed(rank)}</b></span>`)}</p>
    ${house && html`<small>The numbers of aspect uses, Stress boxes and Condition slots may be house defaults: see the reference.</small>`}
    <h2>Notes</h2>
    ${Array.from({ length: 4 }, () => line(''))}`;
  const kicker = [ctx.game.info.name, who?.player && `played by ${who.player}`].filter(Boolean).join(' · ');
  return sheet('carrington', kicker, who?.name ?? 'Name:', body);
}

function threatCard(
  ctx: Reader,
  { id, name, sheet: own, track, shield, recoveriesLeft, out }: ThreatView,
): Markup {
  const who = ctx.records.get(castKind, id);
  const defender = own.part === 'thing' && own.defender ? ctx.records.get(castKind, own.defender) : undefined;
  const notes = [
    !ctx.forPlayers && `${rankName(own.rank)} ${PARTS[own.part]}`,
    who.kind === 'group' && `group of ${who.count}`,
    defender && `defended by ${defender.name}`,
    out === 'fled' && out,
    who.hidden && 'hidden from the players',
  ];
  const monster = !ctx.forPlayers && shield;
  const lore = [...(monster ? keysOf(LORE).map((key) => [LORE[key], own[key]]) : []), ['Secret', who.secret]];
  return html`<article>
    <h3><bdi>${name}</bdi></h3>
    <p class="kicker">${notes.filter(Boolean).join(' · ')}</p>
    <p class="tracks">
      ${monster && html`<span>Shield ${ticks(shield)}</span><span>Shield gone ${tick(own.shieldGone)}</span>`}
      <span>${monster ? 'Body' : 'Stress'} ${ticks(track)}</span><span>Taken Out ${tick(own.takenOut)}</span>
      ${monster && html`<span>Recoveries left: ${recoveriesLeft}</span>`}
    </p>
    ${who.description && html`<p class="typed">${who.description}</p>`}
    ${lore.map(([label, text]) => text && html`<p><span class="kicker">${label}</span> <bdi class="typed">${text}</bdi></p>`)}
  </article>`;
}

export const printSheets: PrintSheet[] = [
  sceneSheet(goalCaption),
  {
    what: 'sheets',
    title: 'Character sheets',
    css,
    items: (ctx) => [...castToPrint(ctx, ({ kind }) => kind === 'pc'), BLANK],
    render: (ctx, ids) => ids.map((id) => characterPage(ctx, id, bookOf(ctx)).toString()).join(''),
  },
  {
    what: 'threats',
    title: 'Threats and Monsters',
    css,
    items: (ctx) =>
      castToPrint(
        ctx,
        (who) =>
          who.kind !== 'pc' &&
          who.sheet.part !== 'bystander' &&
          (!who.group || onStage(ctx).cast.includes(who.id)),
      ),
    render(ctx, ids) {
      const book = bookOf(ctx);
      const cards = ids.map((id) => threatCard(ctx, getThreat(ctx, id, book)));
      return sheet(
        'carrington',
        ctx.forPlayers ? 'Threats' : 'Threats and Monsters',
        theCampaign(ctx).name,
        html`${cards}`,
      ).toString();
    },
  },
];
