import type { MoveOption } from '#shared/games/fantasy-world/moves';
import { brings, choice, type Draft, free, pick, plain, REACTION, THE_WORLD_REACTS } from '../define';

const grove = (...tags: string[]) => [
  choice('grove', 'Tag the Grove', ...tags.map((tag) => ({ to: 'anyone' as const, tag }))),
];

const OAK = 'flesh like Live Oak wood';
const oaken = (...tags: string[]) => [OAK, ...tags].map((tag) => ({ tag }));

const CONDITIONS = plain({
  plenty: 'A great mass of the element must be at hand',
  sacrifice: 'You must give up something dear to you',
  time: 'It needs hours, days, weeks or months',
  first: 'Something must be made, mended or worked out',
  help: 'Someone must help',
  resource: 'It needs a rarity of nature that you lack',
  lesser: 'The result is partial and undependable',
  wild: 'It is erratic, dangerous and hardly yours to steer',
});

const service = (id: string, text: string, hold: number) =>
  choice(id, `${text}: ${hold} Hold`, { hold: -hold });

const likeness = (id: string, who: string, xp: number): MoveOption[] => [
  { id, text: `As ${who}: ${xp} XP`, set: 'shape', effects: [{ xp: -xp }] },
  {
    id: `${id}-no-tell`,
    text: `As ${who}, with no Tell: ${2 * xp} XP`,
    set: 'shape',
    effects: [{ xp: -2 * xp }],
  },
];

