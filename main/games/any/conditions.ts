import type { Ruleset } from '#shared/games/any/ruleset';
import { castKind } from '#shared/table/cast';
import type { Scene } from '#shared/table/scenes';
import type { Writer } from '../../core/context';
import { knownTurn } from '../../core/known-turn';
import { isHidden } from '../../core/roster';
import { onStage } from '../../core/stage';
import { tell } from '../../core/tell';
import { sameName } from '../../text/names';
import { conditionLine } from './lines';
import { conditionsOf, type Person } from './rules/people';
import { conditionCalled } from './rules/rolls';
import { endingOf, timersAt, withCondition } from './rules/timers';
import { changeFight, everyoneOnStage, fightOf, readPerson, rulesetOf, storePerson } from './storage';

/** A sheet holds the names of its conditions, and the scene holds the times at which they end. */

const has = (who: Person, name: string) => conditionsOf(who).some((one) => sameName(one, name));

/** Starts the time of each condition that someone has gained, and drops that of each they have lost. */
export function keepTimers(ctx: Writer, ruleset: Ruleset, was: Person, now: Person, rounds?: number): void {
  const scene = onStage(ctx);
  const { group } = ctx.records.get(castKind, now.id);
  const bearer = [now.id, group].find((id) => scene.cast.includes(id ?? '')) ?? undefined;
  const gained = conditionsOf(now).filter((name) => !has(was, name));
  const started = gained.flatMap((name) => {
    const lasts =
      rounds === undefined ? conditionCalled(ruleset, name) : ({ ends: 'rounds', rounds } as const);
    const ending = lasts && bearer !== undefined && endingOf(lasts, bearer, knownTurn(ctx, scene));
    return ending ? { ...ending, who: now.id, name } : [];
  });
  const running = fightOf(ctx).timers.filter(
    ({ who, name }) => who !== now.id || (has(was, name) && has(now, name)),
  );
  changeFight(ctx, { timers: [...running, ...started] });
}

/** Giving one that they have already starts its time again. */
export function setCondition(
  ctx: Writer,
  ruleset: Ruleset,
  id: string,
  typed: string,
  on: boolean,
  rounds?: number,
) {
  const was = readPerson(ctx, id);
  const name =
    conditionCalled(ruleset, typed)?.name ?? conditionsOf(was).find((one) => sameName(one, typed)) ?? typed;
  if (!on && !has(was, name)) return;
  const now = withCondition(was, name, on);
  storePerson(ctx, was, now);
  keepTimers(ctx, ruleset, withCondition(was, name, false), now, rounds);
  tell(ctx, ...conditionLine(was, name, on));
}

export function endConditionsAtTurn(ctx: Writer): void {
  const ruleset = rulesetOf(ctx);
  if (!ruleset) return;
  const { running, over } = timersAt(fightOf(ctx).timers, onStage(ctx).turn, (id) => isHidden(ctx, id));
  changeFight(ctx, { timers: running });
  for (const { who, name } of over) setCondition(ctx, ruleset, who, name, false);
}

/** What lasts for a scene ends with it. What lasts for some turns ends for those who go on to the next scene. */
export function endConditionsWithScene(ctx: Writer, left: Scene, next: Scene): void {
  const ruleset = rulesetOf(ctx);
  if (!ruleset) return;
  const castOf = ({ cast }: Scene) =>
    everyoneOnStage(
      ctx,
      cast.map((id) => ctx.records.get(castKind, id)),
    );
  const going = new Set(castOf(next).map(({ id }) => id));
  const { timers } = fightOf(ctx, left.id);
  for (const who of castOf(left)) {
    for (const name of conditionsOf(who)) {
      const isTimed = timers.some((one) => one.who === who.id && sameName(one.name, name));
      const ends = isTimed ? going.has(who.id) : conditionCalled(ruleset, name)?.ends === 'scene';
      if (ends) setCondition(ctx, ruleset, who.id, name, false);
    }
  }
}
