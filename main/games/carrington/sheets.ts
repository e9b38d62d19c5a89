import { z } from 'zod';
import { aspect } from '#shared/games/carrington/records';
import { characterFields, threatFields } from '#shared/games/carrington/sheet';
import { LADDER, rankName } from '#shared/games/carrington/terms';
import type { Person } from '#shared/games/carrington/views';
import type { Status } from '#shared/sheets/view';
import { withPairedMarks } from '#shared/text/secrets';
import { counted, itemsIn, signed } from '#shared/words';
import { party } from '../../core/roster';
import { gameSheet } from '../../core/sheets/define';
import { readOption, type Spelling } from '../../core/sheets/spelling';
import { onStage } from '../../core/stage';
import { sheetPages } from '../../print/character-sheets';
import { houseNote } from '../../rules/tables';
import { writeSheet } from '../../table/cast/sheets';
import { advanceCost, advancesNeeded, endingAhead, mostDread } from './rules/growth';
import { powersInEffect } from './rules/improving';
import { diceName } from './rules/ladder';
import { asCharacter, asThreat } from './rules/people';
import { rulesIn } from './storage';

/** As `Great Daring, Fair Charm`. */
const abilities: Spelling<Record<string, number>> = {
  write: (ranks) =>
    Object.entries(ranks)
      .sort(([a, rankA], [b, rankB]) => rankB - rankA || a.localeCompare(b))
      .map(([name, rank]) => `${rankName(rank)} ${name}`)
      .join(', '),
  read: (text) => {
    const typed = itemsIn(text).map((item) => item.split(/\s+/));
    return Object.fromEntries(
      typed.map(([rank = '', ...name]) => [name.join(' '), readOption(LADDER, rank)]),
    );
  },
};

const statusOf = ({ out }: Person): Status | undefined =>
  out && out !== 'thing' ? { text: out, tone: out === 'Taken Out' ? 'bad' : 'muted', out: true } : undefined;

const NEXT_MANIFESTATION = {
  monster: 'A Manifestation now would make them a Monster',
  apotheosis: 'A Manifestation now would be their Apotheosis',
  retired: undefined,
};

const pc = gameSheet(characterFields, {
  schemas: {
    spent: z.array(aspect).max(200),
    award: z.enum(['owed', 'given']),
    lasting: z.object({ scene: z.string(), powers: z.array(z.string()) }),
  },
  spellings: { abilities },
  describe(ctx, sheet, who) {
    const rules = rulesIn(ctx);
    const character = asCharacter(who, rules);
    const [{ untrained, aspectUses }, { slots }] = [rules.rolls, rules.characters];
    const free = counted(Math.max(0, slots - sheet.conditions.length), 'slot');
    const unwritten = { usual: untrained, none: 'untrained' };
    const isDue = sheet.dread >= mostDread(sheet, rules) && !sheet.ending;
    const ahead = isDue ? endingAhead(sheet) : null;
    const uses = { used: { capacity: rules.growth.powerUses } };
    return {
      fields: {
        xp: { note: `An Advance costs ${advanceCost(sheet, rules)}` },
        advances: { capacity: advancesNeeded(sheet) },
        dread: {
          capacity: mostDread(sheet, rules),
          row: isDue,
          note: ahead ? NEXT_MANIFESTATION[ahead] : undefined,
        },
        ending: { none: 'Not yet' },
        eldritchPowers: { items: sheet.eldritchPowers.map(() => uses) },
        lasting: { text: powersInEffect(sheet, onStage(ctx).id).map(withPairedMarks).join('\n') },
        stress: { capacity: character.boxes },
        stressBoxes: { usual: character.boxes },
        conditions: { capacity: slots, hint: `Add a Condition: ${free} free` },
        abilities: {
          keys: character.abilities.map(({ key, name }) => [key, { ...unwritten, caption: name }]),
        },
        spent: { capacity: aspectUses },
      },
      status: statusOf(character),
      house: houseNote([
        ...rules.rolls.house('aspectUses'),
        ...rules.characters.house('base', 'slots'),
        ...rules.growth.house('powerUses'),
      ]),
    };
  },
  // There is no more to settle about a Condition that is gone, or once Taken Out has been set by hand.
  changed(ctx, { takenOut, conditions }, was, { id }) {
    if (takenOut !== was.takenOut || conditions.length < was.conditions.length)
      writeSheet(ctx, characterFields, id, { reeling: false });
  },
});

