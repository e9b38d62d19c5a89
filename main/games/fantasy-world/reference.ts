import { REACTION_NAMES } from '#shared/games/fantasy-world/terms';
import type { Game } from '../../core/game';

export const reference: Game['reference'] = {
  printed: {
    Moves:
      'A move happens when the fiction fits its trigger, and the player may take the words back. The specific beats the generic. Roll 2d6 + Stat: 10+ is a major Boon, 7–9 a minor Boon, 6 or less a Snag, which pays XP and brings a Reaction. Nothing modifies for difficulty, and the World never rolls.',
    'Advantage and Disadvantage':
      'Add a third die, and drop the lowest or the highest. Marks cancel one for one, and a roll spends them, unless they are conditional, last several rolls or are ongoing. They come only from a move, a Reaction, a Tag used or defied, or XP. An NPC with Advantage succeeds, and with Disadvantage fails.',
    'Common moves': [
      'Brawl + Daring: trade harm. 10+ two options, 7–9 one, Snag one and a Reaction. Deal Terrible, take Little, impress, seize, protect, break in, force a position.',
      'Take a Risk + Daring: 10+ done, and give Advantage. 7–9 done, for a Disadvantage or a Reaction.',
      'Sway + Intense: 10+ a yes. 7–9 learn their price.',
      'Threaten + Intense: 10+ they yield or call the bluff. 7–9 they take harm, and respond.',
      'Look Around, Read Someone + Vigilant: 10+ ask two, otherwise one. Advantage to act on the answers.',
      'Recall Lore + Knowing: 10+ detail, 7–9 a clue.',
      'Restock + Intense: 7+ raises Supplies. In the wilds, roll Knowing.',
      'Journey + Knowing: 7–9 a Disadvantage. A Snag costs Supplies or a Serious box, and no Reaction.',
      'Intervene: give Advantage or Disadvantage, and be [exposed].',
    ],
    'World Reactions': [
      `${Object.values(REACTION_NAMES).join(' · ')}.`,
      'Make one, then ask what they do. It is Open when they look to you, and may be Closed when a move grants it or an Open one goes unchecked.',
    ],
    Spotlight: [
      'Together: talk freely.',
      'Apart: cut once a move resolves.',
      'Hectic: all declare, with no dice; resolve in your order; assess; repeat. NPCs declaring first raises the pressure.',
    ],
    Harm: [
      'Judge it from the fiction as none, Temp, Serious or Deadly. Terrible is a level up and Little a level down. Each HP spent lowers it one. The victim marks an empty, fitting box of that level and of each below; an effect with no such box moves up.',
      'Temp: a mess, drops something, footing lost, held, out cold.',
      'Serious: gash, hampered by pain, limb useless, eye or ear ruined.',
      'Deadly: dies in days, in hours, in seconds.',
    ],
    Groups: [
      'Individual < Small (to 10–20) < Medium (to 30–40) < Large. Judge harm against one member. One size apart, the smaller has Disadvantage and deals Little, and the bigger has Advantage and deals Terrible. Two apart, the bigger wins an open clash with no roll. A leader acts at the group’s size, and shares its harm.',
      'Temp: champions rally, ranks close, an opening, many hurt, will fades.',
      'Serious: tide turns, lull, heavy casualties, retreat or new plan.',
      'Deadly: leaders desert, violent rout, listless rout.',
    ],
    'Long Rest':
      'Each picks a Utility: Supplies for 1 HU or 1 HP, +1 Watch, or a useful task. More cost XP. A box takes one HU a rest. Bond scenes are free. Then one roll + Watch. Temp harm clears when the situation ends.',
    'End of Session': [
      'Issue: resolved 3 marks, abandoned or acted on 1.',
      'Doubt: mastered 3, abandoned 1, followed 1, defied 1.',
      'XP: 1 each for a memorable moment, a Bond scene, and news of Blood or Kin. Buy up to two marks with XP, then one option.',
    ],
    'Growth options and Closures': [
      'Three times, a Stat +1, to +3 at most. Three times, a Growth move of your Class. Twice, one of any Class. Twice, +1 Hardiness.',
      'Closures open after the fifth option, and by the twelfth nothing else is left. Change the World plays on. Seize Your Destiny makes a powerful NPC. Enter the Legend leaves play. Pass On The Torch makes an NPC, and an heir with one option. A retired Protagonist changes greatly only with their player’s consent.',
    ],
  },
  screenOnly: {
    'Tags, gear and Supplies': [
      'A Tag is a detail worth remembering, and anyone may propose adding or dropping one. Gear has Tags and no numbers. Ranges run hand, close, reach (together, Here), near (a shout) and far (sight).',
      'Supplies run Plenty, Enough, Few, Run Out. Ordinary use is free: only moves and Reactions change the level, and a costly purchase is announced first. A consumable has a level of its own.',
    ],
    'Judging harm':
      'Ask one question: all told, is it Temp, Serious or Deadly? The same blow differs by who strikes, who is struck and how, and may do nothing at all. Judge each victim apart. Untreated harm can worsen through Reactions, and long downtime earns what Healing Units you award.',
    'Agents and Hourglasses':
      'An Agent has a type, a subtype with its Impulse, a cast, connections and Fate questions. Its Hourglass has six steps: jump to one whose note has happened, or move on a step as a Reaction, and its note happens. Between sessions, move Agents on the map: Here, Closer, Farther or Whispered.',
    'Calling a move':
      'Never order a roll. Ask whether what was described is a move, and have the player say how they do it. Whatever fits a trigger is that move, meant or not, but the player may describe something else. If the table is in doubt, you decide. If no move fits, say what happens.',
    'Difficulty and fictional positioning':
      'What someone can try depends on what the table agrees makes sense, and not on which moves they have. Make a thing hard by saying what stands in the way: it may need another move first, cost time or danger, or be out of reach. Show the signs of that plainly. A hard spot is no cause for Disadvantage, unless you have a Reaction to make.',
  },
};
