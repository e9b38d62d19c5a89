import type { Game } from '../../core/game';

export const reference: Game['reference'] = [
  {
    title: 'A toss',
    text: 'The Storyteller names a pool, any boons and banes, and a difficulty that may stay hidden. Sum the pool and note its 1s, add boon dice, and take off bane dice. Reach the difficulty to win. Pillars and skills run from level 0 to 5.',
  },
  {
    title: 'A clash',
    text: 'Both toss, and the higher total wins. The gap between the two is the margin.',
  },
  {
    title: 'A turn',
    text: 'Whichever side began the conflict declares everything first, and the other side answers. Only then does anyone toss, lane by lane:\n1. Close clashes that are ongoing\n2. Ranged actions\n3. Close clashes that are new\n4. All else',
  },
  {
    title: 'Several commitments',
    text: 'Anyone may commit to several things that can be done together. Each one tossed for beyond the first costs the dice a level; one that needs no toss is free. What hangs on another’s outcome waits for a later turn.',
  },
  {
    title: 'Defending',
    text: 'A Resist Toss is passive, and costs no commitment. An active defence is a commitment. Winning with either hurts nobody. When both sides attack, the winner deals the damage.',
  },
  {
    title: 'Stress',
    text: 'Mental damage is stress, point for point of the margin. Whatever does not fit counts as the margin of one wound.',
  },
  {
    title: 'Wounds and death',
    text: 'Physical damage is one wound: minor, major or critical, by the margin. With no room left at that severity it moves up, and up again if need be. Beyond critical is instant death.',
  },
  {
    title: 'Recovery',
    text: 'The console applies no rule for healing. Clear stress and wounds on the sheet, as your table plays it.',
  },
  {
    title: 'Quick NPCs and groups',
    text: 'These are conveniences of the console, not rules of the game. A quick die stands in for every pillar and skill that is not written. A group shares its dice, and each member has a row of stress and wounds.',
    screenOnly: true,
  },
];
