import { brings, choice, type Draft, free, marks, oneOf, pick, plain, REACTION } from '../define';

const RENOWN = marks('advantage', undefined, { when: 'against those who know your name', moves: ['sway'] });

export const TROUBADOUR: Record<string, Draft> = {
  'Battle Steward': {
    trigger: 'You perform Arcane Art for those who fight.',
    requires: ['arcane-art'],
    passive: true,
    text: 'It has two more effects to pick from: the audience deals Terrible harm, or takes Little harm, for as long as you perform.',
    adds: {
      to: 'arcane-art',
      choices: plain({
        frenzy: 'Frenzy: they deal Terrible harm',
        fortify: 'Fortify: they take Little harm',
      }),
    },
  },
  'Charming and Open': {
    trigger: 'You talk with someone, holding nothing back.',
    aimed: true,
    text: 'They ask you one of Read Someone’s questions. Tell the truth, and they must truthfully answer one of yours from that list. Lie or hedge, and the World makes a Closed Reaction.',
    outcome: pick(1, [
      choice('honest', 'Tell the truth, and ask in turn'),
      choice('evade', 'Lie or hedge: a Closed Reaction', REACTION),
    ]),
  },
  Devious: {
    trigger: 'You Read Someone in company, by watching alone.',
    passive: true,
    text: 'You need not deal with them. Watch openly, and they notice, but you have Advantage. Watch discreetly, and only some other person notices. Watch covertly, and nobody does, but you have Disadvantage.',
    adds: {
      to: 'read-someone',
      options: [
        { id: 'openly', text: 'Openly: they notice', set: 'watching', edge: 'advantage' },
        { id: 'discreetly', text: 'Discreetly: another notices', set: 'watching' },
        { id: 'covertly', text: 'Covertly: nobody notices', set: 'watching', edge: 'disadvantage' },
      ],
    },
  },
  'Ear For Magic': {
    trigger: 'You watch magic being cast, or at work.',
    text: 'The World tells how it strikes you, by one or more of touch, colour, smell, taste, emotion and sound. Acting on that gives Advantage, and you will know the same manner of magic when you next meet it.',
    outcome: brings(marks('advantage', undefined, { when: 'acting on what you sensed' })),
    tracks: ['Magic that you would know again'],
  },
  'Eldritch Tones': {
    trigger: 'You build your Arcane Art to a peak, and cut it off.',
    requires: ['arcane-art'],
    text: 'The performance ends, and all but you in [near] range take Temp harm. For 1 XP, only your chosen audience does. For 3 XP, the harm is Serious.',
    outcome: pick(1, [
      ...oneOf(
        'force',
        choice('temp', 'Temp harm', { blow: { on: 'target', level: 'temp' } }),
        choice('serious', 'Serious harm: 3 XP', { xp: -3 }, { blow: { on: 'target', level: 'serious' } }),
      ),
      free(choice('audience', 'Only your audience: 1 XP', { xp: -1 })),
    ]),
  },
  Reputation: {
    trigger: 'You let people know who you are, to trade on your fame.',
    roll: 'intense',
    aimed: true,
    text: 'The World says if your name means anything to them. If it does not, gain 1 XP and roll nothing. If it does, roll, and then you have Advantage to Sway them.',
    major: 'Tell one good thing that is said of you, and one bad.',
    minor: 'Tell either the good thing that is said of you, or the bad. The World tells the other.',
    outcomes: { major: brings(RENOWN), minor: brings(RENOWN), snag: brings(RENOWN, REACTION) },
    withoutRoll: [choice('unknown', 'They never heard of you: gain 1 XP', { xp: 1 })],
  },
  'Show Off': {
    trigger: 'You turn something into a noisy show for all to see.',
    text: 'You have Advantage on one Sway or Take a Risk.',
    outcome: brings(marks('advantage', undefined, { moves: ['sway', 'take-a-risk'] })),
  },
  Swashbuckler: {
    trigger: 'You describe a feat of agility or strength that is hard or perilous.',
    upTo: true,
    limit: 'scene',
    text: 'A daring feat earns 1 XP for each flourish: a dramatic style, a quip as you do it, and flirting along the way.',
    outcome: pick(
      3,
      ['Drama', 'Wit', 'Flirting'].map((one) => choice(one.toLowerCase(), one, { xp: 1 })),
    ),
  },
  'Up To Eleven': {
    trigger: 'You give your Arcane Art everything that you have.',
    requires: ['arcane-art'],
    passive: true,
    text: 'The World asks you one of Read Someone’s questions, and your audience grasps the answer. You have one more effect to pick from: they abandon themselves to a passion that you name. For 1 HP, the performance reaches them even if they are absent, mindless or unable to perceive it. It then covers a small town on a major Boon, a neighbourhood on a minor one, or a large building on a Snag.',
    adds: {
      to: 'arcane-art',
      options: [{ id: 'boundless', text: 'Up To Eleven: past all limits, for 1 HP', effects: [{ hp: -1 }] }],
      choices: plain({ bacchanal: 'Up To Eleven: they give way to a passion' }),
    },
  },
};
