import { sum } from '#shared/arithmetic';
import type { Action, Attack, Roller } from '#shared/games/carrington/index';
import { ASPECTS, type Aspect, FAIR } from '#shared/games/carrington/terms';
import type { Character, Forecast, Preview } from '#shared/games/carrington/views';
import { Refusal } from '../../../errors/refusal';
import { collectObjections, type Forbid } from '../../../rules/forbid';
import { houseNote } from '../../../rules/tables';
import { attemptOf, chanceOf, type Contest, type Grade, gradeOdds, houseOf, stressOf } from './ladder';
import { abilityOf } from './people';
import { checkHelper, checkTurn, helperWhoPays } from './popcorn';
import { characterIn, type State, threatIn } from './state';
import { targetIn } from './stress';

/** A roll is checked against the rules, and set out as contests. The odds and the roll itself both start from those. */

export function checkAspects({ rules }: State, who: Character, aspects: Aspect[], forbid: Forbid): void {
  const uses = rules.rolls.aspectUses;
  const limit = `An aspect can be used ${uses === 1 ? 'once' : `${uses} times`} a session`;
  for (const { key, left } of who.aspects) {
    if (aspects.filter((one) => one === key).length > left)
      forbid(`${limit}, and ${who.name} has spent their ${ASPECTS[key]}. Pick another.`);
  }
}

function checkRollers(state: State, rollers: Roller[], usual: string, forbid: Forbid): Contest['hands'] {
  return rollers.map(({ id, ability = usual, aspects }, place) => {
    const who = characterIn(state, id);
    if (rollers.findIndex((other) => other.id === id) !== place)
      throw new Refusal('invalid', `${who.name} is in this roll twice. Name each character once.`);
    if (who.out) forbid(`${who.name} has no more part in the conflict (${who.out}). Pick someone else.`);
    checkAspects(state, who, aspects, forbid);
    const { name, rank } = abilityOf(who.abilities, ability);
    return { who: id, abilityName: name, ability: rank, aspects, powers: [] };
  });
}

export function planAction(state: State, action: Action, forbid: Forbid): Contest[] {
  const { actor, helper, aspects } = action;
  const target = action.target === undefined ? undefined : targetIn(state, action.target);
  if (target && [actor, helper?.id].includes(target.id))
    throw new Refusal('invalid', `${target.name} cannot be their own target. Pick a goal or a Threat.`);
  const rollers = [{ id: actor, aspects }, ...(helper ? [helper] : [])];
  const hands = checkRollers(state, rollers, action.ability, forbid);
  if (target && !characterIn(state, actor).out) checkTurn(state, characterIn(state, actor), forbid);
  const spent = helperWhoPays(state, action);
  if (spent) checkHelper(state, spent, forbid);
  const difficulty = action.difficulty ?? target?.difficulty ?? FAIR;
  const against = target && { id: target.id, name: target.name, secret: target.concealed };
  return [{ kind: 'action', difficulty, against, hands, targets: target ? [target] : [] }];
}

export function planDefence(state: State, attack: Attack, forbid: Forbid): Contest[] {
  const [attacker, thing] = [attack.attacker, attack.thing].map((id) =>
    id ? threatIn(state, id) : undefined,
  );
  if (attacker?.out)
    forbid(
      `${attacker.name} makes no attacks (${attacker.out}). Pick a Threat that is still in the conflict.`,
    );
  if (thing && thing.sheet.part !== 'thing')
    throw new Refusal('refused', `${thing.name} is not a thing. Make it one on its card first.`);
  const own = thing?.sheet.defender;
  const rollers = attack.defenders.length === 0 && own ? [{ id: own, aspects: [] }] : attack.defenders;
  if (thing && rollers.length === 0)
    throw new Refusal('refused', `Nobody defends ${thing.name}. Pick a character to roll for it.`);
  if (rollers.length === 0) throw new Refusal('refused', 'Pick the characters that the attack falls on.');
  if (thing && rollers.length > 2)
    throw new Refusal('refused', `One character defends ${thing.name}, or two by Helping. Pick one or two.`);
  if (attack.helping && rollers.length !== 2)
    throw new Refusal('refused', 'Helping takes two characters. Pick two, or have each defend alone.');
  const all = checkRollers(state, rollers, attack.ability, forbid);
  return (attack.helping || thing ? [all] : all.map((one) => [one])).map((hands) => ({
    kind: 'defence',
    difficulty: attack.difficulty ?? attacker?.sheet.rank ?? FAIR,
    against: attacker && { id: attacker.id, name: attacker.name, secret: attacker.concealed },
    thing: thing?.name,
    hands,
    targets: (thing ? [thing.id] : hands.map(({ who }) => who)).map((id) => targetIn(state, id)),
  }));
}

function forecast(state: State, contest: Contest): Forecast & { house: string[] } {
  const { rules } = state;
  const attempts = contest.hands.map((one) => attemptOf(contest, one, rules));
  const odds = gradeOdds(attempts, rules.rolls);
  const stress = (grade: Grade) => stressOf(contest, grade, rules);
  const bands = Map.groupBy(odds, ([grade]) => `${String(grade >= 0)} ${stress(grade)}`);
  const [weakest] = contest.targets
    .map(({ id }) => targetIn(state, id))
    .map(({ kind, boxes, marked }) => ({ on: kind, room: boxes - marked }))
    .sort((a, b) => a.room - b.room);
  return {
    who: contest.hands.map(({ who }) => who),
    success: chanceOf(odds, (grade) => grade >= 0),
    bands: [...bands.values()].map((some) => {
      const grade = some[0]?.[0] ?? 0;
      return { success: grade >= 0, stress: stress(grade), chance: sum(some.map(([, chance]) => chance)) };
    }),
    condition: weakest
      ? { chance: chanceOf(odds, (one) => stress(one) > weakest.room), on: weakest.on }
      : null,
    house: odds.flatMap(([grade]) => houseOf(contest, grade, rules)),
  };
}

export function preview(state: State, roll: Action | Attack): Preview {
  const { problems: objections, forbid } = collectObjections();
  const contests = 'actor' in roll ? planAction(state, roll, forbid) : planDefence(state, roll, forbid);
  const forecasts = contests.map((contest) => forecast(state, contest));
  return { forecasts, house: houseNote(forecasts.flatMap(({ house }) => house)), objections };
}
