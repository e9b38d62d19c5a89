import { sum } from '#shared/arithmetic';
import type { Result } from '#shared/games/fantasy-world/records';
import { type Tier, TIER_NAMES, TIER_TONES } from '#shared/games/fantasy-world/terms';
import type { Rolled } from '#shared/games/fantasy-world/views';
import { publicText, withPairedMarks } from '#shared/text/secrets';
import type { Reader } from '../../../core/context';
import { rulesOf } from '../../../core/rule-table';
import { runningSession } from '../../../core/sessions';
import { tell } from '../../../core/tell';
import { Refusal } from '../../../errors/refusal';
import { enforceRules } from '../../../table/rules/rulings';
import { asShown } from '../../../table/spotlight/in-sight';
import { afterRoll, atEdge, chances, edgeFrom, rollMove } from '../dice';
import type { Handles } from '../handles';
import { bodyOf, gainXp, giveMark, moveSupplies, patch, person, sheetOf, tellMark } from '../people';
import { amendResult, faceOff, setResult, setSituation, situation } from '../situation';
import { bands, expedience } from '../tables';
import { weighAttempt } from './attempt';
import { applyEffect } from './effects';
import { choicesOf } from './result';

export const outcomeOf = (tier: Tier) => ({ text: TIER_NAMES[tier], tone: TIER_TONES[tier] });
const NO_ROLL: Rolled = { tier: 'major', total: null, dice: [], edge: null };

/** The other Protagonist's half of this Brawl, if they have rolled and no harm has been traded yet. */
function firstHalf(ctx: Reader, move: string, actor: string, target: string | undefined): Result | undefined {
  const { last } = situation(ctx);
  const mirrored = last?.move === 'brawl' && last.actor === target && last.target === actor;
  return move === 'brawl' && mirrored && last.harm === 'owed' && !last.answered ? last : undefined;
}

