import type { Game } from '../../core/game';

export const reference: Game['reference'] = {
  printed: {
    'A toss':
      'The Storyteller names a pool, any boons and banes, and a difficulty that may stay hidden. Sum the pool and note its 1s, add boon dice, and take off bane dice. Reach the difficulty to win. Pillars and skills run from level 0 to 5.',
    'A clash': 'Both toss, and the higher total wins. The gap between the two is the margin.',
    'A turn':
      'Whichever side began the conflict declares everything first, and the other side answers. Only then does anyone toss, lane by lane:\n1. Close clashes that are ongoing\n2. Ranged actions\n3. Close clashes that are new\n4. All else',
    'Several commitments':
      'Anyone may commit to several things that can be done together. Each one tossed for beyond the first costs the dice a level; one that needs no toss is free. What hangs on another’s outcome waits for a later turn.',
    Defending:
      'A Resist Toss is passive, and costs no commitment. An active defence is a commitment. Winning with either hurts nobody. When both sides attack, the winner deals the damage.',
    Stress:
      'Mental damage is stress, point for point of the margin. Whatever does not fit counts as the margin of one wound.',
    'Wounds and death':
      'Physical damage is one wound: minor, major or critical, by the margin. With no room left at that severity it moves up, and up again if need be. Beyond critical is instant death.',
    Recovery:
      'The console applies no rule for healing. Clear stress and wounds on the sheet, as your table plays it.',
  },
  screenOnly: {
    'Quick NPCs and groups':
      'These are conveniences of the console, not rules of the game. A quick die stands in for every pillar and skill that is not written. A group shares its dice, and each member has a row of stress and wounds.',
  },
};
