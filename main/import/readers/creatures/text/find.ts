import type { CreatureDraft } from '#shared/table/bestiary';
import { quoted, type Warn } from '../../../drafts/limits';
import { attacksInActions, attacksOnOwnLines } from '../attacks';
import { adversaryAt } from '../daggerheart';
import { CreatureMaker, isKindLine } from '../draft';
import { asMarkdown, endOfEntries, isSection } from './body';
import { type Line, linesOf } from './lines';
import { isName, nameIn, withoutShouting } from './names';
import { type Stats, statsAt } from './stats';

export interface StatBlock {
  creature: CreatureDraft;
  /** The first and the last line that it takes, counted from 1. */
  lines: [first: number, last: number];
  /** How many the text says there are: `8`, or `2d4`. */
  count?: string;
}

/** A stat block's place among the lines, before its end is known. */
interface Start {
  stats: Stats;
  from: number;
  /** The line that is its name, if one is. */
  title?: Line;
  name?: string;
  count?: string;
}

const LINES_UP_TO_HEADING = 40;
const LINES_UP_TO_NAME = 12;

/** Finds the name of some stats: on their own line, or else above them, but no higher than `floor`. */
function startOf(lines: Line[], stats: Stats, floor: number): Start {
  const led = nameIn(stats.lead);
  const above = lines.slice(Math.max(floor, stats.from - LINES_UP_TO_HEADING), stats.from).reverse();
  const titled = (title: Line, name = withoutShouting(title.plain.replace(/:$/, ''))) => ({
    stats,
    from: stats.from - 1 - above.indexOf(title),
    title,
    ...(/^\d+ |\(\d+\)$/.test(name) ? nameIn(name) : { name }),
  });
  const heading = above.find((line) => line.heading > 0 && !isSection(line) && !isKindLine(line.plain));
  // A name may stand under a heading that has it too.
  const repeats = (name: string) =>
    heading?.plain.toLowerCase().replace(/ \(.*\)$/, '') === name.toLowerCase();
  if (led) return heading && repeats(led.name) ? titled(heading) : { stats, from: stats.from, ...led };
  const near = above
    .slice(0, heading ? above.indexOf(heading) : LINES_UP_TO_NAME)
    .filter((line) => !isSection(line));
  const kindAt = near.findIndex(({ plain }) => isKindLine(plain) && !isName(plain.replace(/,.*/, ',')));
  const overKind = kindAt < 0 ? undefined : near[kindAt + 1];
  if (overKind && isName(overKind.plain) && !repeats(overKind.plain)) return titled(overKind);
  // Under a heading, a nearer name must stand out: in capitals, or in bold just above the stats.
  const candidates = near.filter(
    (line) => !line.bullet && !line.typed.startsWith('|') && isName(line.plain.replace(/:$/, '')),
  );
  const named = heading
    ? candidates.find(
        (line) =>
          !isKindLine(line.plain) &&
          (withoutShouting(line.plain) !== line.plain ||
            (line === near[0] && /^\*\*.*\*\*:?$|:$/.test(line.typed))),
      )
    : (candidates.find((line) => !isKindLine(line.plain)) ?? candidates[0]);
  const title = named && !repeats(named.plain) ? named : heading;
  return title ? titled(title) : { stats, from: stats.from - (kindAt === 0 ? 1 : 0) };
}

/** Where a stat block ends: with its box, with its heading's section, or else with its last action. */
function endOf(lines: Line[], { stats, title }: Start, limit: number): number {
  const box = lines[stats.from]?.box ?? 0;
  const level = title?.heading ?? 0;
  if (box === 0 && level === 0) return endOfEntries(lines, stats.to, limit, !title && stats.lead !== '');
  const ends = (line: Line) =>
    box > 0 && title?.box !== 0
      ? line.box !== box
      : line.heading > 0 && line.heading <= level && !isSection(line);
  const end = lines.slice(stats.to, limit).findIndex(ends);
  return end < 0 ? limit : stats.to + end;
}

function creatureOf(
  lines: Line[],
  start: Start,
  [from, to]: [number, number],
  fallbackName: string,
  warn: Warn,
) {
  const { stats, title, name } = start;
  const maker = new CreatureMaker(name ?? fallbackName, warn);
  if (!name)
    warn(
      `The stat block at line ${lines[stats.from]?.number} has no name above it, and was named ${quoted(fallbackName)}.`,
    );
  const above = lines
    .slice(from, stats.from)
    .filter((line) => line !== title && !['', name?.toLowerCase()].includes(line.plain.toLowerCase()));
  const kind = above.findLast(({ plain }) => isKindLine(plain));
  if (kind) maker.setKind(kind.plain);
  for (const { label, value } of stats.values) maker.set(label, value);
  if (stats.attack) maker.attack(stats.attack);
  const body = [...stats.others, ...lines.slice(stats.to, to)];
  const said = body.map(({ plain }) => plain);
  const actions = attacksInActions(said.join('\n'));
  maker.attack(...(actions.length > 0 ? actions : attacksOnOwnLines(said)));
  // More may lead up to a stat line than a count and a name.
  const lead = stats.lead.replace(/[\s:,(—–-]+$/, '');
  if (lead.replace(/^\S*\d\S* | ?\(\d+\)$/g, '').split(' ').length > (name ?? '').split(' ').length)
    maker.write(lead);
  maker.write(asMarkdown(body));
  const about = asMarkdown(above.filter((line) => line !== kind && !isSection(line)));
  maker.write(about && body.some(isSection) ? `### Description\n\n${about}` : about);
  return maker.draft();
}

/** A page about one creature is all about that creature, unless there is more than this beside its stat block. */
export const MOST_BESIDE_ONE = 8000;

export interface Finding {
  /** The name of a stat block that has none. */
  fallbackName: string;
  warn: Warn;
  /** Where there is just one stat block, it takes the text around it too. */
  takesAll?: boolean;
}

/** Finds the stat blocks in Markdown or plain text, among whatever else it holds, and says which lines each took. */
export function findStatBlocks(text: string, { fallbackName, warn, takesAll }: Finding): StatBlock[] {
  const lines = linesOf(text);
  const starts: Start[] = [];
  for (let at = 0; at < lines.length; at++) {
    const stats = adversaryAt(lines, at) ?? statsAt(lines, at);
    if (!stats) continue;
    starts.push(startOf(lines, stats, starts.at(-1)?.stats.to ?? 0));
    at = stats.to - 1;
  }
  let taken = 0;
  return starts.map((start, nth) => {
    const limit = starts[nth + 1]?.from ?? lines.length;
    let [from, to] = [start.from, endOf(lines, start, limit)];
    // A line is taken whole, with any words that stand before or after its stats.
    while (from > taken && lines[from - 1]?.number === lines[from]?.number) from--;
    while (to < limit && lines[to]?.number === lines[to - 1]?.number) to++;
    taken = to;
    if (takesAll && starts.length === 1) {
      const beside = [...lines.slice(0, from), ...lines.slice(to)].map(({ plain }) => plain).join('');
      if (beside.length <= MOST_BESIDE_ONE) [from, to] = [0, lines.length];
    }
    return {
      creature: creatureOf(lines, start, [from, to], fallbackName, warn),
      lines: [lines[from]?.number ?? 1, lines[to - 1]?.number ?? 1],
      count: start.count,
    };
  });
}
