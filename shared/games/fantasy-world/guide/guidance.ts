import type { Topics } from '../../../table/topics';

export const AGENDAS: Topics = {
  'Agenda: Play to Find Out':
    'Bring ideas to the table, but no plot, and let any of them go. Whatever happens, be curious about what follows. You are not there to entertain, to judge, or to beat the Protagonists.',
  'Agenda: Make Sense':
    'Keep places and people believable. Choose the obvious over the clever, clichés included, and surprises will come by themselves. Say what you have in mind, listen, and meet the players halfway.',
  'Agenda: Rock the Boat':
    'Keep the Protagonists’ lives eventful. Take an NPC, settle what they want, and have them go after it, in a large way or a small one. Do not reach for far-fetched twists, or snatch back a win.',
};

export const ALWAYS_SAY: Topics = {
  'Always Say: what the Principles demand':
    'The players speak for their Protagonists, and you speak for all else. As you do, follow the six Principles, which are how the Agendas get done.',
  'Always Say: what the rules demand':
    'When a rule calls for you to say something, or to put it a certain way, do so. The rules do much of the work of making a story.',
  'Always Say: what your prep demands':
    'Stand by what you have noted about places, people and events, and pass it on plainly.',
  'Always Say: what honesty demands':
    'The players know only what you tell them, so answer fully and straight, and set no traps. Give them all that their moves, rolls and resources have earned, good and bad.',
};

export const PRINCIPLES: Topics = {
  'Principle: Drape the Rules in Fiction':
    'Address the Protagonist by name, and the player only for matters outside the story. Tell a Reaction as an event with a cause in the story, without naming it, and give any mechanics afterwards. If a player asks which rule was at work, tell them.',
  'Principle: Portray Simple People':
    'Name every NPC who speaks or matters. Give each one memorable body part, and a plain desire that it suggests, and have them act on it at once. Beasts, objects and places can be played so too. Let each want something different from each Protagonist.',
  'Principle: Kill Your Darlings Mercilessly':
    'No NPC, pact or kingdom of yours is safe: whenever you think of one, think of ending it. Let the Protagonists break them, and look for a way to take an NPC out of a fight at the first harm. Break some yourself, so that others pay for what the Protagonists do.',
  'Principle: Be a Fan of the Protagonists':
    'Be eager for their next scene. Challenge them, but never take away for long what makes them who they are. Let them have what they earn, then work out who gains, who loses and who changes sides because of it.',
  'Principle: Think Offscreen Too':
    'Before a Reaction, ask what the absent NPCs have been up to, and whether it shows yet. An Hourglass can track it. When you spend a Reaction out of sight, it is usually best to let the Protagonist succeed here.',
  'Principle: Ask Honest Questions':
    'For a detail of the setting, put a narrow question to the Protagonist who would know. For a decision that you do not want, go by what the NPC would do, start an Hourglass, or let the Protagonists’ actions settle it. Ask what they think and feel, above all about their Issue and Doubt. Then use the answers, and bring them back later.',
};

export const GOLDEN_RULE: Topics = {
  'The One Golden Rule':
    'Each description has to sit well with the whole table. Anyone may object to one at any time, and a single objection is enough, with no vote. Ask just enough to learn what is wrong, and describe it another way.',
  'The One Golden Rule: its limits':
    'It changes how a thing is told, never whether it happens. It undoes no roll, Reaction or player’s choice, though anyone may ask another to choose differently. If an odd detail has a hidden reason, ask openly to be trusted on it.',
  'The One Golden Rule: safe play':
    'If someone ignores or abuses the One Golden Rule, stop and talk, and play on only if you all want to. Each person answers for their own choices, and cannot blame their character.',
};

export const TABLE_HABITS: Topics = {
  'Fluid Play: breaks and disputes':
    'Anyone may call a short break, even in a fight, to think, rest or look up a rule. If the rule stays unclear, vote and go on, with the World breaking a tie. Talk it through after the session.',
};
