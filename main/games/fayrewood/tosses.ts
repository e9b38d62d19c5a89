import type { z } from 'zod';
import type { commands } from '#shared/games/fayrewood/index';
import type { PoolChoice } from '#shared/games/fayrewood/sheet';
import type { Handlers, Reader } from '../../core/context';
import { Refusal } from '../../errors/refusal';
import { enforceRules } from '../../table/rules/rulings';
import { fieldOf } from './field';
import { byTrack, headsOf, muster, type Person, personOf } from './people';
import { buildPool, checkSkill } from './pools';
import { checkDeclared } from './resolving';
import { type Rulebook, rulebook } from './tables';
import { tellContest, wordsOr } from './telling';
import { type Contest, contestOdds, type Corner, isTyped, tossContest } from './tossing';

type Asked = z.output<(typeof commands)['fayrewood.tossOdds']['input']>;

function contestOf(ctx: Reader, who: Person | null, asked: Asked, rules: Rulebook): Contest {
  const corner = (one: Person | null, wish: PoolChoice): Corner => {
    // The window may still hold a skill that was chosen before secrets were hidden.
    if (!ctx.forPlayers) checkSkill(one, wish, rules);
    const pool = buildPool(one, wish, { action: 'other', pillar: 'body', down: 0 }, rules);
    return { pool, harm: 'none', room: byTrack(() => 0) };
  };
  const { opponent, difficulty = null } = asked;
  if (opponent !== undefined && difficulty !== null) {
    throw new Refusal('invalid', 'A toss is against a difficulty or against someone. Give one of the two.');
  }
  if (opponent !== undefined && opponent === asked.actor) {
    throw new Refusal('refused', 'Nobody clashes with themselves. Pick another opponent.');
  }
  const theirs = opponent === undefined ? null : corner(personOf(ctx, opponent), asked.opponentPool);
  return { ours: corner(who, asked.pool), theirs, difficulty };
}

/** Tosses that are no commitment. */
export const tossHandlers: Pick<Handlers<typeof commands>, `fayrewood.${'toss' | 'tossOdds'}`> = {
  'fayrewood.tossOdds': (ctx, asked) => {
    const rules = rulebook(ctx);
    return contestOdds(contestOf(ctx, asked.actor ? personOf(ctx, asked.actor) : null, asked, rules), rules);
  },

  'fayrewood.toss': (ctx, asked) => {
    const { conflict, ...field } = fieldOf(ctx);
    const forbid = enforceRules(ctx, asked.anyway);
    const who = asked.actor ? field.person(asked.actor) : null;
    const opponent = asked.opponent === undefined ? null : field.person(asked.opponent);
    for (const one of [who, opponent]) {
      if (one?.sheet.dead) forbid(`${one.name} is dead. Pick someone else, or change that on their sheet.`);
    }
    if (conflict && who && who.side !== 'apart' && field.isActive(who.id)) {
      checkDeclared({ ...field, conflict }, forbid);
    }
    const together = asked.each === true && who?.kind === 'group';
    if (together && isTyped(asked)) {
      throw new Refusal('invalid', 'Real dice settle one toss. Toss once for the group, or give no dice.');
    }
    if (together) muster(ctx, who);
    const tossers = together ? headsOf(ctx, who).filter(({ sheet }) => !sheet.dead) : [who];
    if (tossers.length === 0)
      throw new Refusal('refused', 'That group has nobody left standing. Pick another.');
    ctx.action('toss');
    return tossers.map((one) => {
      const contest = contestOf(ctx, one, asked, field.rules);
      const tossed = tossContest(contest, ctx, asked, field.rules);
      if (tossed.tosses.length === 1 && contest.ours.pool.text === 'no dice' && !one) {
        throw new Refusal('invalid', 'The pool is empty. Add a die, or pick who tosses.');
      }
      const clash = wordsOr('Clash', asked.label);
      const how = {
        titles: [opponent ? `${clash} against ${opponent.name}` : wordsOr('Toss', asked.label), clash],
        about: [one, opponent],
        hideDifficulty: asked.hideDifficulty ?? false,
      };
      tellContest(ctx, contest, tossed, how, field.rules);
      return tossed;
    });
  },
};
