import type { MoveOption } from '#shared/games/fantasy-world/moves';
import { choice, type Draft, free, marks, onceASession, pick, plain, REACTION } from '../define';

const herald = (id: string, range: string, force: 'Temp' | 'Serious', xp: number): MoveOption => ({
  id: `herald-${id}`,
  text: `Herald: [${range}], ${force}, ${xp} XP`,
  set: 'herald',
  level: force === 'Temp' ? 'temp' : 'serious',
  effects: xp > 0 ? [{ xp: -xp }] : [],
  onlyOnBoon: true,
});

const HEEDING = marks('advantage', undefined, { when: 'following your heart' });

const CROWD = plain({
  someone: 'They fetch someone',
  something: 'They fetch something',
  fight: 'They band together on your side',
  frenzy: 'A passion of your choice sweeps them',
  disperse: 'They go home in peace',
});

export const PRIEST: Record<string, Draft> = {
  Anathema: {
    trigger: 'You call on your deity for vengeance, then harm someone in that scene.',
    roll: 'intense',
    text: 'While the Anathema lasts, your violence is [messy], [loud] and [forceful], and for 1 XP it reaches as many as a Small group. Roll after you deal harm.',
    options: [{ id: 'group', text: 'It struck a Small group: 1 XP', effects: [{ xp: -1 }] }],
    major: 'You are sure that you are right, and the Anathema goes on.',
    minor: 'Doubt creeps in. Insist, and the Anathema goes on. Relent or hush, and it ends.',
    snag: 'Guilt ends the Anathema. Take a Disadvantage, or tell what it is like to be unsure what your deity wants.',
    outcomes: {
      minor: pick(1, [
        choice('insist', 'Insist: pay 3 XP', { xp: -3 }),
        choice('insist-aloud', 'Insist: say why your deity would object'),
        choice('relent', 'Relent: say why your deity would object, and gain 3 XP', { xp: 3 }),
        onceASession(choice('hush-growth', 'Hush: tell of going unanswered, and mark Growth', { growth: 1 })),
        choice('hush-xp', 'Hush: tell of going unanswered, and gain 1 XP', { xp: 1 }),
      ]),
      snag: pick(1, [
        choice('disadvantage', 'Take a Disadvantage', marks('disadvantage')),
        choice('tell', 'Tell what it is like'),
      ]),
    },
  },
  'By God Anointed': {
    trigger: 'You hold a rite of your faith in a Long Rest.',
    upTo: true,
    requires: ['acolyte'],
    text: 'Make Acolyte. If others take part, you and they each gain 1 XP, and they say what the rite and the faith mean to them. Any who believe, or wish to, are [anointed]. Later, one of them may pray for aid and say whether they sense your deity. That spends the Tag, and the World at once makes a Reaction in their favour.',
    outcome: pick(1, [
      choice('attended', 'Others take part: you gain 1 XP', { xp: 1 }),
      free(choice('joins', 'One takes part: 1 XP', { to: 'anyone', xp: 1 })),
      free(
        choice('believes', 'One takes part and believes: 1 XP and [anointed]', {
          to: 'anyone',
          xp: 1,
          tag: 'anointed',
        }),
      ),
      free(
        choice('prays', 'One of the [anointed] prays for aid', { to: 'anyone', untag: 'anointed' }, REACTION),
      ),
    ]),
  },
  'Faith Is My Strength': {
    trigger: 'You pray for someone to succeed at a task.',
    aimed: true,
    text: 'It costs 1 XP, and you sense where they stand with your deity. A believer has Advantage, and an unbeliever Disadvantage. One who is truly torn gains 1 XP.',
    outcome: pick(
      1,
      [
        choice('believes', 'They believe', marks('advantage', 'target')),
        choice('disbelieves', 'They do not', marks('disadvantage', 'target')),
        choice('torn', 'They are torn', { to: 'target', xp: 1 }),
      ],
      { xp: -1 },
    ),
  },
  'God’s Herald': {
    trigger: 'You raise your divine icon, and call on your deity to protect you.',
    passive: true,
    text: 'Threaten every foe in range with one roll, and each answers for itself. With Temp force, [hand] range is free, [close] costs 1 XP and [reach] 2 XP. Serious force at [reach] costs 5 XP. On a Snag you keep the XP. The harm may look supernatural.',
    adds: {
      to: 'threaten',
      options: [
        herald('hand', 'hand', 'Temp', 0),
        herald('close', 'close', 'Temp', 1),
        herald('reach', 'reach', 'Temp', 2),
        herald('serious', 'reach', 'Serious', 5),
      ],
    },
  },
  Guidance: {
    trigger: 'You turn to your deity for advice.',
    text: 'Say the worst that you fear from failing or choosing badly. Then say what your heart advises, for 1 XP, or have the World say it. Either way, you have Advantage if you follow it. Or your deity is silent: tell how that feels and what you take it to mean, and mark Growth (once a session) or gain 1 XP.',
    outcome: pick(1, [
      choice('own', 'You speak for your heart: gain 1 XP', { xp: 1 }, HEEDING),
      choice('world', 'The World speaks for it', HEEDING),
      onceASession(choice('growth', 'Silence: mark Growth', { growth: 1 })),
      choice('xp', 'Silence: gain 1 XP', { xp: 1 }),
    ]),
  },
  'Lead The Flock': {
    trigger: 'You give a sermon to a crowd.',
    roll: 'intense',
    text: 'A crowd that cannot fetch a thing at once goes hunting for it, and the World says how long that takes and how it ends. The World also sets the size and arms of a crowd that fights.',
    major: 'The crowd does two things of your choice, one after the other.',
    minor: 'The crowd does one thing of your choice.',
    outcomes: { major: pick(2, CROWD), minor: pick(1, CROWD) },
  },
  Messiah: {
    trigger: 'Believers gather around you.',
    passive: true,
    text: 'Your followers have faith in you, and back you. They are [needy] [commoners], and Small as a group. The World runs them as an Agent.\nPick two strengths: Medium size, some [rich] merchants, some [influential] nobles, some [military], some [scholarly], or [nomads] who travel with you.\nPick one trouble: [agitators] among them, the [vulnerable] among them, the [disloyal] among them, an [overt] and [powerful] enemy, or an [unseen] and [devious] one. Once you solve it, pick another.',
    tracks: ['Followers'],
  },
  'Prayer For The Departed': {
    trigger: 'You hold a rite of your faith beside someone who is dying.',
    requires: ['acolyte'],
    aimed: true,
    text: 'Make Acolyte, and absolve or condemn them. They show what they truly feel about your verdict, their life or their death. For 3 XP, absolving gives them Advantage, and condemning Disadvantage, which for an NPC can mean life or death. It counts even on an Epilogue: pay for that when the Epilogue is rolled.',
    outcome: pick(1, [
      choice('words', 'Give your verdict, and spend nothing now'),
      choice('absolve', 'Absolve an NPC: 3 XP', { xp: -3 }, marks('advantage', 'target')),
      choice('condemn', 'Condemn an NPC: 3 XP', { xp: -3 }, marks('disadvantage', 'target')),
    ]),
  },
  'Sacred Ground': {
    trigger: 'You consecrate a small place with a rite of your faith.',
    requires: ['acolyte'],
    text: 'Make Acolyte. While true believers live there, the place is [sacred] and [safe]. Add a Tag for the mark that your deity leaves on it, which for 3 XP has no end. Name what would be blasphemy. Should that be done there or close by, the World removes or reverses all these Tags.',
    outcome: pick(1, [
      choice('blessed', 'Bless the place'),
      choice('lasting', 'Make the mark last: 3 XP', { xp: -3 }),
    ]),
    tracks: ['Sacred places and their blasphemies'],
  },
};
