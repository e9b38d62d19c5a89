import { brings, choice, type Draft, marks, pick, plain } from '../define';

const JUNK = {
  'single-use': '[single use]',
  explode: '[could explode]',
  leak: '[dangerous leak]',
  imprecise: '[imprecise]',
  cumbersome: '[cumbersome]',
  resources: '[burns resources to use]',
};

export const MAKER: Record<string, Draft> = {
  Arcanotechnics: {
    trigger: 'You bring magical methods and materials into your scientific work.',
    requires: ['academician'],
    text: 'You know the basics of Alchemy, Talismongering and Thaumaturgy: the magical chemistry, engineering and biology. Say what magic goes in, and make Academician for a result that science alone could hardly reach. The World may also draw on Ritual’s conditions. Pay 1 XP for each condition first set, even one that is later waived.',
    outcome: pick(
      1,
      [1, 2, 3, 4].map((count) =>
        choice(`conditions-${count}`, `Conditions: ${count}, for ${count} XP`, { xp: -count }),
      ),
    ),
  },
  'Eidetic Memory': {
    trigger: 'You go back over a memory, detail by detail.',
    passive: true,
    text: 'You may Look Around or Read Someone inside it. You can touch and ask nothing there, and the answers tell only how things stood at the time.',
  },
  'Esteemed Colleagues': {
    trigger: 'You claim that a fellow scientist lives hereabouts.',
    roll: 'intense',
    text: 'So one does. Give their name, whether you have met or only heard of them, and what you think of them. Roll when you meet.',
    major: 'They seem glad of you, and have help or an opening to offer.',
    minor: 'They seem worried, and want your advice or backing.',
    snag: 'They seem set against you, and accuse you or cause you trouble.',
    outcomes: { snag: {} },
    tracks: ['Colleagues'],
  },
  'Eureka!': {
    trigger: 'You think hard about a problem that has you stuck.',
    text: 'For 3 XP, the World shows you one way to solve it, and you have Advantage to carry that out.',
    outcome: brings({ xp: -3 }, marks('advantage', undefined, { when: 'carrying out the solution' })),
  },
  'High Magister': {
    trigger: 'You make Academician within the field that you have mastered.',
    requires: ['academician'],
    text: 'Your field is Chemistry (substances), Engineering (objects and lifeless materials) or Biology (all that lives). Each project in it gains one benefit.',
    outcome: pick(
      1,
      plain({
        flaw: 'A Build loses one flaw',
        detail: 'Research is answered in detail',
        condition: 'One condition is waived',
      }),
    ),
    tracks: ['Field of mastery'],
  },
  'I’m Too Old For This': {
    trigger: 'You are about to take harm, and would rather lose face.',
    upTo: true,
    text: 'Three Tags, taken in order, each stand in for 1 HP: [squirmy], [undignified], [cowardly]. Count each as Little in the harm flow. A Tag serves again only once play has rid you of it, which can happen in any order.',
    outcome: pick(
      3,
      ['squirmy', 'undignified', 'cowardly'].map((tag) => choice(tag, `Become [${tag}]`, { tag })),
    ),
  },
  'Junk Whisperer': {
    trigger: 'You cobble a tool or a device together from scrap.',
    upTo: true,
    requires: ['academician'],
    text: 'Roll Academician first, then say where you skimp. The thing is [ugly], and each further Tag that you give it waives one condition. A Tag that would be true of it anyway does not count. One that burns resources usually takes 1 Supply.',
    outcome: pick(4, plain(JUNK)),
  },
  Mentat: {
    trigger: 'You reason from what you know and see to what will happen next.',
    roll: 'knowing',
    text: 'Say what you are weighing. If no Hourglass fits, the World writes one now. It is shown this once, players may copy it, and later events can still change it.',
    major: 'The World shows you a whole Hourglass that bears on it.',
    minor: 'The World shows you one coming step of such an Hourglass.',
  },
  Optimization: {
    trigger: 'You Intervene with learned-sounding advice on how to do it better.',
    passive: true,
    text: 'Spend 1 Supply before they roll, and be [exposed] as usual. They get no Advantage from it. Instead a Snag becomes a minor Boon, and a minor Boon a major one. If they roll a major Boon anyway, each of you gains 2 XP. It is offered on their move, while you are in the scene.',
  },
};
