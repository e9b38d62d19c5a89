import { XP_REASONS } from '#shared/games/carrington/terms';
import type { Game } from '../../core/game';

/** Numbers that a GM can edit stay in the tables, so that these sentences hold in every campaign. */
export const reference: Game['reference'] = {
  printed: {
    'The ladder':
      'Terrible −2, Poor −1, Fair 0, Good +1, Great +2, Superb +3, Spectacular +4, Legendary +5. The names are the game’s; the numbers are derived.',
    Rolling:
      'Only players roll. Add the dice to an Ability, and (a house default) take off the difficulty or the Threat’s rank. 0 is a Fair success, and more climbs the ladder. Below 0 the other side succeeds by that much: −2 is a Great defeat.\nResults stop at Spectacular. Legendary needs the highest dice and an Ability of Fair or better; Terrible, the lowest dice and Fair or worse.',
    'Popcorn Initiative':
      'The GM picks who starts. Every character and Threat acts once in a turn, then names the next from those still waiting. The last names who opens the following turn.',
    'Goals and Threats':
      'Each has Stress, and falls to one more than it has: that Condition achieves the goal or takes the Threat out. Add goals at any time. Progress stays when a character turns to something else. Expect at least one Threat for each player.',
    'Taking Action':
      'A success puts Stress on the goal or Threat. A failure gains nothing and costs nothing, but tell what happens.',
    'Being Attacked':
      'A roll of its own, often with another Ability. A defeat costs Stress. Stress past the last box is a Condition, worded to suit the attack, and it likely means Taken Out. An attack on a thing, such as a ship, marks the thing’s track; a character rolls for it.',
    Helping:
      'Two characters try the same thing. Both roll, and the better result counts. If a defence still fails, both are hurt. Helping with an action is the helper’s turn (a house default).',
    'Aspects and Chapters':
      'A Heroic Archetype, an Eldritch Mystery, a Tragic Flaw and two Supporting aspects each improve a limited number of rolls, once the dice are seen. Sacrifice, Concession and Manifestation are used once a Chapter; see the game for what they do.',
    Monsters:
      'Beat a Monster’s Stress twice: first on its shield, then on the creature. With the shield gone it may flee, and have the shield back in a later session, a limited number of times. Find what would make it stand and fight.',
  },
  screenOnly: {
    'XP and Advances': `As a session ends, each character earns 1 XP for each of these. ${XP_REASONS.map((one) => one.join(': ')).join(' ')}\nAn absent character gets the least that was awarded. XP buys one Advance a session at most. Poor has one Advance to buy, Fair two, and so on; we take the last of them to raise the Ability Rank. To advance past Spectacular is to Retire.`,
    'Dread and Manifestations':
      'Dread rises as each session ends, and each Eldritch Rank leaves less room for it. Our house default is that full Dread brings a Manifestation, which clears it and raises the Eldritch Rank.\nOnce the Eldritch Rank has caught up with the Ability Rank, the next Manifestation ends the character’s story: in Apotheosis if both are Spectacular, and otherwise as a Monster.',
    'Eldritch Powers':
      'A Power gives either one Legendary success, or a bonus to every roll that it suits for a scene. Uses are few; their number and the bonus are house defaults. No Power removes an Eldritch character from play at a stroke.',
  },
};