const MEANINGS = {
  threat: 'Takes turns. Its rank is the difficulty, and sets its Stress.',
  monster: 'A Threat whose shield must be beaten first.',
  thing: 'Takes Stress, but no turns: a ship, say.',
  bystander: 'Takes no turns and no Stress.',
};

const npc = gameSheet(threatFields, {
  schemas: { fledAt: z.int() },
  describe(ctx, { part, shieldGone }, who) {
    const rules = rulesIn(ctx);
    const threat = asThreat(who, rules);
    const [monster, fighter] = [{ shown: part === 'monster' }, { shown: part !== 'bystander' }];
    const onTile = ctx.forPlayers === true;
    const isShielded = monster.shown && !shieldGone;
    const defenders = part === 'thing' ? party(ctx).map(({ id, name }) => [id, name] as const) : [];
    return {
      fields: {
        part: { hint: MEANINGS[part], row: part === 'thing' },
        rank: { ...fighter, row: part !== 'thing', note: MEANINGS[part] },
        defender: { shown: part === 'thing', options: defenders },
        // The GM's row has room only for the track that the next blow lands on.
        shieldStress: { ...monster, capacity: threat.boxes, row: isShielded },
        shieldGone: { ...monster, row: onTile },
        stress: { ...fighter, caption: monster.shown ? 'Body' : undefined, row: !isShielded || onTile },
        stressBoxes: { usual: threat.boxes },
        takenOut: fighter,
        recoveries: { ...monster, capacity: rules.monsters.recoveries },
        flight: { ...monster, text: threat.out === 'fled' ? 'It has fled.' : '' },
        ...Object.fromEntries(
          ['cornered', 'powers', 'aspects', 'weakness', 'stake'].map((key) => [key, monster]),
        ),
      },
      status: ctx.forPlayers && !fighter.shown ? undefined : statusOf(threat),
    };
  },
  // A Monster passes for a Threat until its shield has been struck, and again once it is off stage.
  disclose(gm, { part, shieldStress, shieldGone, fledAt }, who) {
    const stressBoxes = asThreat(who, rulesIn(gm)).boxes;
    const struck = shieldStress > 0 || shieldGone || fledAt !== null;
    if (part === 'monster' && struck && onStage(gm).cast.includes(who.id))
      return { stressBoxes, part, fledAt };
    return { stressBoxes, part: part === 'monster' ? 'threat' : part, shieldStress: 0, shieldGone: false };
  },
  changed(ctx, { shieldGone, shieldStress }, was, who) {
    if (shieldGone === was.shieldGone || shieldStress !== was.shieldStress) return;
    writeSheet(ctx, threatFields, who.id, {
      shieldStress: shieldGone ? asThreat(who, rulesIn(ctx)).boxes : 0,
    });
  },
});

export const sheets = { pc, npc, group: npc, member: npc };

const LADDER_IN_WORDS = LADDER.map(([rank, name]) => `${name} ${signed(rank)}`).join(', ');

/** Twelve Abilities, five aspects and a few Powers have to fit on one page of Letter. */
const css = `
.full h2 { margin-top: 3mm; }
.full .fields { row-gap: 0.5mm; }
.full .halves { grid-template-columns: repeat(3, 1fr); }
.full .figure { display: flex; flex: none; gap: 2mm; align-items: baseline; align-self: auto; padding: 0; border: 0; }
.full .figure b { font-size: 12pt; }`;

export const printedSheets = [
  sheetPages({
    what: 'sheets',
    title: 'Character sheets',
    prints: (_, { kind }) => kind === 'pc',
    css,
    blank: (ctx) => ({ stressBoxes: rulesIn(ctx).characters.most }),
    footnote: (ctx) => `Roll ${diceName(rulesIn(ctx).rolls)} and add an Ability: ${LADDER_IN_WORDS}.`,
  }),
  sheetPages({
    what: 'threats',
    title: 'Threats and Monsters',
    others: 'Threats',
    prints: (ctx, { id, kind, group, sheet }) =>
      kind !== 'pc' && sheet.part !== 'bystander' && (!group || onStage(ctx).cast.includes(id)),
  }),
];
