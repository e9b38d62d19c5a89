import type { CommandName, Input } from '#shared/contract';
import type { Roll } from '../dice/roller';
import type { Tools } from './tools';

/** What a game's rules are handed to rehearse a fight, and what they give back. See docs/architecture.md. */

export type Aim = 'gang' | 'spread' | 'random';

export interface RehearsalTools extends Tools {
  /** How each side picks its targets. */
  aims: { party: Aim; foes: Aim };
  /** Settles a choice among equals. It is apart from `roll`, whose faces are only those of the game's dice. */
  draw: Roll;
  /** Given only where the fight is to be told. Call it after each step, with the command that takes that step in play. */
  took?: <Name extends CommandName>(name: Name, input: Input<Name>) => void;
}

/** How one fighter ends. `lost` goes with their `tracks`. */
export interface Fate {
  down: boolean;
  lost: number[];
  sheet: object;
}

export interface Ending {
  /** Null where it was cut off. */
  winner: 'party' | 'foes' | null;
  /** The one that it began in counts. */
  rounds: number;
  /** In the order of the fighters. */
  fates: Fate[];
}

/** Does once what every fight would, and gives a function that plays one. `start` is plain data, and stays as it is. */
export type Rehearse<Start> = (start: Start) => (tools: RehearsalTools) => Ending;

/** Someone in a rehearsed fight, as far as picking targets goes. */
export interface Combatant {
  party: boolean;
  /** How much more they can take, in any measure. It is 0 once they are down, and only then. */
  left: number;
  target?: this;
}

/** A party that falls with its last foe has not won. */
export function winnerAmong(all: Combatant[]): Ending['winner'] {
  let [party, foes] = [false, false];
  for (const one of all) {
    if (one.left === 0) continue;
    if (one.party) party = true;
    else foes = true;
  }
  return party && foes ? null : party ? 'party' : 'foes';
}

/** The lower the score, the likelier a target. */
function scoreOf<One extends Combatant>(aim: Aim, actor: One, enemy: One, all: One[]): number {
  if (aim === 'random') return 0;
  let attackers = 0;
  for (const one of all) if (one.target === enemy && one.left > 0) attackers++;
  if (aim === 'gang') return attackers > 0 ? -attackers : enemy.left;
  return attackers * 2 + Number(enemy.target !== actor);
}

/** Whom someone goes for now. Unless they pick at random, they stay on a target until it is down. */
export function targetFor<One extends Combatant>(actor: One, all: One[], { aims, draw }: RehearsalTools) {
  const aim = actor.party ? aims.party : aims.foes;
  if (aim !== 'random' && actor.target?.left) return actor.target;
  let best: One | undefined;
  let lowest = Infinity;
  let equals = 0;
  for (const enemy of all) {
    if (enemy.party === actor.party || enemy.left === 0) continue;
    const score = scoreOf(aim, actor, enemy, all);
    if (score > lowest) continue;
    equals = score === lowest ? equals + 1 : 1;
    lowest = score;
    // Each of several equals is as likely to be kept.
    if (equals === 1 || draw(equals) === 1) best = enemy;
  }
  return (actor.target = best);
}
