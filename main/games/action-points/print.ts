import { figure, POOLS } from '#shared/games/action-points/terms';
import type { CreatureView, PoolView, Template } from '#shared/games/action-points/views';
import { castKind } from '#shared/table/cast';
import { capital, signed } from '#shared/words';
import type { Reader } from '../../core/context';
import type { PrintSheet } from '../../core/game';
import { castToPrint } from '../../core/roster';
import { theCampaign } from '../../core/stage';
import { sheet } from '../../print/document';
import { html, type Markup } from '../../text/html';
import { Book } from './book';
import { allTemplates } from './templates';
import { sheetView } from './views';

const css = `
.creature h2 { margin-top: 6mm; font-size: 13pt; }
.creature td, .creature tbody th { height: 7.5mm; vertical-align: middle; font-weight: 400; }
.creature .write { width: 38%; border-left: 1px solid var(--line); }
.creature .skills { display: grid; grid-template-columns: 1fr 1fr; gap: 8mm; align-items: start; }
.creature .aside, .templates .aside { margin-top: 2mm; color: var(--muted); font-size: 8.5pt; }
.creature .pip { display: inline-block; width: 5mm; height: 5mm; margin: 2mm 1.5mm 0 0; border: 1px solid var(--ink); border-radius: 50%; }
.templates { font-size: 9pt; }
.templates :is(th, td) { overflow-wrap: break-word; }
.templates td:first-child { min-width: 27mm; }`;

type Cell = string | number;

/** `blanks` rows are left to be written in. With `write`, so is the last column. */
function grid(heads: string[], rows: Cell[][], { blanks = 0, write = false } = {}): Markup {
  const all = [...rows, ...Array.from({ length: blanks }, (): Cell[] => [])];
  const kind = (column: number) => (write && column === heads.length - 1 ? 'write' : '');
  return html`<table>
    <thead>
      <tr>
        ${heads.map((head) => html`<th>${head}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${all.map(
        (row) =>
          html`<tr>
            ${heads.map((_, column) => html`<td class="${kind(column)}" dir="auto">${row[column]}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}

function thresholdsOf({ max, thresholds }: PoolView): string {
  const worded = thresholds.map(({ at, effect }) => `under ${figure(Math.ceil(max * at))}: ${effect}`);
  return worded.join('; ');
}

function poolsOf(who: CreatureView, members: CreatureView[]): Markup {
  if (members.length === 0) {
    const rows = POOLS.map((pool) => [
      capital(pool),
      figure(who.pools[pool].max),
      figure(who.pools[pool].left),
    ]);
    return grid(['Pool', 'Maximum', 'When printed', 'In play'], rows, { write: true });
  }
  const rows = members.map(({ name, pools }) => [name, ...POOLS.map((pool) => figure(pools[pool].left))]);
  return grid(['Member', ...POOLS.map(capital), 'In play'], rows, { write: true });
}

function creaturePage(ctx: Reader, id: string): Markup {
  const { members, house, ...who } = sheetView(ctx, id);
  const skills = who.skills.map(({ name, modifier, rolls }) => [name, signed(modifier), rolls]);
  const half = Math.max(4, Math.ceil(skills.length / 2) + 1);
  const columns = [skills.slice(0, half), skills.slice(half)].map((some) =>
    grid(['Skill', 'Modifier', 'Dice'], some, { blanks: half - some.length }),
  );
  const weapons = who.weapons.map(({ name, uses, effective, ...own }) => [
    name,
    capital(own.class),
    uses.skill,
    uses.ap,
    [own.damage, own.hit, own.parry, own.brawn].map(signed).join(' / '),
    ...[effective.damage, effective.hit, effective.parry].map(signed),
  ]);
  const { perTurn, carry } = new Book(ctx).peek('time');
  const load = `Encumbrance ${who.build.encumbrance}. ${who.build.armoured ? 'Wears armour.' : 'No armour.'}`;
  const body = html`<p class="typed">${ctx.records.get(castKind, id).description}</p>
    <h2>Body</h2>
    ${poolsOf(who, members)}
    <p class="aside">
      Unconscious with no Wind or no Stamina. Blood ${thresholdsOf(who.pools.blood)}; none: dead. The wound
      penalties are the campaign’s own, and not the game’s.
    </p>
    <h2>Skills</h2>
    <div class="skills">${columns}</div>
    <h2>Weapons</h2>
    ${grid(['Weapon', 'Class', 'Skill', 'AP', 'ID / IH / IP / BR', 'EWD', 'EWH', 'EWP'], weapons, { blanks: 2 })}
    <h2>Load and conditions</h2>
    <p>${load} ${who.conditions.filter((one) => !one.startsWith('Attention')).join(', ')}</p>
    <h2>Action Points</h2>
    <p>${Array.from({ length: perTurn + carry }, () => html`<span class="pip"></span>`)}</p>
    <p class="aside">${house}</p>`;
  return sheet('creature', `Action Points · ${theCampaign(ctx).name}`, who.name, body);
}

/** A page each. The players know too little of a foe to fill one. */
export const creatureSheet: PrintSheet = {
  what: 'creatures',
  title: 'Creature sheets',
  css,
  items: (ctx) => castToPrint(ctx, (who) => (ctx.forPlayers ? who.kind === 'pc' : hasPage(who))),
  render: (ctx, ids) => ids.map((id) => creaturePage(ctx, id).toString()).join(''),
};

/** A member is on its pack's page, unless it has skills or weapons of its own. */
const hasPage = ({ group, sheet }: { group: string | null; sheet: Record<string, unknown> }) =>
  group === null || Boolean(sheet.skills ?? sheet.weapons);

function templateRow({ name, source, skills, use, measures, ...action }: Template): Cell[] {
  const scales = measures.map(
    (one) =>
      `${one.name} ${figure(one.baseline)} ${one.unit}${one.harder === 'less' ? ' (less is harder)' : ''}`,
  );
  return [
    `${name}${source === 'house' ? '*' : ''}`,
    skills.join(use === 'all' ? ' and ' : ' or ') || 'No roll',
    skills.length > 0 ? action.difficulty : '',
    scales.join('; '),
    ...[action.ap, action.wind, action.stamina, action.encumbrance].map(figure),
  ];
}

export const templateSheet: PrintSheet = {
  what: 'actions',
  title: 'Action templates',
  css,
  items: (ctx) => allTemplates(ctx).map(({ id, name }) => ({ id, name })),
  render(ctx, ids) {
    const rows = allTemplates(ctx)
      .filter(({ id }) => ids.includes(id))
      .map(templateRow);
    const heads = ['Action', 'Skills', 'Difficulty', 'At', 'AP', 'Wind', 'Stamina', 'Encumbrance'];
    const body = html`${grid(heads, rows)}
      <p class="aside">
        Each doubling of a measure moves the Difficulty by 10. Wind and Stamina are for each AP. * House
        default: ours, not the game’s.
      </p>`;
    return sheet('templates', theCampaign(ctx).name, 'Action templates', body).toString();
  },
};
