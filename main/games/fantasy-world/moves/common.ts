import type { Effect, Move, MoveOption } from '#shared/games/fantasy-world/moves';
import {
  brings,
  choice,
  define,
  marks,
  pick,
  plain,
  REACTION,
  THE_WORLD_REACTS,
  twoOneOne,
  winning,
} from './define';

export const SCENE_QUESTIONS = plain({
  way: 'The best way in, out or past?',
  threat: 'Who is weakest, or most dangerous?',
  control: 'Who is in charge?',
  events: 'What just happened, or is about to?',
  useful: 'What is of use or worth?',
  false: 'What is other than it looks?',
  focus: 'What deserves attention?',
});

const PERSON_QUESTIONS = plain({
  truth: 'Are they being honest?',
  feeling: 'What do they feel, deep down?',
  intent: 'What are they planning?',
  wish: 'What do they want from me?',
  lever: 'What would make them do it?',
});

const BRAWL = [
  ...plain({ terrible: 'Deal Terrible harm', little: 'Take Little harm' }),
  ...Object.entries({ impressed: 'Impress', dismayed: 'Dismay', frightened: 'Frighten' }).map(
    ([tag, text]) => ({ ...choice(tag, text, { to: 'target', tag }), set: 'tag' }),
  ),
  winning(choice('seize', 'Seize or keep'), 'Wins the prize'),
  winning(choice('protect', 'Protect'), 'Holds off the attack'),
  winning(choice('break-in', 'Break in'), 'Breaks through'),
  winning(choice('force', 'Force a position'), 'Gains ground'),
];

const style = (id: string, text: string, rest: Partial<MoveOption>): MoveOption => ({
  id,
  text: `Style: ${text}`,
  set: 'style',
  needs: 'fighting-style',
  ...rest,
});

const HURT: Effect = { harm: true };
const VICTIM = [
  winning(choice('flee', 'Harmed, they flee', HURT), 'Forces a flight'),
  choice('placate', 'Harmed, they placate', HURT),
  choice('cover', 'Harmed, they take cover', HURT),
  choice('stall', 'Harmed, they stall', HURT),
];

const AGREE = choice('agree', 'They agree, for the XP', { to: 'target', xp: 1 });
const REFUSE = choice(
  'refuse',
  'They refuse, at ongoing Disadvantage',
  marks('disadvantage', 'target', { rolls: null, untilRest: true }),
);

const LOSSES = ['hope', 'innocence', 'fear', 'joy', 'rage', 'purpose', 'confidence', 'identity'].map((loss) =>
  choice(loss, `[lost ${loss}]`, { tag: `lost ${loss}` }),
);

const study = (name: string, trigger: string, questions: typeof SCENE_QUESTIONS, aimed?: true) =>
  define(name, {
    trigger,
    aimed,
    roll: 'vigilant',
    text: 'Whatever is obvious is told first, for free. Acting on the answers gives Advantage.',
    major: 'Ask two questions.',
    minor: 'Ask one question.',
    snag: `Ask one question. ${THE_WORLD_REACTS}`,
    outcomes: twoOneOne(questions, marks('advantage', undefined, { when: 'acting on the answers' })),
  });

