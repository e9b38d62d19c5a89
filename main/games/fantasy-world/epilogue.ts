import type { Epilogue } from '#shared/games/fantasy-world/inputs';
import type { PcSheet } from '#shared/games/fantasy-world/sheets';
import { levelOfBox } from '#shared/games/fantasy-world/terms';
import { around } from '#shared/text/secrets';
import { capital } from '#shared/words';
import { party } from '../../core/roster';
import { rulesOf } from '../../core/rule-table';
import { tell } from '../../core/tell';
import { Refusal } from '../../errors/refusal';
import { enforceRules } from '../../table/rules/rulings';
import { asShown } from '../../table/spotlight/in-sight';
import { atEdge, chances, rollMove } from './dice';
import { optionLabel, withoutOption } from './growth-rules';
import type { Handles } from './handles';
import { allMoves, getMove } from './moves/book';
import { outcomeOf } from './moves/play';
import { addTag, gainXp, patch, protagonist, say, sheetOf } from './people';
import { setResult } from './situation';
import { bands, expedience } from './tables';

const PRAYER = { move: 'prayer-for-the-departed', xp: 3 };

const pricesPaid = ({ loseOption, shift, impairment }: Epilogue) =>
  [loseOption, shift, impairment].filter((price) => price !== undefined).length;

function afterPrices(was: PcSheet, { loseOption, shift }: Epilogue): PcSheet {
  const lost = loseOption === undefined ? undefined : was.options[loseOption];
  if (loseOption !== undefined && (!lost || lost.closure))
    throw new Refusal(
      'refused',
      'That is no Growth option that can be lost. Pick one from the sheet, or another price.',
    );
  const sheet = loseOption === undefined ? was : withoutOption(was, loseOption);
  if (!shift) return sheet;
  if (shift.from === shift.to || sheet[shift.from] <= -1 || sheet[shift.to] >= 3)
    throw new Refusal(
      'refused',
      'The point must go to another Stat, and both must stay from −1 to +3. Pick other Stats.',
    );
  return { ...sheet, [shift.from]: sheet[shift.from] - 1, [shift.to]: sheet[shift.to] + 1 };
}

export const epilogueHandlers: Handles<'previewEpilogue' | 'epilogue'> = {
  'fantasy-world.previewEpilogue': (ctx, input) => {
    afterPrices(sheetOf(protagonist(ctx, input.id)), input);
    return chances(pricesPaid(input), input.prayer ?? null, rulesOf(ctx, bands).values);
  },
  'fantasy-world.epilogue': (ctx, { anyway, dice, total, ...input }) => {
    const who = protagonist(ctx, input.id);
    const forbid = enforceRules(ctx, anyway);
    if (sheetOf(who).fate === 'fallen') forbid(`${who.name} is already dead. Take a Closure on their sheet.`);
    ctx.action(`Epilogue of ${who.name}`);
    const priest =
      input.prayer &&
      party(asShown(ctx)).find(
        (one) =>
          one.id !== who.id && sheetOf(one).moves.includes(PRAYER.move) && sheetOf(one).xp >= PRAYER.xp,
      );
    if (input.prayer) {
      if (priest)
        say(ctx, priest, { title: 'Prayer For The Departed', text: gainXp(ctx, priest.id, -PRAYER.xp) });
      else
        forbid(
          'An Epilogue has no Advantage or Disadvantage, unless someone with Prayer For The Departed spends 3 XP.',
        );
    }
    const was = sheetOf(who);
    const sheet = afterPrices(was, input);
    const by = pricesPaid(input);
    const rolled = rollMove(by, input.prayer ?? null, rulesOf(ctx, bands).values, ctx.roll, { dice, total });
    const dies = rolled.tier === 'snag';
    // Living on with a Deadly box marked would only bring the same death again.
    const lives = { fate: null, harm: sheet.harm.filter((box) => levelOfBox(box) !== 'deadly') };
    patch(ctx, who.id, { ...sheet, ...(dies ? { fate: 'fallen' } : lives) });
    const lost = was.options[input.loseOption ?? -1];
    const steps = [
      lost && around('Loses ', optionLabel(lost, allMoves(ctx))),
      input.shift && `A point of ${capital(input.shift.from)} goes to ${capital(input.shift.to)}`,
      input.impairment && addTag(ctx, who.id, input.impairment),
      dies && gainXp(ctx, who.id, rulesOf(ctx, expedience).values.snag),
    ].filter((step): step is string => Boolean(step));
    const move = getMove(ctx, 'epilogue');
    setResult(ctx, {
      actor: who.id,
      drawsOn: priest ? [priest.id] : [],
      move: move.id,
      tier: rolled.tier,
      total: rolled.total,
      picks: move.outcomes[rolled.tier].picks ?? 0,
    });
    const fate = { about: [who], actor: who.name, title: move.name, text: dies ? 'Dies.' : 'Lives.', steps };
    const line = {
      ...fate,
      about: [who, priest],
      title: atEdge(move.name, rolled.edge),
      dice: rolled.dice,
      modifiers: [{ by, from: 'prices paid' }],
      total: rolled.total,
      outcome: outcomeOf(rolled.tier),
    };
    tell(ctx, 'roll', line, fate);
    return rolled;
  },
};
