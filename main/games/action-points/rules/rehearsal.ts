import type { Creature } from '#shared/games/action-points/views';
import { MOST_ROUNDS } from '#shared/rehearsal/views';
import { firstTurn, type Turn } from '#shared/table/scenes';
import {
  type Combatant,
  type Ending,
  type Rehearse,
  type RehearsalTools,
  targetFor,
  winnerAmong,
} from '../../../rules/rehearsal';
import { aroundTheTable, pass } from '../../../rules/turns';
import { makeAttack } from './attack';
import { bodyOf, isUp } from './body';
import { pure, type Rule } from './encounter';
import { beginTurn, settle, startFight } from './fight';
import { freeAp } from './fighter';
import { Rulebook } from './rulebook';
import type { State } from './state';

export interface Start {
  state: State;
  queue: string[];
  turn: Turn;
  /** Everyone keeps the AP for one defence. */
  keepsAp: boolean;
}

interface Fighter extends Combatant {
  /** Its place among the state's creatures. */
  at: number;
  who: Creature;
}

const leftOf = (who: Creature) => (isUp(who) ? bodyOf(who).left.blood : 0);

/** One fight, played by the rules that the commands call. */
class Fight {
  private readonly fighters: Fighter[];
  private state: State;
  private queue: string[];
  private turn: Turn;

  constructor(
    private readonly start: Start,
    private readonly rules: Rulebook,
    private readonly tools: RehearsalTools,
  ) {
    ({ state: this.state, queue: this.queue, turn: this.turn } = start);
    this.fighters = start.state.creatures
      .map((who, at) => ({ at, who, party: who.pc, left: leftOf(who), target: undefined }))
      .filter(({ who }) => who.slot !== null);
  }

  private apply<Input>(rule: Rule<Input, unknown>, input: Input): void {
    this.state = pure(rule)(this.state, input, this.tools).state;
    for (const fighter of this.fighters) {
      const who = this.state.creatures[fighter.at] ?? fighter.who;
      if (who.sheet !== fighter.who.sheet) fighter.left = leftOf(who);
      fighter.who = who;
    }
  }

  private open(): void {
    if (!this.state.fight) {
      this.apply(startFight, {});
      const { current } = this.state;
      this.turn = { ...firstTurn(), current };
      this.queue = this.queue.toSorted((a, b) => Number(b === current) - Number(a === current));
      this.tools.took?.('action-points.startFight', {});
    } else if (this.state.fight.blows.length > 0) {
      this.apply(settle, { pool: 'blood' });
      this.tools.took?.('action-points.settle', {});
    }
  }

  /** The AP for its next attack, or 0. With a whole turn's AP it always attacks, in a hurry if it must. */
  private apToSpend({ build, fighter }: Creature): number {
    const [{ attackAp, dodgeAp }, free] = [this.rules.peek('costs'), freeAp(fighter)];
    const ap = build.weapons[0]?.ap ?? attackAp;
    if (free >= this.rules.peek('time').perTurn) return Math.min(ap, free);
    return free - ap >= (this.start.keepsAp ? dodgeAp : 0) ? ap : 0;
  }

  private takeTurn(actor: Fighter): void {
    while (actor.left > 0) {
      const ap = this.apToSpend(actor.who);
      const target = ap > 0 && targetFor(actor, this.fighters, this.tools);
      if (!target) return;
      const input = { actors: [actor.who.id], target: target.who.id, ap, apply: 'blood' as const };
      this.apply(makeAttack, input);
      this.tools.took?.('action-points.attack', input);
    }
  }

  play(): Ending {
    this.open();
    const first = this.turn.round;
    for (;;) {
      for (const actor of this.fighters) if (actor.who.slot === this.turn.current) this.takeTurn(actor);
      const next = pass(aroundTheTable, this.queue, this.turn);
      if (winnerAmong(this.fighters) || next.round - first >= MOST_ROUNDS) break;
      this.turn = next;
      this.state = { ...this.state, current: next.current, round: next.round };
      this.apply(beginTurn, {});
      this.tools.took?.('spotlight.next', {});
    }
    return {
      winner: winnerAmong(this.fighters),
      rounds: this.turn.round - first + 1,
      fates: this.fighters.map(({ at, who, left }) => ({
        down: left === 0,
        lost: [bodyOf(this.start.state.creatures[at] ?? who).left.blood - bodyOf(who).left.blood],
        sheet: who.sheet,
      })),
    };
  }
}

export const rehearse: Rehearse<Start> = (start) => {
  const rules = new Rulebook(start.state.edits);
  return (tools) => new Fight(start, rules, tools).play();
};
