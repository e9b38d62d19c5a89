import type { Creature } from '#shared/games/action-points/views';
import { Refusal } from '../../../errors/refusal';
import type { Tools } from '../../../rules/tools';
import { AP_PER_SECOND } from './fighter';
import { Rulebook } from './rulebook';
import type { Event, State } from './state';

/**
 * A copy of the state, which the rules change freely, and what has happened to it. A command stores the
 * result and a preview throws it away, so the two cannot differ.
 */
export class Encounter {
  readonly state: State;
  readonly rules: Rulebook;
  /** Those on stage, in the order of the queue. */
  readonly onStage: Creature[];
  readonly events: Event[] = [];

  constructor(
    readonly before: State,
    readonly tools: Tools,
  ) {
    this.state = { ...before, creatures: before.creatures.map((who) => ({ ...who })) };
    this.rules = new Rulebook(before.edits);
    this.onStage = this.state.creatures.filter(({ slot }) => slot !== null);
    this.markFirstTurns();
  }

  /** Whoever is on and has had no turn yet is having their first. */
  markFirstTurns(): void {
    for (const who of this.onStage)
      if (this.isOn(who) && who.fighter.round === 0)
        who.fighter = { ...who.fighter, round: this.state.round };
  }

  /** The creature with this id or place, or every member of this pack. */
  called(id: string | null): Creature[] {
    return this.state.creatures.filter(
      (who) => id !== null && (who.id === id || who.place === id || who.pack === id),
    );
  }

  one(id: string): Creature {
    const [who] = this.called(id);
    if (who && who.pack !== id) return who;
    throw new Refusal('refused', 'That is a whole pack, or someone archived. Choose one creature.');
  }

  /** The creatures meant by some ids. Of a pack, those that are shown, and of them those that are `fit`, if any are. */
  many(ids: string[], fit: (who: Creature) => boolean): Creature[] {
    const found = ids.flatMap((id) => {
      const heads = this.called(id).filter((who) => who.pack !== id || this.isShown(who.id));
      return heads.some(fit) ? heads.filter(fit) : heads;
    });
    if (found.length > 0) return [...new Set(found)];
    throw new Refusal('refused', 'That pack has nobody in it. Raise its head count first.');
  }

  /** Whether the console shows this creature, or any of this pack, just now. */
  isShown(id: string | null): boolean {
    const some = this.state.secretsHidden ? this.called(id) : [];
    return some.length === 0 || some.some(({ secret }) => !secret);
  }

  /** Whether a refusal may give this creature's figures, or name its weapon. */
  isOpen(who: Creature): boolean {
    return who.pc || !this.state.secretsHidden;
  }

  inFight(who: Creature): boolean {
    return this.state.fight !== null && who.slot !== null;
  }

  isOn(who: Creature): boolean {
    return this.inFight(who) && who.slot === this.state.current;
  }

  /** How long so many rounds take. */
  secondsOf(rounds: number): number {
    return (rounds * this.rules.peek('time').perTurn) / AP_PER_SECOND;
  }
}

export type Rule<Input, Result> = (play: Encounter, input: Input) => Result;

/** Makes a pure rule of one that changes its own copy. The state that it is handed stays as it was. */
export const pure =
  <Input, Result>(rule: Rule<Input, Result>) =>
  (state: State, input: Input, tools: Tools) => {
    const play = new Encounter(state, tools);
    return { value: rule(play, input), state: play.state, events: play.events, rules: play.rules };
  };
