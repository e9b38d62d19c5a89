import type { Topics } from '../../../table/topics';

/** In the order of play. A Fellowship uses only one of the two first scenes. */
export const FIRST_SESSION: Topics = {
  'First session: the steps':
    'Most of the evening goes to setting up the campaign. Gather the play aids, have The Talk, build the world, make the Fellowship, make the Protagonists, and play the first scene, in that order.',
  'First session: play aids':
    'Each player needs their Class’s moves and a sheet, and the common moves should be in view. The World needs its Reactions, Agents and Agents map. Add three six-sided dice, and paper for notes.',
  'First session: The Talk':
    'Leave dice and moves for later. Tell the table that this is dramatic fantasy, where ties to others matter and choices have consequences. Explain the One Golden Rule, and invite them to call breaks. The story follows one Fellowship, violence is costly and slow to heal, and the Protagonists drive events. Nobody has a plot: you all play to find out.',
  'First session: building the world':
    'Four things always hold: magic is real, gods are silent, cities are rare and travel is perilous. Agree briefly on how common magic and monsters are, what society is like, and the tone. Leave the rest to play.',
  'First session: making the Fellowship':
    'Do this before anyone picks a Class. Agree on an archetype: Shields guard a home, Knives work outside its law, Hearts travel on a quest, and Coins travel for pay. Answer its questions together, thinking of each Protagonist only as a person, and note the answers.',
  'First session: choosing Classes':
    'Present the ten Classes by their two Starting moves. Each player takes a different one, and makes the choices that those moves call for. Ask about whatever intrigues you, note the answers, and move on when interest flags.',
  'First session: Blood and Kin':
    'Blood is a Tag for a Protagonist’s body and ancestry, and Kin a Tag for their culture. The player invents both, and adds to them in play. A Blood may look like anything, but has a human’s shape, size, needs and abilities, unless everyone agrees otherwise.',
  'First session: Issue and Doubt':
    'The Issue is what a Protagonist longs to change, in themselves or around them. The Doubt is the inner worry or reluctance that stops them, never an outside obstacle. Write each in a few words, and have the others check that it is clear, interesting and suited to the Fellowship. Both can be left blank for now, though Growth will be slower.',
  'First session: final details':
    'Each player picks a name, and describes eyes, hair and skin without naming a colour. Place −1, 0, +1 and +2 on the Stats, with 1 HP and Enough Supplies. Note a melee weapon, any ranged weapon, armour or shield, and anything special. Supplies cover ammunition and ordinary kit. Then each introduces their name, look, Issue, Doubt and Class.',
  'First scene: a wandering Fellowship':
    'For Hearts and Coins, the players make three choices: settled land or the wilds, indoors or out, and bodily danger or social strain. From those and the Fellowship’s goal, open with the Protagonists already in trouble. Describe the place and who is there, and ask what they do. How it came about can wait, or be as they say.',
  'First scene: a local Fellowship':
    'For Shields and Knives, ask each Protagonist how they make a living, how they pass their free hours, which place they like best, and whose company they keep. Listen for what could be upset. Open quietly on an ordinary day, with some or all of them, and bring in a problem that belongs there.',
  'First session: playing on':
    'Have everyone watch for descriptions that trigger a move. Note a name and a simple aim for each NPC. Put each place on a map, with up to three adjectives, and begin the Agents map. Close with End of Session.',
  'After the first session: Essential Agents':
    'Make a Landscape of where the Protagonists are, and an Affliction of each population there. Make Brutes, Freaks or Powers of the few people who bear on their lives just now. For each Protagonist, find an Agent that touches their Issue or Doubt. Write only what the next session is likely to need.',
};

export const BETWEEN_SESSIONS: Topics = {
  'Prep between sessions':
    'Plan no story and no encounters. Go over the Agents map: who has come nearer, drawn off, died or changed? Update Hourglasses and Fate questions, and add Agents for what became important in play. Keep them simple, and have them act as soon as they can.',
};
