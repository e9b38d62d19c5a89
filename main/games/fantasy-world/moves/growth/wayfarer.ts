import { choice, type Draft, free, marks, pick, REACTION } from '../define';

const PRESENCE = { moves: ['sway', 'threaten'] };
const DRAWBACKS = [
  choice('time', 'It is slow: an Open Reaction', REACTION),
  choice('damage', 'Something else is damaged'),
  choice('attention', 'The wrong people notice'),
];

export const WAYFARER: Record<string, Draft> = {
  'Claw and Dagger': {
    trigger: 'You fight hand to hand as an animal would.',
    passive: true,
    text: 'Name the animal, and what the tactic does for it. Your next Brawl has one more option.',
    adds: { to: 'brawl', options: [{ id: 'claw', text: 'Like an animal: one more option', picks: 1 }] },
  },
  Feral: {
    trigger: 'You deal with people as an animal deals with its own kind.',
    text: 'Name the animal, and what the behaviour means to it. Then choose whether it jars or comes off smoothly.',
    outcome: pick(1, [
      choice(
        'jarring',
        'It jars: be [beastly], with Advantage to Sway and Threaten',
        { tag: 'beastly' },
        marks('advantage', undefined, PRESENCE),
      ),
      choice('smooth', 'It is smooth: be [mysterious], and gain 1 XP', { tag: 'mysterious' }, { xp: 1 }),
    ]),
  },
  'Gods of the Wilds': {
    trigger: 'You can tell where the Ancient Ones of the wilderness are, or have been.',
    passive: true,
    grants: 'signs-and-portents',
    text: 'You have Signs and Portents, as a Priest does. Each omen may have a new concept and symbol, so long as they belong to the natural world.',
  },
  'Hidden Predator': {
    trigger: 'You go to ground.',
    upTo: true,
    text: 'Say how you mask your look, scent, sound and trail, and the World notes it. A few minutes and 1 Supply keep you [in cover] throughout one kind of surroundings. Nobody sees you while you are [in cover] and [very slow], though what you left unmasked may put hunters on their guard. In cover or close to it, going unseen costs 1 XP if [slow], or 2 XP if [fast]. Once seen, a brief distraction and 1 XP shake them off for a moment.',
    outcome: pick(1, [
      choice('camouflage', 'Stay [in cover]: 1 Supply', { supplies: -1 }, { tag: 'in cover' }),
      free(choice('slow', 'Move [slow] unseen: 1 XP', { xp: -1 })),
      free(choice('fast', 'Move [fast] unseen: 2 XP', { xp: -2 })),
      free(choice('lose', 'Shake them off: 1 XP', { xp: -1 })),
    ]),
  },
  'Raptor Shot': {
    trigger: 'You try a shot that calls for great marksmanship.',
    clash: true,
    roll: 'daring',
    aimed: true,
    text: 'You never miss, but there are three drawbacks: it is slow and brings an Open Reaction, it damages something else, and the wrong people notice.',
    major: 'You hit. Pick the one drawback that you suffer.',
    minor: 'You hit. Pick the two drawbacks that you suffer.',
    snag: 'You hit, with all three drawbacks. The World makes an Open Reaction.',
    outcomes: { major: pick(1, DRAWBACKS), minor: pick(2, DRAWBACKS) },
  },
  Survivalist: {
    trigger: 'You live off the land, wherever you are.',
    text: 'A Long Rest has +1 Watch, and vague directions bring no Disadvantage. You Restock with Advantage whenever you roll Knowing, as you also may in settled places by scavenging. For 3 XP, a Journey is [faster], [safer] or [unnoticed].',
    outcome: pick(
      1,
      ['faster', 'safer', 'unnoticed'].map((tag) => choice(tag, `The Journey is [${tag}]: 3 XP`, { xp: -3 })),
    ),
    adds: {
      to: 'restock',
      options: [
        { id: 'forage', text: 'Survivalist: forage or scavenge', roll: 'knowing', edge: 'advantage' },
      ],
    },
  },
  'Through Thick and Thin': {
    trigger: 'You tell of hard times that you came through with your companion.',
    requires: ['animal-companion'],
    text: 'Say what you feel as you remember. Shame earns 1 XP. Pride or cheer gives Advantage to Sway or Threaten those who listen.',
    outcome: pick(1, [
      choice('ashamed', 'Shame: gain 1 XP', { xp: 1 }),
      choice(
        'proud',
        'Pride or cheer: Advantage',
        marks('advantage', undefined, { ...PRESENCE, when: 'against those who listened' }),
      ),
    ]),
  },
  Trapper: {
    trigger: 'You rig a simple trap.',
    text: 'Outline it, and what it does when sprung. The World says what it is made of, and whether making, hiding and setting it takes minutes, hours or a day. Anything grander is not this move.',
    outcome: pick(1, [
      choice('natural', 'Makeshift or natural materials: 1 Supply', { supplies: -1 }),
      choice('common', 'Common worked materials: 2 Supplies', { supplies: -1 }, { supplies: -1 }),
      choice('uncommon', 'Unusual materials, which you must already have'),
    ]),
  },
  'Wild Empathy': {
    trigger: 'You reach an understanding with a natural animal.',
    text: 'Each of you grasps what the other means to do, and you grasp what it needs, though there are no words. For 1 XP, it follows a complicated idea that its kind never could.',
    outcome: pick(1, [
      choice('simple', 'A simple meaning'),
      choice('complex', 'A complicated idea: 1 XP', { xp: -1 }),
    ]),
  },
};
