import { z } from 'zod';
import { poolChoice } from '#shared/games/fayrewood/conflict';
import { groupFields, personFields, type Sheet } from '#shared/games/fayrewood/sheet';
import { ACTIONS, dieName, SEVERITIES, type Track } from '#shared/games/fayrewood/terms';
import type { Description } from '#shared/sheets/description';
import type { Status } from '#shared/sheets/view';
import type { CastMember } from '#shared/table/cast';
import type { Reader } from '../../core/context';
import { gameSheet } from '../../core/sheets/define';
import { sheetPages } from '../../print/character-sheets';
import { houseNote } from '../../rules/tables';
import { capacitiesOf } from './rules/people';
import { readSkills, writeSkills } from './skills';
import { asPerson, rulesIn } from './storage';

function statusOf(sheet: Sheet, isKnown: boolean): Status {
  if (sheet.dead) return { text: 'dead', tone: 'bad', out: true };
  if (!isKnown) return { text: 'alive', tone: 'muted' };
  const worst = SEVERITIES.findLast((severity) => sheet[severity] > 0);
  if (worst) return { text: worst, tone: 'bad' };
  return sheet.stress > 0 ? { text: 'stress', tone: 'mixed' } : { text: 'unhurt', tone: 'muted' };
}

/** Dice and capacities come from the campaign's rule tables, and what is unwritten from the quick die or the group. */
function describe(
  ctx: Reader,
  own: Pick<Sheet, 'skills'>,
  who: CastMember,
): Description<typeof personFields> {
  const [rules, { sheet, side }] = [rulesIn(ctx), asPerson(ctx, who)];
  const options = rules.ladder.map(
    (sides, level) => [level, `level ${level} · ${dieName(sides)}`, dieName(sides)] as const,
  );
  const pillar = (key: 'body' | 'mind' | 'spirit') => {
    const usual = sheet[key] ?? sheet.quick ?? rules.pools.unwritten;
    const none = who.sheet[key] === null ? `not set · ${dieName(rules.ladder[usual] ?? 0)}` : 'not set';
    return { caption: rules.pools[key], options, usual, none };
  };
  const capacity = (track: Track) => ({ usual: capacitiesOf(sheet, rules)[track] });
  const isKnown = !ctx.forPlayers || who.kind === 'pc';
  return {
    fields: {
      body: pillar('body'),
      mind: pillar('mind'),
      spirit: pillar('spirit'),
      quick: { options, none: who.group ? 'the group’s' : 'none' },
      side: { usual: side },
      skills: {
        items: own.skills.map(() => ({ level: { options } })),
        note: who.group ? 'Besides the group’s' : undefined,
      },
      usual: { shown: own.skills.length > 0 },
      stressCapacity: capacity('stress'),
      minorCapacity: capacity('minor'),
      majorCapacity: capacity('major'),
      criticalCapacity: capacity('critical'),
    },
    status: who.kind === 'group' ? undefined : statusOf(sheet, isKnown),
    house: isKnown
      ? houseNote([...rules.levels.house(), ...rules.pools.house(), ...rules.damage.house()])
      : [],
  };
}

const parts = {
  schemas: { usual: z.partialRecord(z.enum(ACTIONS), poolChoice.pick({ pillar: true, skill: true })) },
  spellings: {
    skills: {
      write: writeSkills,
      read: (text: string, ctx: Reader) => readSkills(text, rulesIn(ctx).ladder),
    },
  },
  describe,
};
const person = gameSheet(personFields, parts);

export const sheets = { pc: person, npc: person, member: person, group: gameSheet(groupFields, parts) };

/** A page for each character, and the Storyteller's own for everyone else. */
export const printedSheets = sheetPages({
  what: 'sheets',
  title: 'Sheets',
  others: 'NPCs and groups',
  noteLines: 10,
  // The players' copy of anyone else's sheet would hold only defaults.
  prints: (ctx, who) => (ctx.forPlayers ? who.kind === 'pc' : !who.group),
  footnote(ctx) {
    const { majorFrom, criticalFrom } = rulesIn(ctx).damage;
    const bands = `minor from 1, major from ${majorFrom}, critical from ${criticalFrom}`;
    return `Wounds by margin: ${bands}. With no room a wound moves up, and past critical it kills.`;
  },
});
