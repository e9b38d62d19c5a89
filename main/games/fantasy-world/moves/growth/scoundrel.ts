import type { Effect } from '#shared/games/fantasy-world/moves';
import { brings, choice, type Draft, marks, oneOf, pick, plain, REACTION, THE_WORLD_REACTS } from '../define';

const HURT: Effect = { harm: true };
const TRICKED: Effect = { blow: { on: 'target', level: 'temp' } };
const costing = (id: string, text: string, xp: number) => choice(id, `${text}: ${xp} XP`, { xp: -xp });

export const SCOUNDREL: Record<string, Draft> = {
  'A Thousand Faces': {
    trigger: 'You put a disguise on yourself, or on another.',
    upTo: true,
    text: 'Say how, and they are [hard to recognise]. With Supplies and an hour or so, they pass for any Blood and Kin of about their build. For 3 XP, you copy the voice and manner of someone whom you have watched, enough to fool a casual look. Legwork is always watching enough.',
    outcome: pick(3, [
      choice('hidden', 'Someone is [hard to recognise]', { to: 'anyone', tag: 'hard to recognise' }),
      choice('blood', 'Another Blood and Kin, for Supplies', { supplies: -1 }),
      costing('mimic', 'Copy a voice and manner', 3),
    ]),
  },
  'Assassin Strike': {
    trigger: 'You strike at someone who does not see it coming, or is not ready.',
    indirect: true,
    roll: 'daring',
    aimed: true,
    clash: true,
    text: 'This takes the place of Brawl, and the blow always lands. Before the roll you may make it Terrible, or make it Little and pick one of their harm effects yourself.',
    options: [
      { id: 'terrible', text: 'Deal Terrible harm', set: 'blow', deals: 'terrible' },
      { id: 'little', text: 'Deal Little harm, and pick an effect', set: 'blow', deals: 'little' },
    ],
    major: 'It is clean: unseen and leaving no clear sign, where that can be.',
    minor: 'It is clumsy: someone notices, or it leaves clear signs.',
    snag: `It is done, one way or another. ${THE_WORLD_REACTS}`,
    outcomes: { major: brings(HURT), minor: brings(HURT), snag: brings(HURT, REACTION) },
  },
  'Cogs and Springs': {
    trigger: 'You Look Around, with an eye for devices.',
    passive: true,
    text: 'If you search for hidden mechanisms, you find any that are there. Look Around always offers you five more questions: what sets one off, how it is worked, what it does, and how to get past it safely or fast.',
    adds: {
      to: 'look-around',
      choices: plain({
        'sets-off': 'What could set it off?',
        worked: 'How is it worked?',
        does: 'What happens when it goes off?',
        safely: 'The safe way to stop or avoid it?',
        quickly: 'The fast way to stop or avoid it?',
      }),
    },
  },
  'Dirty Fighter': {
    trigger: 'You use a low trick on an opponent.',
    roll: 'daring',
    aimed: true,
    clash: true,
    text: 'The effect must fit the fiction. If no empty Temp box does, it moves up to Serious, and then the victim picks.',
    major: 'They mark the Temp effect that you pick.',
    minor: 'They mark the Temp effect that you pick, and you look [contemptible].',
    outcomes: { major: brings(TRICKED), minor: brings(TRICKED, { tag: 'contemptible' }) },
  },
  'Friends in Low Places': {
    trigger: 'You claim an acquaintance among the criminals here.',
    requires: ['legwork'],
    text: 'Recall Lore with Advantage. Then say which of you is in the other’s debt, and whether you last parted well or badly.',
    outcome: pick(
      2,
      [
        ...oneOf(
          'debt',
          choice('owing', 'You owe them: gain 1 XP', { xp: 1 }),
          choice(
            'owed',
            'They owe you: Advantage to Sway them',
            marks('advantage', undefined, { when: 'against the one who owes you', moves: ['sway'] }),
          ),
        ),
        ...oneOf(
          'parting',
          choice(
            'well',
            'You parted well: they are [trusting], with an Open Reaction',
            { to: 'target', tag: 'trusting' },
            REACTION,
          ),
          choice(
            'badly',
            'You parted badly: they are [untrusting], and the World shows an opportunity',
            { to: 'target', tag: 'untrusting' },
            REACTION,
          ),
        ),
      ],
      marks('advantage', undefined, { moves: ['recall-lore'] }),
    ),
    tracks: ['Contacts', 'Favours owed'],
  },
  Hogwash: {
    trigger: 'You put on an act, to muddle someone or draw their eye.',
    roll: 'intense',
    aimed: true,
    text: 'Say roughly how it goes.',
    major: 'They are taken in, until something points to what you are really after.',
    minor: 'They are taken in for a moment.',
  },
  Poisoner: {
    trigger: 'You want a poison, and turn out to have a dose on you.',
    upTo: true,
    text: 'A dose costs 1 Supply. For a new poison, settle each of these.\nForm: solid, liquid or gas.\nWhat betrays it: one or more of smell, taste and colour, or nothing for 2 XP.\nHow it is given: breathed, touched, or by mouth or wound.\nHarm, and how it shows: one Temp effect for days, two for hours, or one Serious effect. For 2 XP, one Deadly effect, or one Temp effect for weeks.\nExtras: hard to identify for 1 XP, hard to counter for 2, no antidote known for 3.\nOnset: days or hours, minutes for 1 XP, or seconds for 2.\nLast, its name on the street.',
    outcome: pick(
      6,
      [
        costing('traceless', 'Nothing betrays it', 2),
        ...oneOf(
          'harm',
          costing('deadly', 'A Deadly effect', 2),
          costing('weeks', 'A Temp effect for weeks', 2),
        ),
        costing('obscure', 'Hard to identify', 1),
        costing('stubborn', 'Hard to counter', 2),
        costing('incurable', 'No antidote known', 3),
        ...oneOf('onset', costing('minutes', 'Acts in minutes', 1), costing('seconds', 'Acts in seconds', 2)),
      ],
      { supplies: -1 },
    ),
    tracks: ['Poisons'],
  },
  'Sometimes You’re The Mouse': {
    trigger: 'You try to slip out of a tight spot, and say by which way.',
    clash: true,
    indirect: true,
    roll: 'vigilant',
    major: 'You get clean away.',
    minor: 'You get away. The World names something that stays behind, or comes after you.',
  },
  'Underworld Network': {
    trigger: 'You ask around your contacts for something.',
    requires: ['legwork'],
    roll: 'knowing',
    text: 'The World says who can supply it.',
    major: 'It is yours, for a favour owed to someone whom you trust and think well of.',
    minor: 'It is yours, for a favour owed to a stranger, or to someone whom you distrust.',
    snag: `You learn only who has it. ${THE_WORLD_REACTS}`,
    tracks: ['Contacts', 'Favours owed'],
  },
};
