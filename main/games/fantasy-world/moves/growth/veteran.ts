import {
  brings,
  choice,
  type Draft,
  free,
  marks,
  onceASession,
  oneOf,
  pick,
  plain,
  REACTION,
  THE_WORLD_REACTS,
} from '../define';

const SPARED = plain({
  slow: 'It is not [slow]',
  messy: 'It is not [messy]',
  noisy: 'It is not [noisy]',
  broken: 'The obstacle is not [broken]',
});

export const VETERAN: Record<string, Draft> = {
  'Arcane Heirloom': {
    trigger: 'You bring a dilemma to your weapon, and ask its advice.',
    requires: ['this-is-my-weapon'],
    roll: 'knowing',
    text: 'Say whose voice replies, and how it reaches you.',
    major: 'The World gives you a helpful sign or vision, and explains it. Following it gives Advantage.',
    minor: 'The World gives you a helpful sign or vision, unexplained.',
    snag: 'The voice says that the real trouble is you. The World names the failing, fairly or not, and you add it as a Tag.',
    outcomes: {
      major: brings(marks('advantage', undefined, { when: 'following the weapon’s advice' })),
      snag: {},
    },
  },
  'Brace for Impact': {
    trigger: 'You catch a blow on your armour, shield or weapon.',
    text: 'An item takes the harm for you, and you take none. Tag it [battered], for all to see, and the next time [broken], which makes it useless.',
    outcome: pick(1, plain({ battered: 'The item is [battered]', broken: 'It was, and now is [broken]' })),
  },
  Brutal: {
    trigger: 'You are more violent than there was any need to be, in deed or in word.',
    upTo: true,
    text: 'All who see it, Protagonists too, think you a brute, and you feel it even if they say nothing. Once a session, either justify it to the World for 1 XP, or admit why you really did it and mark Growth.',
    outcome: pick(
      1,
      oneOf(
        'answer',
        choice('justify', 'Justify it: gain 1 XP', { xp: 1 }),
        choice('admit', 'Admit it: mark Growth', { growth: 1 }),
      ).map(onceASession),
      { tag: 'is a brute' },
    ),
  },
  Bulwark: {
    trigger: 'You could act before a blow lands, but stand firm and take it.',
    upTo: true,
    text: 'Mark none of its Temp effects. Also, whenever you are given a Healing Unit, you may spend HP for more.',
    outcome: pick(1, [
      choice('stand', 'Take it, with no Temp effects', { blow: { on: 'self', ignoreTemp: true } }),
      free(choice('spend', 'As you are healed: spend 1 HP', { hp: -1 })),
      free(choice('mend', 'Apply a Healing Unit that HP bought', { healing: 1 })),
    ]),
  },
  'Fighting Style': {
    trigger: 'You Brawl, and describe it in a style that you trained in.',
    passive: true,
    repeatable: true,
    text: 'Name and describe one style each time that you take this move. Brawl offers the four styles: use one that you trained in, or plain Daring.\nVigilant: you fight as a Small group, and deal Little harm.\nIntense: you mark no Temp effects, and deal Little harm.\nKnowing: one more option, to seize, protect, break in or force a position.\nNo Stat: you fight as a Small group and deal Terrible harm, but cannot take Little harm.\nLittle and Terrible from any other source stack with these.',
    tracks: ['Fighting Style'],
  },
  'Old Scars': {
    trigger: 'You let someone see a scar of yours, of the body or the heart.',
    aimed: true,
    text: 'Tell them truly where it came from, and why it makes you proud or ashamed. They answer with a like story of their own, and this is a Bond scene.',
    outcome: pick(1, [choice('shared', 'You trade stories', { bond: true }, { to: 'target', bond: true })]),
  },
  'Riddle of Steel': {
    trigger: 'You must choose whether to be brave or safe.',
    text: 'Say where you see the courage in one course, and the shame in the other. Whichever you take, gain its Tag and 1 XP.',
    outcome: pick(
      1,
      ['brave', 'craven'].map((tag) => choice(tag, `Be [${tag}]`, { tag })),
      { xp: 1 },
    ),
  },
  Smash: {
    trigger: 'You wreck or force a lifeless obstacle by main strength.',
    roll: 'daring',
    text: 'It always works. It is [slow], [messy] and [noisy], and leaves the obstacle [broken] for good, but for the Tags that the roll lets you drop.',
    major: 'Drop three of the four Tags.',
    minor: 'Drop two of the four Tags.',
    snag: `Drop one of the four Tags. ${THE_WORLD_REACTS}`,
    outcomes: { major: pick(3, SPARED), minor: pick(2, SPARED), snag: pick(1, SPARED, REACTION) },
  },
  Tactician: {
    trigger: 'You Look Around in the thick of a fight.',
    passive: true,
    text: 'Either ask one more question, or tell the World of a slight weakness or opening that you spot.',
    adds: {
      to: 'look-around',
      options: [
        { id: 'tactics-question', text: 'In a fight: one more question', set: 'tactician', picks: 1 },
        { id: 'tactics-opening', text: 'In a fight: describe an opening', set: 'tactician' },
      ],
    },
  },
};