export const playHandlers: Handles<'odds' | 'previewMove' | 'makeMove' | 'choose' | 'mark' | 'unmark'> = {
  'fantasy-world.odds': (ctx, { modifier, advantage, disadvantage }) =>
    chances(modifier, edgeFrom(advantage - disadvantage), rulesOf(ctx, bands).values),
  'fantasy-world.previewMove': (ctx, input) => weighAttempt(ctx, input).preview,
  'fantasy-world.makeMove': (ctx, { anyway, dice, total, ...input }) => {
    const { drawsOn, target, taken, held, modifier, preview, needsStat } = weighAttempt(asShown(ctx), input);
    const who = person(ctx, input.actor);
    const { move, marks, modifiers, edge, odds, xpCost } = preview;
    if (needsStat) throw new Refusal('invalid', `${move.name} leaves the Stat open. Pick the one that fits.`);
    if (!odds && (dice !== undefined || total !== undefined || input.buy > 0))
      throw new Refusal('invalid', `${move.name} has no roll. Make it with no dice and no Advantage.`);
    const forbid = enforceRules(ctx, anyway);
    for (const problem of preview.problems) forbid(problem);
    ctx.action(move.name);

    const rolled = odds
      ? rollMove(modifier, edge, rulesOf(ctx, bands).values, ctx.roll, { dice, total })
      : NO_ROLL;
    const outcome = move.outcomes[rolled.tier];
    const other = firstHalf(asShown(ctx), move.id, who.id, target?.id);
    setResult(ctx, {
      actor: who.id,
      target: target?.id ?? null,
      drawsOn: [...new Set([...drawsOn, ...(other?.drawsOn ?? [])])],
      move: move.id,
      tier: rolled.tier,
      total: rolled.total,
      options: input.options,
      picks: (outcome.picks ?? 0) + sum(taken.map(({ picks = 0 }) => picks)),
      answered: other?.chosen ?? null,
      reaction: other?.reaction ?? null,
    });

    const sheet = sheetOf(who);
    const hold = move.hold?.[rolled.tier];
    patch(ctx, who.id, {
      marks: afterRoll(sheet.marks, held),
      holds: hold === undefined ? sheet.holds : { ...sheet.holds, [move.id]: hold },
      // A table that starts no sessions has begun a new one when it plays again.
      reviewed: sheet.reviewed && runningSession(ctx) !== undefined,
    });
    if (input.buy > 0) gainXp(ctx, who.id, -input.buy * xpCost);
    const holding = hold === undefined ? undefined : `Hold ${hold}`;
    const follows = [
      ...(taken.some(({ supplies }) => supplies) && sheet.supplies !== 'out'
        ? [moveSupplies(ctx, who.id, -1)]
        : []),
      ...(rolled.tier === 'snag' ? [gainXp(ctx, who.id, rulesOf(ctx, expedience).values.snag)] : []),
      ...(holding ? [holding] : []),
      ...(outcome.effects ?? []).flatMap((effect) => applyEffect(ctx, effect, who.id, move.name, forbid)),
    ];
    if (move.clash && target) faceOff(ctx, who.id, target.id);
    if (move.id === 'journey') {
      const { vague = false, rolled: before = [] } = situation(ctx).journey ?? {};
      setSituation(ctx, { journey: { vague, rolled: [...new Set([...before, who.id])], voting: true } });
    }

    const sources = (worded: (source: string) => string) =>
      marks
        .filter(({ source }) => worded(source))
        .map(({ kind, source }) => `${kind === 'advantage' ? '+' : '−'} ${worded(source)}`)
        .join(', ');
    const line = (worded: (source: string) => string) => ({
      about: [who, target, move.record, ...drawsOn],
      actor: who.name,
      title: atEdge(target ? `${move.name} against ${target.name}` : move.name, edge),
      ...(odds && {
        dice: rolled.dice,
        modifiers,
        total: rolled.total ?? 0,
        outcome: outcomeOf(rolled.tier),
      }),
      steps: [sources(worded), ...follows].filter(Boolean),
    });
    // Of a roll that is the GM's, the players are told only what it did to the sheet in front of them.
    const onSheet = follows.filter((step) => step !== holding);
    const plainest = onSheet.length > 0 ? [{ about: [who], actor: who.name, title: onSheet.join('. ') }] : [];
    tell(ctx, 'roll', { ...line(withPairedMarks), gmOnly: true }, line(publicText), ...plainest);
    return rolled;
  },
  'fantasy-world.choose': (ctx, { choice: id, who: named, box, anyway }) => {
    const { last } = situation(asShown(ctx));
    if (!last?.actor) throw new Refusal('refused', 'No move is waiting for a choice. Make a move first.');
    const { move, choices } = choicesOf(ctx, last);
    const choice = choices.find((one) => one.id === id);
    if (!choice) {
      const known = choices.map((one) => one.id).join(', ') || 'none';
      throw new Refusal(
        'invalid',
        `This outcome of ${move.name} has no choice “${id}”. Its choices are: ${known}.`,
      );
    }
    const forbid = enforceRules(ctx, anyway);
    if (last.chosen.length >= last.picks)
      forbid(`This outcome of ${move.name} allows ${last.picks}, and all are taken. Undo to change one.`);
    else if (
      choices.some((one) => last.chosen.includes(one.id) && (one.set ?? one.id) === (choice.set ?? id))
    )
      forbid('That option is already taken. Pick another.');
    ctx.action(choice.text);
    amendResult(ctx, { chosen: [...last.chosen, id] });

    const actor = person(ctx, last.actor);
    const said = (choice.effects ?? []).map((effect) => {
      const to = effect.to ? (named ?? (effect.to === 'target' ? last.target : null)) : actor.id;
      if (to === null) throw new Refusal('invalid', `Say whom “${choice.text}” falls on.`);
      const one = person(ctx, to);
      const steps = applyEffect(ctx, effect, to, move.name, forbid, box);
      return { one, steps, withName: effect.to ? steps.map((step) => `${one.name}: ${step}`) : steps };
    });
    const line = {
      about: [actor, last.target, move.record, ...(last.drawsOn ?? []), ...said.map(({ one }) => one)],
      actor: actor.name,
      title: `${move.name}: ${choice.text}`,
      steps: said.flatMap(({ withName }) => withName),
    };
    const onSheets = said.flatMap(({ one, steps }) =>
      steps.length > 0 ? { about: [one], actor: one.name, title: steps.join('. ') } : [],
    );
    tell(ctx, 'cast', line, ...onSheets);
  },
  'fantasy-world.mark': (ctx, { id, ...terms }) => {
    const who = person(ctx, id);
    ctx.action(`mark on ${who.name}`);
    const mark = giveMark(ctx, id, terms);
    tellMark(ctx, who, mark, 'given');
    return { id: mark.id };
  },
  'fantasy-world.unmark': (ctx, input) => {
    const who = person(ctx, input.id);
    const { marks } = bodyOf(who);
    const mark = marks.find(({ id }) => id === input.mark);
    if (!mark) throw new Refusal('not-found', `${who.name} no longer has that mark.`);
    ctx.action(`end of a mark on ${who.name}`);
    patch(ctx, who.id, { marks: marks.filter((other) => other !== mark) });
    tellMark(ctx, who, mark, 'ended');
  },
};
