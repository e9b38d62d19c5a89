import type { Game } from '../../core/game';

export const reference: Game['reference'] = {
  printed: {
    Dice: '3d6+2, d8+d6 and (d4+1)x5 are worked out as written. 4dF is Fudge dice, and d% is a d100. d66 and d666 are d6 read as digits. Words after the dice are a label: 2d6+1 Climb.',
    'Keeping and dropping':
      '4d6kh3 keeps the highest three, and 2d20kl the lowest one. 4d6dl1 drops the lowest, and 3d6dh the highest.',
    'Exploding and successes':
      'In 3d6! each 6 earns another die, and in 3d6!>=5 so does a 5. 5d10>=8 counts the dice that show 8 or more.',
    'Real dice':
      'After an equals sign, type each face or the total before modifiers: 2d6+1 = 4 5, or 2d6+1 = 9.',
    'Conflict lists':
      'A card picks one of ten entries: an Ace is 1, and a Jack, Queen or King is 10. On a split entry, spades and clubs pick the black half, and hearts and diamonds the red.',
    'Random tables':
      'Dice in a row, as in 2d4 wolves, are rolled when it is drawn. [[Weather]] draws from the list of that name. A row that is linked to a cast member brings them on stage.',
    'The spotlight':
      'A round ends when everyone in the scene has had a turn. Jumping to someone, adding, removing and reordering cost nobody theirs. A skip costs one turn.',
  },
};
