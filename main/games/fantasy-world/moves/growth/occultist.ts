import {
  brings,
  choice,
  type Draft,
  free,
  marks,
  oneOf,
  pick,
  plain,
  REACTION,
  THE_WORLD_REACTS,
} from '../define';

const EMPOWERMENT = ['Empowerment points'];
const STEPS =
  'A point of Empowerment raises one of these a step. Duration: seconds, minutes, hours. Force: Temp, Serious, Deadly. Range: reach, near, far. Target: one, a Small group, a Medium group.';

const bond = (tag: string) => pick(1, [choice(tag, `The familiar is [${tag}]`, { to: 'anyone', tag })]);

const ITEM_QUESTIONS = plain({
  purpose: 'What is it for?',
  fault: 'What ails it, and what would mend it?',
  use: 'How is it meant to be used?',
  maker: 'Whose work is it?',
  owner: 'What was its last holder like?',
  emotion: 'What strong feeling clings to it?',
  lately: 'What did it last do, or undergo?',
});

export const OCCULTIST: Record<string, Draft> = {
  'Darkness Within': {
    trigger: 'You work lesser magic while already [tainted].',
    requires: ['arcana-unearthed'],
    passive: true,
    text: `As the price of a minor Boon, lesser magic can also leave you [foul], then [vile]. Each gives a point of Empowerment until it is cleansed, and makes you look worse and repel people and beasts more. Cleanse the worst first: [vile] takes 3 HU, [foul] 2 and [tainted] 1. While [foul] or [vile], acting on your Issue marks Growth only if the act was violent, and defying your Doubt marks none.\n${STEPS}`,
    tracks: EMPOWERMENT,
  },
  'Earth’s Veins': {
    trigger: 'You dowse for a place of magical power.',
    roll: 'vigilant',
    text: 'There is always a ley line to follow. Say how you search, and give the power that you expect a colour, a smell, a touch and an emotion. The World says which of those are right, and replaces the rest.',
    major: 'You know the way, and can Journey there.',
    minor: 'You can Journey there, but on vague directions.',
  },
  Familiar: {
    trigger: 'You bind a natural animal to you by magic.',
    roll: 'intense',
    grants: 'animal-companion',
    text: 'Make it as an Animal Companion. You have one familiar at a time. However the bond comes to break, the shock deals you Serious harm.',
    major: 'The bond is strong, and the familiar is [loyal].',
    minor: 'The bond is weak, and the familiar is [stubborn].',
    snag: 'The bond is flawed, and the familiar is [resentful].',
    outcomes: { major: bond('loyal'), minor: bond('stubborn'), snag: bond('resentful') },
    withoutRoll: [
      choice('broken', 'The bond breaks: take Serious harm', { blow: { on: 'self', level: 'serious' } }),
    ],
  },
  'Mark of Power': {
    trigger: 'You make a show of being a known Occultist.',
    text: 'You have Advantage to Sway. The World notes who overhears, and may come to fear, envy or hate your power.',
    outcome: brings(marks('advantage', undefined, { moves: ['sway'] })),
  },
  'Pushing Against The Universe': {
    trigger: 'You roll a Boon for lesser magic, and force it further.',
    upTo: true,
    requires: ['arcana-unearthed'],
    text: `Take more of the prices of a minor Boon, each for a point of Empowerment: up to three on a major Boon, or the two that remain on a minor one. No price is paid twice in one casting. The spell is [loud] and [flamboyant].\n${STEPS}`,
    outcome: pick(3, [
      choice('disadvantage', 'Take a Disadvantage', marks('disadvantage')),
      choice('reaction', 'Take an Open Reaction', REACTION),
      ...oneOf(
        'taint',
        choice('tainted', 'Become [tainted]', { taint: 1 }),
        { ...choice('foul', 'Become [foul]', { taint: 2 }), needs: 'darkness-within' },
        { ...choice('vile', 'Become [vile]', { taint: 3 }), needs: 'darkness-within' },
      ),
    ]),
    tracks: EMPOWERMENT,
  },
  Ritual: {
    trigger: 'You work magic beyond the limits of lesser magic.',
    upTo: true,
    text: 'Say what you want. It can always be done, in a few hours at the least, on one to four conditions that the World sets. If you draw on a great source of magic, waive whichever one you like.',
    outcome: pick(
      4,
      plain({
        time: 'It needs days, weeks or months',
        first: 'Something must be found, made or studied',
        help: 'Someone must help',
        lesser: 'The result is partial and undependable',
        risk: 'Something is put at risk',
        place: 'The site needs something added',
        disenchant: 'Something must lose its magic',
        riches: 'It costs more than you own',
      }),
    ),
    tracks: ['Rituals and conditions'],
  },
  Sacrifice: {
    trigger: 'You wound yourself on purpose, as the Somatic Component of lesser magic.',
    upTo: true,
    requires: ['arcana-unearthed'],
    text: `With Temp harm or less, each point of Empowerment costs 3 XP or 1 HP. Every Serious effect gives three points. A Deadly effect takes duration, force, range and target all to their highest.\n${STEPS}`,
    outcome: pick(1, [
      free(choice('xp', 'One point, for 3 XP', { xp: -3 })),
      free(choice('hp', 'One point, for 1 HP', { hp: -1 })),
      free(choice('serious', 'Three points, for a Serious effect', { wound: true })),
      choice('deadly', 'All at their highest: mark a Deadly effect on the sheet'),
    ]),
    tracks: EMPOWERMENT,
  },
  Talismonger: {
    trigger: 'You work lesser magic as you complete an item that is all your own work.',
    requires: ['arcana-unearthed'],
    text: 'Roll Arcana Unearthed. The spell waits inside the item, until whoever holds it chooses to let it out and aims it. That leaves the item broken, with no magic in it.',
    tracks: ['Talismans'],
  },
  Tinkerer: {
    trigger: 'You examine a strange object, to learn what it does.',
    roll: 'knowing',
    text: 'Say how you handle it, and with what. The World’s answers are true.',
    major: 'Ask three questions.',
    minor: 'Ask two questions.',
    snag: `Ask one question. ${THE_WORLD_REACTS}`,
    outcomes: {
      major: pick(3, ITEM_QUESTIONS),
      minor: pick(2, ITEM_QUESTIONS),
      snag: pick(1, ITEM_QUESTIONS, REACTION),
    },
  },
};