export const WILDCALLER: Record<string, Draft> = {
  'Call to the Grove': {
    trigger: 'You call on the spirits of green things, to wake the plants around you.',
    requires: ['born-of-the-soil'],
    roll: 'intense',
    text: 'Make Born of the Soil. Pay in HP, Serious effects or both: one wakes a Small group of plants, two a Medium and three a Large. This Grove does your will until dawn or dusk. Its Tags are [unnatural growth], [slow locomotion], [awkward action].',
    major: 'The Grove obeys.',
    minor: 'The Grove obeys, but is [messy].',
    snag: `The Grove obeys, but is [messy] and [rampaging]. ${THE_WORLD_REACTS}`,
    outcomes: { minor: pick(1, grove('messy')), snag: pick(1, grove('messy', 'rampaging'), REACTION) },
    withoutRoll: [
      choice('hp', 'Pay 1 HP', { hp: -1 }),
      choice('wound', 'Pay a Serious effect', { wound: true }),
    ],
  },
  'Call to the Oak': {
    trigger: 'You call on the spirits of the trees, to turn your flesh to wood.',
    requires: ['born-of-the-soil'],
    roll: 'daring',
    text: `Make Born of the Soil. Take the Tag [${OAK}]: you are hard, very dense, and a third lighter. Most hand weapons are likely to fail against it, but tools and engines of war may not. It lasts until a Long Rest, or until you end it for 1 HP. Ride the sap, and roll. Or embrace the bark: roll nothing, be [slow] and [rooted], and gain 3 XP.`,
    major: 'You change, and move as freely as before.',
    minor: 'You change, and are [slow].',
    snag: 'You change, and are [slow] and [rooted]. Nothing can shift you.',
    outcomes: {
      major: brings(...oaken()),
      minor: brings(...oaken('slow')),
      snag: brings(...oaken('slow', 'rooted')),
    },
    tagsUntilRest: [OAK, 'slow', 'rooted'],
    withoutRoll: [
      choice('bark', 'Embrace the bark: gain 3 XP', { xp: 3 }, ...oaken('slow', 'rooted')),
      choice('end', 'End it: 1 HP', { hp: -1 }, ...[OAK, 'slow', 'rooted'].map((untag) => ({ untag }))),
    ],
  },
  'Call to the Primals': {
    trigger: 'You bend one of the primal elements to your will.',
    requires: ['born-of-the-soil'],
    roll: 'knowing',
    text: 'Name the element, and what it is to do. Once you have met the World’s conditions, make Born of the Soil. What counts as an element is for play to find out.',
    major: 'The World sets one condition.',
    minor: 'The World sets two conditions.',
    snag: 'The World sets three conditions.',
    outcomes: { major: pick(1, CONDITIONS), minor: pick(2, CONDITIONS), snag: pick(3, CONDITIONS) },
    tracks: ['Calls and conditions'],
  },
  'Call to the Whispers': {
    trigger: 'You give a Utility scene of a Long Rest to asking the spirits for help.',
    requires: ['born-of-the-soil'],
    roll: 'knowing',
    text: 'Make Born of the Soil. Holds buy a spirit’s services in this scene, and 5 XP buy one more.\nFor one: its best true answer to a question, a local animal counted among your Homeland’s, or a vision of coming danger.\nFor two: a vision of an opportunity close by.\nFor three: a vision about someone’s Issue, or healing for a Small group, of 1 HP or 1 HU each.\nA vision is short but plain.',
    major: 'Hold 3.',
    minor: 'Hold 2.',
    snag: `Hold 1. ${THE_WORLD_REACTS}`,
    hold: { major: 3, minor: 2, snag: 1 },
    withoutRoll: [
      service('answer', 'A true answer', 1),
      service('animal', 'An animal joins your Homeland’s', 1),
      service('danger', 'A vision of danger', 1),
      service('opportunity', 'A vision of an opportunity', 2),
      service('issue', 'A vision about an Issue', 3),
      service('heal', 'Heal a Small group', 3),
      choice('buy', 'One more Hold: 5 XP', { xp: -5 }, { hold: 1 }),
    ],
  },
  'Child of the Land': {
    trigger: 'You make a Journey.',
    text: 'Inside your Homeland the route is always safe, and each Protagonist who describes a find there gains 1 XP. After any Journey, the World describes each land that you crossed as a Simple Person, and you add a Tag [I met…] with its name.',
    outcome: pick(0, [
      free(choice('find', 'Someone describes a find in your Homeland: 1 XP', { to: 'anyone', xp: 1 })),
    ]),
    tracks: ['Lands met'],
  },
  'Doppelgänger’s Dance': {
    trigger: 'You use Call to the Beast to become a person.',
    requires: ['call-to-the-beast'],
    passive: true,
    text: 'It costs 5 XP for a stranger whom you have barely met, 3 for an acquaintance and 1 for a confidante, or twice that to hide your Tell. In doubt, pay the higher. Someone whom you have only seen or heard of cannot be copied. To be nobody in particular, count your closest tie in that Blood. Holds do what suits the person, but you gain none of their memories or learning.',
    adds: {
      to: 'call-to-the-beast',
      options: [
        ...likeness('stranger', 'a stranger', 5),
        ...likeness('acquaintance', 'an acquaintance', 3),
        ...likeness('confidante', 'a confidante', 1),
      ],
    },
  },
  'Embrace No Form': {
    trigger: 'You use Call to the Beast to become a plant, or the raw stuff of nature.',
    requires: ['call-to-the-beast'],
    passive: true,
    text: 'You become about your own bulk of it, with its physical qualities. You sense what is around you, but have no voice. At rest you pass for the real thing. In action you are roughly the shape of a person, [slow] and [awkward]. You hold together unless force scatters you, which harms you.',
  },
  'Mark of the Kindred': {
    trigger: 'You daub an animal with earth and blood.',
    text: 'You share its senses until the mark wears off, and can mark one animal at a time. Each simple order that you think to it leaves you [distracted] for some minutes.',
    outcome: pick(1, [
      choice('mark', 'Mark an animal'),
      choice('order', 'Send it an order: be [distracted]', { tag: 'distracted' }),
    ]),
    tracks: ['Marked animal'],
  },
  'Primeval Tongue': {
    trigger: 'You talk in nature’s own language.',
    passive: true,
    text: 'Any person, animal or monster with a mind can converse with you. Say how that appears to an onlooker.',
  },
};
