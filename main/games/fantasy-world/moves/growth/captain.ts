import { brings, choice, type Draft, free, marks, pick, REACTION } from '../define';

const locals = (tag: string) => [choice('locals', `Tag the locals [${tag}]`, { to: 'target', tag })];
const RESCUE = [
  choice('unnoticed', 'They are [unnoticed]', { to: 'target', tag: 'unnoticed' }),
  choice(
    'safety',
    'They have Advantage to reach safety',
    marks('advantage', 'target', { when: 'reaching safety' }),
  ),
];

export const CAPTAIN: Record<string, Draft> = {
  '1001 Tales': {
    trigger: 'You come to a new port, and tell anyone of your crew’s last stay there.',
    roll: 'intense',
    text: 'Gain 1 XP, whatever the roll. Any place that you seldom visit is a port, at the scale of your campaign.',
    major: 'People here warm to you: Tag them [good disposition].',
    minor: 'People here are unsure of you: Tag them [doubts and mixed feelings].',
    outcomes: {
      major: pick(1, locals('good disposition'), { xp: 1 }),
      minor: pick(1, locals('doubts and mixed feelings'), { xp: 1 }),
      snag: brings({ xp: 1 }, REACTION),
    },
  },
  'Captain’s Duty': {
    trigger: 'You risk your own skin to shield one of your crew.',
    roll: 'daring',
    aimed: true,
    major: 'They are [unnoticed], and have Advantage to reach safety.',
    minor: 'Pick one: they are [unnoticed], or they have Advantage to reach safety.',
    outcomes: { major: pick(2, RESCUE), minor: pick(1, RESCUE) },
  },
  'Jenkins!': {
    trigger: 'You shout for a specialist among your crew.',
    text: 'Spend 1 Supply. A mate whom you have called before comes, if able and willing. For a new one, give a name and a specialty: the World adds them to the crew’s Cast, with that Tag and another for a shortcoming. A mate gets one specialty this way, and the crew’s size roughly limits how many you can name.',
    outcome: brings({ supplies: -1 }),
    tracks: ['Specialists'],
  },
  'Maps and Charts': {
    trigger: 'You search your collection for a map of somewhere.',
    roll: 'knowing',
    text: 'The World first says whether it is common or rare. Ordinary destinations are common. Lost, hidden, private and guarded places are rare, and remote ones may be. Any map can prove wrong.',
    major: 'You own a common map, or know where a rare one can be had.',
    minor:
      'You own a common map, or know where a rare one can be had. Say what old trouble stands between you and the rare one.',
    snag: 'You know where a common map can be had. Of a rare one you have only rumours, enough for a first lead.',
    outcomes: { snag: {} },
  },
  'On My Mark': {
    trigger: 'You gather your crew, and give them one goal.',
    text: 'Each has Advantage on a task of their own that serves the goal directly.',
    outcome: pick(1, [
      choice('crew', 'Give the crew Advantage', marks('advantage', 'anyone', { when: 'serving the goal' })),
    ]),
  },
  'One of Us': {
    trigger: 'You take a Long Rest with your crew.',
    passive: true,
    requires: ['won-cru'],
    text: 'The crew joins in as one more Protagonist, and plays a single Utility scene for free: give it as your second Utility, which costs no XP. Protagonists may play Bond scenes with its mates, but the crew never starts one.',
  },
  'Personal Legend': {
    trigger: 'People hear your name as Captain, or see your crew or your Nexus.',
    requires: ['won-cru', 'nexus'],
    passive: true,
    text: 'It stirs them deeply. Sum up your legend in a word or a few, and use that as a Tag wherever it fits.',
    tracks: ['Legend'],
  },
  'Remember Them': {
    trigger: 'You lead your crew in a funeral for one of its own.',
    upTo: true,
    text: 'Say who died, and describe the place, the body and the rite. The World plays a named mate, who tells you a memory of the dead. Any player may then do likewise as a mate, for 1 XP. If you close by sharing yours with the whole crew, mark Growth. Several dead share one ceremony and one mark.',
    outcome: pick(1, [
      free(choice('memory', 'A player shares a memory: 1 XP', { to: 'anyone', xp: 1 })),
      choice('speech', 'You address the crew: mark Growth', { growth: 1 }),
    ]),
  },
  'Together We’ll Overcome': {
    trigger: 'You rouse your crew with a speech or a plan.',
    roll: 'intense',
    text: 'One hold lets the crew act once as a size bigger.',
    major: 'Hold 2.',
    minor: 'Hold 1.',
    hold: { major: 2, minor: 1, snag: 0 },
  },
};