export const COMMON_MOVES: Move[] = [
  define('Brawl', {
    trigger: 'You try to hurt someone who is trying to hurt you.',
    roll: 'daring',
    aimed: true,
    clash: true,
    text: 'Both sides take harm as established. Two Protagonists each roll, then trade harm once, and options that conflict cancel out. A shot is a Brawl only if they shoot back.',
    major: 'Trade harm, with two options.',
    minor: 'Trade harm, with one option.',
    snag: 'Trade harm, with one option. The World reacts, but not with harm or by turning the move back.',
    options: [
      style('vigilant', 'Vigilant', { roll: 'vigilant', size: 'small', deals: 'little' }),
      style('intense', 'Intense', { roll: 'intense', deals: 'little', ignoreTemp: true }),
      style('knowing', 'Knowing', { roll: 'knowing', picks: 1 }),
      style('reckless', 'no Stat', { roll: 'plain', size: 'small', deals: 'terrible', bars: 'little' }),
    ],
    outcomes: twoOneOne(BRAWL, HURT),
  }),
  define('Take a Risk', {
    trigger: 'You act in haste, against the odds or in danger, and no other move fits.',
    roll: 'daring',
    aimed: true,
    clash: true,
    text: 'First say what you most fear if it goes wrong.',
    major: 'It is done, and someone of your choice gains Advantage.',
    minor: 'It is done, at a price.',
    outcomes: {
      major: pick(1, [choice('advantage', 'Give an Advantage', marks('advantage', 'anyone'))]),
      minor: pick(1, [
        choice('disadvantage', 'Take a Disadvantage', marks('disadvantage')),
        choice('reaction', 'Let the World react', REACTION),
      ]),
    },
  }),
  define('Sway', {
    trigger: 'You work on someone reluctant, to have them do as you wish.',
    roll: 'intense',
    aimed: true,
    text: 'There is no roll if they simply agree, or if nothing could persuade them. A Protagonist keeps their say: you offer 1 XP for a yes, or ongoing Disadvantage for a no, or on a major Boon both.',
    major: 'They say yes.',
    minor: 'You learn their price. Leaving it unpaid brings an Open Reaction.',
    outcomes: {
      minor: pick(1, [choice('paid', 'The price is paid'), choice('unpaid', 'It goes unpaid', REACTION)]),
    },
    againstPc: {
      major: 'Both stakes stand: 1 XP for a yes, and ongoing Disadvantage until a Long Rest for a no.',
      minor: 'Name one stake: 1 XP for a yes, or ongoing Disadvantage until a Long Rest for a no.',
      outcomes: {
        major: pick(1, [AGREE, REFUSE]),
        minor: pick(1, [AGREE, REFUSE, choice('neither', 'Their answer misses the stake')]),
        snag: brings(REACTION),
      },
    },
  }),
  define('Threaten', {
    trigger: 'You use violence, or the promise of it, to make someone act here and now.',
    roll: 'intense',
    aimed: true,
    clash: true,
    major: 'They yield, or call your bluff. Then you hold back, and the World reacts, or you harm them.',
    minor: 'They force your hand and take harm, then choose what they do.',
    outcomes: {
      major: pick(1, [
        winning(choice('yield', 'They yield'), 'Forces a surrender'),
        choice('hold-back', 'You hold back', REACTION),
        ...VICTIM,
      ]),
      minor: pick(1, VICTIM),
    },
  }),
  study('Look Around', 'You study a place, a thing or a situation, and want to know more.', SCENE_QUESTIONS),
  study('Read Someone', 'You study a person or a creature, and want to know more.', PERSON_QUESTIONS, true),
  define('Recall Lore', {
    trigger: 'You search your memory for something about the world.',
    roll: 'knowing',
    text: 'Say how you would come to know it.',
    major: 'The World gives a useful answer, in detail.',
    minor: 'The World gives a clue.',
    snag: 'The World tells you something true, and reacts.',
  }),
  define('Intervene', {
    trigger: 'You step into what someone else is doing.',
    text: 'Give them Advantage or Disadvantage. You are [exposed] to what comes of it.',
    outcome: pick(
      1,
      [
        choice('help', 'Help', marks('advantage', 'anyone')),
        choice('hinder', 'Hinder', marks('disadvantage', 'anyone')),
      ],
      { tag: 'exposed' },
    ),
  }),
  define('Restock', {
    trigger: 'You give a few hours to gathering Supplies.',
    roll: 'intense',
    text: 'In the wilds, roll Knowing.',
    options: [{ id: 'wilds', text: 'In the wilds', roll: 'knowing' }],
    major: 'Supplies rise a level. Describe something curious about the place.',
    minor: 'Supplies rise a level. Describe something unsavory about the place.',
    snag: `Describe something troubling about the place. ${THE_WORLD_REACTS}`,
    outcomes: { major: brings({ supplies: 1 }), minor: brings({ supplies: 1 }) },
  }),
  define('Journey', {
    trigger: 'You travel a long and perilous route that you know.',
    roll: 'knowing',
    text: 'Each Protagonist rolls once, and after each roll the table votes to stay or go.',
    options: [{ id: 'find', text: 'Describes a find', edge: 'advantage' }],
    major: 'Tell how you handled it well.',
    minor: 'You handle it, but take a Disadvantage.',
    snag: 'You handle it, but it costs Supplies or a Serious effect.',
    outcomes: {
      minor: brings(marks('disadvantage')),
      snag: pick(1, [
        choice('supplies', 'Spend Supplies', { supplies: -1 }),
        choice('wound', 'Suffer a Serious effect', { wound: true }),
      ]),
    },
  }),
  define('Long Rest', {
    flow: true,
    trigger: 'You shelter and rest for some hours, or days go by.',
    roll: 'plain',
    text: 'Each picks a Utility, and may play a Bond scene: about an Issue or a Doubt, hopes and worries, the past, or a grievance. Then the table rolls once, adding Watch.',
    major: 'The table describes something fascinating about the place.',
    minor: 'The table describes something worrisome about the place.',
    snag: `The table describes something disquieting about the place. ${THE_WORLD_REACTS}`,
  }),
  define('Epilogue', {
    flow: true,
    trigger: 'You die, or are about to.',
    roll: 'plain',
    text: 'Add one for each price paid: a Growth option, a shifted Stat point, an impairment. Nobody can Intervene.',
    major: 'You live, changed. Renew your Issue, your Doubt or both.',
    minor: 'You live, but Tag what death took from you. Renew your Issue, your Doubt or both.',
    snag: 'You die. Take a Closure once the scene is over.',
    outcomes: {
      minor: pick(1, [...LOSSES, choice('other', 'Another loss, as a Tag of your own')]),
      snag: {},
    },
  }),
];
