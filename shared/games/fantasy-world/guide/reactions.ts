import type { Topics } from '../../../table/topics';
import type { AgentType } from '../setting';
import type { Reaction } from '../terms';

interface ReactionMeaning {
  text: string;
  /** How it goes while the Protagonists can still respond. */
  open: string;
  /** How it goes once they cannot prevent it. */
  closed: string;
}

export const REACTION_MEANINGS: Record<Reaction, ReactionMeaning> = {
  issue: {
    text: 'Try this Reaction first. Have a Protagonist notice something that mirrors their Issue or Doubt, often best as it befalls someone else. Note whether they act or look away, and ask about it.',
    open: 'It is about to happen before their eyes.',
    closed: 'It is happening, or is done.',
  },
  signs: {
    text: 'Show a trace, a rumour or an uneasy feeling, and keep the danger itself for a later Reaction. Or move something on offscreen, perhaps by an Hourglass, and let a sign of it show in this scene or the next.',
    open: 'Trouble may be coming.',
    closed: 'Trouble is surely on its way.',
  },
  downside: {
    text: 'Make a Tag into a problem: gear, Blood, Kin, Class, a wound or the surroundings. You may also write a new Tag for the occasion, and tell the players.',
    open: 'The Tag is going to get in the way.',
    closed: 'The Tag is in the way now.',
  },
  opportunity: {
    text: 'Offer a way forward, a way out or a breather. If there is a catch, say so beforehand. Use it when the players are stuck, a fight drags, or the Snags keep coming.',
    open: 'They see a chance that they could bring about.',
    closed: 'The chance stands before them.',
  },
  truth: {
    text: 'Tell them something that they would rather were not so. When a search for answers brings a Reaction, they still get an answer, and it is a bad one. Make it a Tag if that fits.',
    open: 'It is a rumour or a suspicion, and may yet prove otherwise.',
    closed: 'It is certain.',
  },
  stuff: {
    text: 'Something of theirs is used up, spoiled, stolen, dropped or of no use here. Sight, hearing and balance can be taken too. You may lower their Supplies, put a Tag out of use, or add one.',
    open: 'Warn them of what they stand to lose.',
    closed: 'It is gone.',
  },
  people: {
    text: 'Have someone captured, or keep allies from working together. A barrier, a distance, a delay or being out of sight and earshot will do.',
    open: 'They are about to be parted.',
    closed: 'They are parted.',
  },
  turn: {
    text: 'On a Snag, an NPC who is present makes that same move on the Protagonists, with a major Boon. If it only tells the NPC something, they use that at once. Never turn a Brawl, nor a move that would need effects of your own invention.',
    open: 'They see the NPC begin the move.',
    closed: 'The NPC has made it, so apply the outcome.',
  },
  harm: {
    text: 'Describe what does the harm, judge its level aloud, and let each victim’s owner pick the effects. Give Protagonists fair warning. Hurt allies, bystanders and places as well, or worsen an old wound. Harm to a good name, a mind or an object is a Tag. A Brawl’s Reaction is never this one.',
    open: 'The blow is on its way.',
    closed: 'The blow lands.',
  },
  disadvantage: {
    text: 'First describe what hampers them, so that the Disadvantage has a plain cause. Then give the mark.',
    open: 'Warn that going on will bring Disadvantage.',
    closed: 'They have the Disadvantage.',
  },
  agent: {
    text: 'Have an Agent act on its Impulse, with a Reaction from the list for its type. Skim the list, take what catches your eye, and fit it to the scene.',
    open: 'The Agent begins to act.',
    closed: 'The Agent has acted.',
  },
};

export const REACTING: Topics = {
  'Making a World Reaction':
    'Pick one Reaction, tell it as an event in the story, and ask what they do. It needs no roll, and is no punishment: it can be good news. If unsure, let them succeed, and follow up on what that causes.',
  'Open and Closed Reactions':
    'An Open Reaction leaves the Protagonists room to respond, and a Closed one is past preventing. Make an Open one when they turn to you for what comes next, or when they wait or dawdle. Make either kind when a move grants a Reaction, or when nobody has stopped an earlier Open one.',
  'Reacting somewhere else':
    'React promptly, and never save Reactions up. One need have nothing to do with what earned it: it can fall on another Protagonist, another scene or an Hourglass. That moves the spotlight, and spares someone who is already hard pressed.',
};

export const AGENT_MEANINGS: Record<AgentType, string> = {
  affliction:
    'An ill that people live under, played through what it drives them to do. Each of its Reactions is the act of someone who suffers from it.',
  brutes:
    'People who act together, led or not. The Impulse and the Reactions are the group’s, and any one member may feel otherwise.',
  power:
    'One person who gets things done through others, by orders or by influence. Someone else carries out each of its Reactions.',
  freak:
    'A being, place or thing that is unlike all around it. Its Reactions confront the Protagonists with another way of seeing the world.',
  landscape:
    'A place played as a character, of any size, wild or built. Its Reactions are what the surroundings do, or bring forth.',
};
