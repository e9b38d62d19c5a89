import type { Effect } from '#shared/games/fantasy-world/moves';
import { brings, choice, type Draft, free, marks, pick } from '../define';

const HURT: Effect = { blow: { on: 'self' } };
const HURT_BUT_STEADY: Effect = { blow: { on: 'self', ignoreTemp: true } };
const HEARTENED = marks('advantage', 'anyone');
const REWARDED: Effect = { to: 'anyone', xp: 1 };
const NPC_FOLLOWS = free(choice('npc', 'An NPC gains Advantage', HEARTENED));
const HEALED: Effect = { to: 'anyone', healing: 1 };

export const KNIGHT: Record<string, Draft> = {
  'Aegis of Valor': {
    trigger: 'You step between someone and the harm that is coming to them.',
    roll: 'daring',
    aimed: true,
    text: 'Say how. You take the harm, whatever the roll.',
    major: 'They are unhurt, and clear of the danger for now. You mark no Temp effects.',
    minor: 'They are unhurt, but the danger remains. For 1 XP, you mark no Temp effects.',
    snag: 'You take the harm, and they take Little harm too.',
    outcomes: {
      major: brings(HURT_BUT_STEADY),
      minor: pick(1, [
        choice('ignore', 'Ignore Temp effects: 1 XP', { xp: -1 }, HURT_BUT_STEADY),
        choice('suffer', 'Take it in full', HURT),
      ]),
      snag: brings(HURT, { blow: { on: 'target', little: true } }),
    },
  },
  'Burning Faith': {
    trigger: 'You Brawl, and say whether your cause is righteous.',
    passive: true,
    text: 'If it is, each 1 XP that you spend buys one more Brawl option.',
    adds: {
      to: 'brawl',
      choices: [free(choice('righteous', 'Righteous: one more option for 1 XP', { xp: -1 }, { picks: 1 }))],
    },
  },
  'Ever Onward': {
    trigger: 'You urge someone to meet a danger, because it is the right thing to do.',
    roll: 'intense',
    text: 'The World notes what the NPCs come to believe.',
    major:
      'NPCs take up your ideals, with Advantage. A Protagonist who follows you gains both 1 XP and Advantage.',
    minor:
      'NPCs trust you rather than your ideals, with Advantage. A Protagonist who follows you gains either 1 XP or Advantage.',
    outcomes: {
      major: pick(0, [
        NPC_FOLLOWS,
        free(choice('both', 'A Protagonist follows: 1 XP and Advantage', REWARDED, HEARTENED)),
      ]),
      minor: pick(0, [
        NPC_FOLLOWS,
        free(choice('xp', 'A Protagonist follows, for 1 XP', REWARDED)),
        free(choice('advantage', 'A Protagonist follows, for Advantage', HEARTENED)),
      ]),
    },
  },
  Hospitaler: {
    trigger: 'You give time and Supplies to nursing someone else.',
    roll: 'knowing',
    text: 'Say why you look up to them, or why you look down on them. In a Long Rest, the Supplies of a healing Utility scene pay for this too, and its HU comes on top. You are never your own patient.',
    options: [
      { id: 'admire', text: 'You look up to them', set: 'regard', edge: 'advantage' },
      { id: 'disdain', text: 'You look down on them', set: 'regard', edge: 'disadvantage' },
      { id: 'supplies', text: 'Spend Supplies', set: 'cost', supplies: true },
      { id: 'utility', text: 'Paid in a Utility scene', set: 'cost' },
    ],
    required: ['regard', 'cost'],
    major: 'Give 1 HU to them, or to another patient.',
    minor: 'For 1 XP, give 1 HU to them, or to another patient.',
    outcomes: {
      major: pick(1, [choice('heal', 'Give 1 HU', HEALED)]),
      minor: pick(1, [
        choice('heal', 'Give 1 HU, for 1 XP', { xp: -1 }, HEALED),
        choice('decline', 'Keep the XP'),
      ]),
    },
  },
  'I Am The Law': {
    trigger: 'You sit in judgment on a quarrel, and give your verdict.',
    roll: 'intense',
    text: 'Your word outranks any local authority, whether people like it or not.',
    major: 'Nobody challenges you. Those who disagree keep quiet.',
    minor: 'The verdict stands. Those who disagree say so, peaceably.',
    snag: 'Your authority is shaken, and those who disagree stir up disorder.',
    outcomes: { snag: {} },
  },
  'Knight’s Mount': {
    trigger: 'You keep a faithful, well-schooled steed.',
    passive: true,
    grants: 'animal-companion',
    text: 'You have Animal Companion, as a Wayfarer does. The animal must be one that can carry you.',
  },
  'Moral Compass': {
    trigger: 'You find someone base, or without honour.',
    aimed: true,
    text: 'Say what offends you, and the World notes it. Then denounce them, forgive them in silence, or own up to having once done the same.',
    outcome: pick(1, [
      choice('denounce', 'Denounce them as a [sinner]', { to: 'target', tag: 'sinner' }),
      choice('forgive', 'Let it pass: gain 1 XP', { xp: 1 }),
      choice(
        'confess',
        'Own up: they are [unsure], and you gain 3 XP',
        { to: 'target', tag: 'unsure' },
        { xp: 3 },
      ),
    ]),
  },
  Paragon: {
    trigger: 'You swear to a second absolute value.',
    requires: ['knightly-oaths'],
    passive: true,
    text: 'Pick it from Knightly Oaths, and gain its power. Betray either value, and both powers are gone until you atone.',
    tracks: ['Second absolute value'],
  },
  Quest: {
    trigger: 'You take on a task that someone entrusts to you.',
    text: 'Say whether its means and its goal are both honourable, and why. An honourable quest gives ongoing Advantage on whatever serves it directly. If either is doubtful or shameful, say why you are bound to it all the same. The World notes your answers. Mark Growth when you fulfil it in letter and spirit. Mark Growth also if you fail or give it up, but that betrays your absolute values.',
    outcome: pick(1, [
      choice(
        'sworn',
        'Take up an honourable quest',
        marks('advantage', undefined, { rolls: null, when: 'serving the quest', until: 'it ends' }),
      ),
      choice('dubious', 'Take up a doubtful quest'),
      choice('ended', 'It is fulfilled: mark Growth', { growth: 1 }, { endsMarks: true }),
      choice(
        'failed',
        'It is failed or given up: mark Growth, and betray your values',
        { growth: 1 },
        { tag: 'value betrayed' },
        { endsMarks: true },
      ),
    ]),
    tracks: ['Quest'],
  },
};
