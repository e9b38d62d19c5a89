import type { Game } from '../../core/game';

export const reference: Game['reference'] = {
  printed: {
    Checks:
      'Degree of Success is dice + skill + circumstances − Difficulty, and 0 succeeds. An ordinary person makes Difficulty 10 about half the time. Where several skills are needed, each must succeed. Encumbrance costs the action’s fraction of it.',
    'Difficulty from measures':
      'Twice as hard is +10, and half as hard −10. Harder by 7% is +1, 15% +2, 23% +3, 32% +4, 41% +5, 52% +6, 62% +7, 74% +8, 87% +9. Less than 7% is nothing.',
    'Hurrying and taking care':
      'AP spent against the base: an eighth −70, a quarter −30, half −10, three quarters −3, twice +5, 3 times +7, 4 times +8, 8 times +9. It goes no further either way.',
    'Group checks':
      'All must succeed, or one must, or they combine: whoever has the highest modifier rolls once, and each doubling of equal helpers adds 12.',
    'Turns and AP':
      '2 AP are a second, and no action costs less than 1. What a turn leaves unspent is reserved for Dodge, Block and Move. An action that outruns the AP goes on into the next turn, with the creature Focusing.',
    'Deferred Actions':
      'Set AP aside and choose a Facing, to be Lined Up and Focusing. A Held Action names its action, target and trigger. Overwatch takes any target in that half of the field. Damage or other spending ends Lined Up, and may lose the action. Damage while Focusing calls for Mettle.',
    'Attention and Flanked':
      'A creature defends only against those it watches, at −1 for each after the first. Attackers 90° apart cost it −1 more, and another for each 45°, to −6.',
    'Subdue and Escape':
      'Subdue is Unarmed against Dodge or Parry, and Escape the reverse. Subdued (X) takes X off physical actions, and the creature drags its subduer when it moves.',
    'Wind, Stamina and Blood':
      'Wind or Stamina lost past empty comes off Blood. A creature is unconscious with no Wind, no Stamina or under half its Blood, and dead with none.',
    Weapons:
      'EWD is the weapon’s ID; EWH and EWP are the weapon skill plus its IH or IP. Each then moves with Brawn less the weapon’s BR.',
  },
  screenOnly: {
    'Attacks and damage':
      'The draft has no rule for these, so this one is ours. The defence roll is the attack’s Difficulty, unless an undefended target would be harder. Past a weapon’s easy range, distance adds to it as any measure does. The suggested damage doubles with the margin and the EWD, and the GM may change its amount and its pool.',
    'Mettle and Focus':
      'Damage, or any other disturbance, calls for a Mettle check from a creature that is Focusing. More damage makes it harder, and so does a harder action: a bow shot is spoiled more easily than a sword swing. A failure does not end the action, but its margin comes off the roll.',
    'Size, Fitness and speed':
      'Size sets a creature’s Blood, and Fitness its Wind and Stamina. A walk, a jog or a run covers ground by the AP spent, faster with Movement and slower with wounds, conditions and load. Going backwards takes twice the AP. A Subdued creature takes its penalty first, and then keeps only a share of that speed, by how large its subduer is.',
    'Prone and Moving':
      'Prone hampers movement. A shot at a Prone target takes that same penalty or its arcing penalty, whichever is worse. Any move makes a creature Moving for a round, which matters to an archer when it does not dodge.',
    'Rest: the percent scheme':
      'A breather of a minute brings back a share of Wind, and a short rest of ten minutes a share of Stamina. A short rest is ten breathers too. With both full, and with sleep, food and water, a long rest of eight hours moves Blood by a Hardiness roll. Wounds count against the roll and tending for it, and a failure costs Blood.',
    'Rest: the transfer scheme':
      'Ten minutes refill Wind out of Stamina, and an hour refills Stamina out of Blood. Eight hours with sleep, food and water bring back a share of Blood.',
    'Air, sleep, food and water':
      'With no air a creature loses Wind for as long as it lasts, and then Blood. Each day without sleep, food or water costs Blood.',
    'Facing and Stealth':
      'A creature faces North, South, East, West, Up or Down. It is easier to sneak up on from behind.',
  },
};
