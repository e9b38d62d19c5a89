import type { Character, Person } from '#shared/games/carrington/views';
import { MOST_ROUNDS } from '#shared/rehearsal/views';
import {
  type Combatant,
  type Ending,
  type Rehearse,
  type RehearsalTools,
  targetFor,
  winnerAmong,
} from '../../../rules/rehearsal';
import type { RuleEdits } from '../../../rules/tables';
import { spendAspect, withAspect } from './improving';
import { judge } from './ladder';
import { pick, popcornOf } from './popcorn';
import { act, defend } from './resolve';
import { characterIn, personIn, type Played, type State } from './state';
import { settle } from './stress';
import { type Rulebook, rulebook } from './tables';

export interface Start {
  edits: RuleEdits;
  state: Omit<State, 'rules'>;
  /** The ids of the characters and the Threats. */
  fighters: string[];
  /** The ids of the goals that the party must achieve. With none, it must take out the Threats. */
  goals: string[];
  defence: 'trained' | 'best';
  spendsAspects: boolean;
  fightsOn: boolean;
  ownSideFirst: boolean;
}

interface Fighter extends Combatant {
  id: string;
}

/** The Stress that someone can still take, a Monster's shield included, with the one more that each track ends on. */
function stressLeft({ type, boxes, sheet }: Person): number {
  const left = (marked: number) => boxes + 1 - Math.min(marked, boxes);
  const hasShield = type === 'threat' && sheet.part === 'monster' && !sheet.shieldGone;
  return left(sheet.stress) + (hasShield ? left(sheet.shieldStress) : 0);
}

/** What a conflict can cost someone. */
export function tracksOf(who: Person, rules: Rulebook) {
  const stress = { name: 'Stress', left: stressLeft(who) };
  if (who.type === 'threat') return [stress];
  return [
    stress,
    { name: 'Conditions', left: Math.max(0, rules.characters.slots - who.sheet.conditions.length) },
  ];
}

function lostBy(was: Person, now: Person): number[] {
  const conditions =
    was.type === 'character' && now.type === 'character'
      ? [now.sheet.conditions.length - was.sheet.conditions.length]
      : [];
  const isBeaten = (now.out && !was.out) || Number(conditions[0]) > 0;
  return [stressLeft(was) - (isBeaten ? 0 : stressLeft(now)), ...conditions];
}

function leftOf(state: State, id: string): number {
  const goal = state.goals.get(id);
  if (goal) return goal.segments - goal.filled;
  const who = personIn(state, id);
  return who.out ? 0 : stressLeft(who);
}

const bestOf = ({ abilities }: Character) =>
  abilities.reduce((best, one) => (one.rank > best.rank ? one : best));

/** One conflict, played by the rules that the commands call. */
class Conflict {
  private readonly fighters: Fighter[];
  /** The party, and all that it must overcome. */
  private readonly contenders: Fighter[];

  constructor(
    private readonly start: Start,
    private state: State,
    private readonly tools: RehearsalTools,
  ) {
    const fighterOf = (id: string): Fighter => ({
      id,
      party: state.cast.get(id)?.type === 'character',
      left: leftOf(state, id),
      target: undefined,
    });
    this.fighters = start.fighters.map(fighterOf);
    this.contenders =
      start.goals.length > 0
        ? [...this.fighters.filter(({ party }) => party), ...start.goals.map(fighterOf)]
        : this.fighters;
  }

  private oneOf<One>(all: One[]): One | undefined {
    return all[all.length > 1 ? this.tools.draw(all.length) - 1 : 0];
  }

  private keep({ state }: Played): void {
    this.state = state;
  }

  /** An aspect is spent where it would deal more Stress, or keep some off. */
  private improve(id: string): void {
    const { rolls, rules } = this.state;
    const [kept] = rolls;
    const aspect = characterIn(this.state, id).aspects.find(({ left }) => left > 0)?.key;
    if (!this.start.spendsAspects || !kept || !aspect) return;
    if (judge(withAspect(kept, id, aspect), rules).stress === judge(kept, rules).stress) return;
    this.keep(spendAspect(this.state, { id, aspect }, this.tools));
    this.tools.took?.('carrington.spendAspect', { id, aspect });
  }

  private settle(fighter: Fighter): void {
    if (fighter.party && characterIn(this.state, fighter.id).sheet.reeling) {
      const input = { id: fighter.id, takenOut: !this.start.fightsOn };
      this.keep(settle(this.state, input));
      this.tools.took?.('carrington.settle', input);
    }
    fighter.left = leftOf(this.state, fighter.id);
  }

  private takeAction(actor: Fighter, target: Fighter): void {
    const ability = bestOf(characterIn(this.state, actor.id)).name;
    const input = { actor: actor.id, target: target.id, ability, aspects: [] };
    this.keep(act(this.state, input, this.tools));
    this.tools.took?.('carrington.act', input);
    this.improve(actor.id);
  }

  private attack(attacker: Fighter, { id }: Fighter): void {
    const who = characterIn(this.state, id);
    const trained = this.start.defence === 'trained' ? who.abilities.filter((one) => one.trained) : [];
    const ability = (this.oneOf(trained) ?? bestOf(who)).name;
    const input = { attacker: attacker.id, defenders: [{ id, aspects: [] }], ability, helping: false };
    this.keep(defend(this.state, input, this.tools));
    this.tools.took?.('carrington.defend', input);
    this.improve(id);
  }

  private takeTurn(actor: Fighter): void {
    const target = targetFor(actor, actor.party ? this.contenders : this.fighters, this.tools);
    if (!target) return;
    if (actor.party) this.takeAction(actor, target);
    else this.attack(actor, target);
    this.settle(target);
  }

  private nextOf(choices: string[], last: Fighter | undefined): Fighter | undefined {
    const waiting = this.fighters.filter(({ id }) => choices.includes(id));
    const liked = waiting.filter(({ party }) => (party === last?.party) === this.start.ownSideFirst);
    return this.oneOf(liked.length > 0 ? liked : waiting);
  }

  play(): Ending {
    const opening = this.state;
    for (const fighter of this.fighters) this.settle(fighter);
    let on = this.fighters.find(({ id }) => id === opening.turn.current);
    if (on?.left && !opening.spent && !winnerAmong(this.contenders)) this.takeTurn(on);
    while (!winnerAmong(this.contenders)) {
      const { choices, newTurn } = popcornOf(this.state);
      on = this.nextOf(choices, on);
      if (!on || (newTurn && this.state.turn.round - opening.turn.round + 1 >= MOST_ROUNDS)) break;
      this.keep(pick(this.state, on, this.tools));
      this.tools.took?.('carrington.pick', { id: on.id });
      this.takeTurn(on);
    }
    return {
      winner: winnerAmong(this.contenders),
      rounds: this.state.turn.round - opening.turn.round + 1,
      fates: this.fighters.map(({ id, left }) => {
        const now = personIn(this.state, id);
        return { down: left === 0, lost: lostBy(personIn(opening, id), now), sheet: now.sheet };
      }),
    };
  }
}

export const rehearse: Rehearse<Start> = (start) => {
  const state = { ...start.state, rules: rulebook(start.edits) };
  return (tools) => new Conflict(start, state, tools).play();
};
