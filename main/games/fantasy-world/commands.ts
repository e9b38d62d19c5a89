import { pcFields, sheetOf } from '#shared/games/fantasy-world/sheet';
import type { Preview } from '#shared/games/fantasy-world/views';
import { castKind } from '#shared/table/cast';
import type { Reader } from '../../core/context';
import { party } from '../../core/roster';
import { runningSession } from '../../core/sessions';
import { onStage } from '../../core/stage';
import { collectObjections } from '../../rules/forbid';
import { writeSheet } from '../../table/cast/sheets';
import { keepingSecrets } from '../../table/edits';
import { withName } from '../../table/rules/playing';
import { leave } from '../../table/spotlight/queue';
import { getMove } from './moves/editing';
import { create, retire } from './protagonists';
import { weighAttempt } from './rules/attempt';
import { chances, edgeFrom } from './rules/dice';
import { epilogue } from './rules/epilogue';
import { endOfSession, grow, legalOptions } from './rules/growth';
import { harm, settle, weighHarm } from './rules/harm';
import { ailmentsOf, heal } from './rules/healing';
import { isHopeless, sizeGap, soak, weigh } from './rules/levels';
import { choose, makeMove } from './rules/moves';
import { person } from './rules/people';
import type { Rule } from './rules/state';
import { journey, longRest, spend, vote } from './rules/travel';
import { mark, npcActs, unmark } from './rules/world';
import { type Handles, play, playing, readState, rulesIn } from './storage';

/** The commands that are one of the rules. */

/** Plays a rule with any dice, and keeps nothing of it but what it gives and what it objects to. */
function preview<Input extends object, Value>(
  ctx: Reader,
  rule: Rule<Input, Value>,
  input: Input,
): Preview<Value> {
  const { problems, forbid } = collectObjections();
  return {
    value: rule(readState(ctx, input), input, { forbid, roll: () => 1, newId: () => '' }).value,
    problems,
  };
}

/** A Priest may pray for the dying from anywhere. */
const withParty = <Input>(ctx: Reader, input: Input) => ({ ...input, party: party(ctx).map(({ id }) => id) });

export const ruleHandlers = {
  'fantasy-world.odds': (ctx, { modifier, advantage, disadvantage }) =>
    chances(modifier, edgeFrom(advantage - disadvantage), rulesIn(ctx).bands),
  'fantasy-world.harmLevel': (_, { attacker, target, hardiness, ...blow }) => {
    const gap = sizeGap(attacker, target);
    return { level: soak(weigh({ ...blow, gap }).level, hardiness), hopeless: isHopeless(gap) };
  },
  'fantasy-world.offers': (ctx, input) => {
    const state = readState(ctx, input);
    const who = person(state, input.id);
    return { options: legalOptions(state, who.sheet), ailments: ailmentsOf(state.rules, who) };
  },
  'fantasy-world.previewMove': (ctx, input) => weighAttempt(readState(ctx, input), input).preview,
  'fantasy-world.previewHarm': (ctx, input) =>
    weighHarm(readState(ctx, input), input.blows).map(({ view }) => view),
  'fantasy-world.previewEpilogue': (ctx, input) => preview(ctx, epilogue, withParty(ctx, input)),
  'fantasy-world.previewRest': (ctx, input) => preview(ctx, longRest, input),
  'fantasy-world.previewEndOfSession': (ctx, input) => preview(ctx, endOfSession, input),

  'fantasy-world.mark': playing(withName('mark on'), mark),
  'fantasy-world.unmark': playing(withName('end of a mark on'), unmark),
  'fantasy-world.npcActs': playing(withName('action of'), npcActs),
  'fantasy-world.harm': playing('harm', harm),
  'fantasy-world.heal': playing(withName('healing of'), heal),
  'fantasy-world.spend': playing(withName('spending of'), spend),
  'fantasy-world.longRest': playing('Long Rest', longRest),
  'fantasy-world.journey': playing('Journey', journey),
  'fantasy-world.vote': playing('vote', vote),
  'fantasy-world.create': create,
  'fantasy-world.epilogue': (ctx, input) =>
    playing(withName('Epilogue of'), epilogue)(ctx, withParty(ctx, input)),
  'fantasy-world.choose': (ctx, input) => ctx.action(play(ctx, choose, input).value.text),
  'fantasy-world.makeMove': (ctx, input) => {
    const rolled = playing(getMove(ctx, input.move).name, makeMove)(ctx, input);
    // A table that starts no sessions has begun a new one when it plays again.
    if (!runningSession(ctx)) writeSheet(ctx, pcFields, input.actor, { reviewed: false });
    return rolled;
  },
  'fantasy-world.settle': (ctx, input) => {
    playing(withName('fate of'), settle)(ctx, input);
    if (input.falls) leave(ctx, onStage(ctx).id, ctx.records.get(castKind, input.id));
  },
  'fantasy-world.grow': (ctx, input) => {
    playing(withName('Growth of'), grow)(ctx, input);
    retire(ctx, input.id, input.option.closure);
  },
  'fantasy-world.endOfSession': (ctx, { anyway, ...input }) => {
    const reviews = input.reviews.map((review) => {
      const { issue, doubt } = sheetOf(ctx.records.get(castKind, review.id));
      const kept = (stored: string, typed?: string) =>
        typed === undefined ? stored : keepingSecrets(ctx, stored, typed);
      return { ...review, newIssue: kept(issue, review.newIssue), newDoubt: kept(doubt, review.newDoubt) };
    });
    playing('End of Session', endOfSession)(ctx, { reviews, anyway });
    for (const { id, option } of reviews) retire(ctx, id, option?.closure);
  },
} satisfies Partial<Handles<string>>;
