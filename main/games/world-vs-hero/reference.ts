import type { Game } from '../../core/game';

export const reference: Game['reference'] = {
  printed: {
    'A round':
      'A hero first sets the scene at one Adventure Location, which costs no marker (house). Then the two sides take turns at Action Scenes, five each. A game has eight rounds.',
    'An Action Scene':
      'Put a marker on your side of a card, and say which other cards raise it. Those take no marker and stay free (house). Impact runs Low, Moderate, High, Extreme, and stops there.',
    'The World’s card':
      'Its rank picks the entry: an Ace is 1, and a Jack, Queen or King is 10. Another card of that rank raises it a level. On a split entry, colour must match too, both to pick and to raise.',
    'A hero’s card':
      'A Suit Ability needs a card of its suit, and other cards of that suit raise it (house). A hero with no card of their suits left may take any free one (house). A Wildsuit, written X, takes any suit, but the player must justify each use.',
    'Potential and Actual Impact':
      'The cards give the Potential Impact, which picks a die. The roll gives the Actual Impact, and the scene must fit that, whether it is higher or lower. The Hero may counter the World’s last conflict with a roll that is at least as high.',
    'Four rounds':
      'Without looking, make a deck of 18 number cards and 2 face cards. Each round stands for two of the full game, so the World has its bonus in round 2 and the Hero in round 3. One or two locations will do.',
    'Several Hero Players':
      'Each runs one hero. Share the five markers evenly every round; all must be used, in any order. The rest form a pool, spent only if everyone agrees. A player whose hero is still in the story may dispute a World scene. A hero who leaves gives their markers to the pool (house).',
    'Several World Players':
      'Each location has an owner, who alone makes scenes and disputes there. The heroes must visit every location.',
  },
  screenOnly: {
    'The deck':
      'Eight rounds use 36 number cards and 4 face cards, taken without looking, and no card is dealt twice (house). With all 52, entry 10 is in most Tableaus.',
    Disputes:
      'The table decides how a dispute ends. A scene that is withdrawn is taken back whole: its marker returns, its card is free again, and its side plays once more (house).',
    'Recurring Locations':
      'A location can serve several adventures. Where its list reads Adventure Conflict Element, each adventure supplies its own entry, and the list stays as it was (house).',
    'Writing heroes and entries':
      'An ability: Climber S[3] - never slips. The suit is S, H, D, C or X.\nA creature: NAME, what it is; Physical Abilities – one, another; Metaphysical Abilities – one; how it behaves. Any other text is a hazard.',
  },
};
