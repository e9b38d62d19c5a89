import type { Move } from '#shared/games/fantasy-world/moves';
import type { ClassId } from '#shared/games/fantasy-world/terms';
import { SCENE_QUESTIONS } from './common';
import {
  brings,
  choice,
  define,
  type Draft,
  free,
  marks,
  pick,
  plain,
  REACTION,
  THE_WORLD_REACTS,
  twoOneOne,
} from './define';

const start = (owner: ClassId, name: string, draft: Draft) =>
  define(name, { ...draft, type: 'start', class: owner });

const ANSWERS = plain({ obey: 'They obey', retreat: 'They retreat', escalate: 'They escalate' });
const resuming = marks('disadvantage', undefined, {
  when: 'resuming the performance',
  moves: ['arcane-art'],
});
const PERFORMING = { rolls: null, until: 'the performance ends' };
const IMPRESSED = { to: 'target', tag: 'impressed' } as const;
const ART = [
  choice('uplift', 'Uplift: Advantage', marks('advantage', 'anyone', PERFORMING)),
  choice('trouble', 'Trouble: Disadvantage', marks('disadvantage', 'anyone', PERFORMING)),
  ...['alert', 'distracted'].map((tag) => choice(tag, `Make them [${tag}]`, { to: 'anyone', tag })),
];
const reactions = (...tags: string[]) =>
  tags.map((tag) => choice(tag, `One is [${tag}]`, { to: 'target', tag }));

export const STARTING_MOVES: Move[] = [
  start('captain', 'Won Cru', {
    trigger: 'You snap an order at your crew.',
    roll: 'intense',
    text: 'They are subordinates or followers, driven by wealth, fame, duty or thrills. They begin as a Small group of loyal, disorganized commoners, poorly armed and equipped.\nTake one to three upgrades: Medium size, [disciplined], [experts], [decent armaments], [quality tools]. For each, name a mate: a right hand, a troublemaker or a mascot.',
    major: 'They obey, with Advantage.',
    minor: 'They obey, though some may mutter.',
    snag: `They obey. ${THE_WORLD_REACTS}`,
    outcomes: { major: pick(1, [choice('crew', 'Give the crew Advantage', marks('advantage', 'anyone'))]) },
    tracks: ['Crew upgrades', 'Mates'],
  }),
  start('captain', 'Nexus', {
    trigger: 'You and your crew share a base, fixed or mobile.',
    text: 'It has two features: good quarters, defences or armour, secrecy or stealth, a hidden level or a second way to travel, a workshop, stability or speed, a store of supplies, or one of your own. Growth can buy more, one at a time.',
    tracks: ['Nexus and its features'],
  }),
  start('knight', 'Knightly Oaths', {
    trigger: 'You are sworn to an Order, and to one absolute value.',
    text: 'Your Order serves the Crown, the Church or the Cause. Forswear violence, lies, cowardly tricks, indifference or pleasure. In turn, common weapons cannot hurt you, deceit cannot fool you, foes fear you, your words are trusted, or you need no food. Betray it, and the power is gone until you atone, on four of Ritual’s conditions.',
    outcome: pick(1, [
      choice('kept', 'The value is kept'),
      choice('betrayed', 'It is betrayed', { tag: 'value betrayed' }),
    ]),
    tracks: ['Order', 'Absolute value'],
  }),
  start('knight', 'Authority', {
    trigger: 'You give an order on the strength of your knighthood.',
    roll: 'intense',
    aimed: true,
    major: 'They obey, retreat or escalate, and you gain Advantage.',
    minor: 'They obey, retreat or escalate.',
    snag: 'They obey, retreat or escalate, and you take a Disadvantage.',
    outcomes: {
      major: pick(1, ANSWERS, marks('advantage')),
      minor: pick(1, ANSWERS),
      snag: pick(1, ANSWERS, marks('disadvantage')),
    },
  }),
  start('maker', 'Academician', {
    trigger: 'You put science to work, to research or to build.',
    roll: 'knowing',
    text: 'The World sets one to four conditions: time, something lacking, help, danger, several projects. Research answers a question and gives a [research] Tag. The answer is vague, unless you spend Supplies or a fitting [research] Tag. A build is unreliable, frail and has side effects, until Supplies or research mend each flaw.',
    major: 'Two more questions, or two conditions waived.',
    minor: 'One more question, or one condition waived.',
    snag: `The work is interrupted. ${THE_WORLD_REACTS}`,
    tracks: ['Projects and conditions', 'Research', 'Builds and flaws'],
  }),
  start('maker', 'Analytical', {
    trigger: 'You Look Around, and reason aloud like a scholar.',
    text: 'Each such remark buys one more question for 1 XP.',
    outcome: pick(1, SCENE_QUESTIONS, { xp: -1 }),
  }),
  start('occultist', 'Arcana Unearthed', {
    trigger: 'You work lesser magic: for seconds, within reach, on one target, with Temp force.',
    roll: 'plain',
    always: 'disadvantage',
    clash: true,
    text: 'Add one for each Component. The roll always has one Disadvantage. A rare material is a Material Component, and 1 HU cleanses [tainted].',
    options: [
      { id: 'material', text: 'Material [slow]', bonus: 1 },
      { id: 'vocal', text: 'Vocal [loud]', bonus: 1 },
      { id: 'somatic', text: 'Somatic [cumbersome]', bonus: 1 },
      { id: 'rare', text: 'Rare material, for Supplies', edge: 'advantage', supplies: true },
    ],
    major: 'The spell does as you meant.',
    minor: 'The spell works, at a price.',
    snag: `The spell goes its own way. ${THE_WORLD_REACTS}`,
    outcomes: {
      minor: pick(1, [
        choice('disadvantage', 'Take a Disadvantage', marks('disadvantage')),
        choice('reaction', 'Take an Open Reaction', REACTION),
        choice('tainted', 'Become [tainted]', { taint: 1 }),
        { ...choice('foul', 'Become [foul]', { taint: 2 }), needs: 'darkness-within' },
        { ...choice('vile', 'Become [vile]', { taint: 3 }), needs: 'darkness-within' },
      ]),
    },
    tracks: ['Lore and teacher'],
  }),
  start('occultist', 'Strange Wisdom', {
    trigger: 'You give advice as a lesson or a tale from your secret lore.',
    text: 'Gain 1 XP. Whoever follows it has Advantage.',
    outcome: pick(
      0,
      [
        free(
          choice(
            'heeded',
            'Someone heeds it',
            marks('advantage', 'anyone', { when: 'following the advice' }),
          ),
        ),
      ],
      { xp: 1 },
    ),
  }),
  start('priest', 'Acolyte', {
    trigger: 'You hold a rite of your faith.',
    text: 'Alone, the World notes what you hope for. Before others, awe them, or spend 1 XP to bless or judge them.',
    outcome: pick(1, [
      choice('alone', 'Alone'),
      choice(
        'awe',
        'Awe them',
        marks('advantage', undefined, { when: 'against the awed', moves: ['sway', 'threaten'] }),
      ),
      choice('bless', 'Bless: 1 XP', { xp: -1 }, marks('advantage', 'anyone')),
      choice('judge', 'Judge: 1 XP', { xp: -1 }, marks('disadvantage', 'anyone')),
    ]),
    tracks: ['Deity, concept and symbol', 'Divine icon'],
  }),
  start('priest', 'Signs and Portents', {
    trigger: 'You see your deity’s mark in an event, and call it a good or a bad omen.',
    text: 'Gain 1 XP. The World starts or updates an Hourglass from it.',
    outcome: brings({ xp: 1 }),
    tracks: ['Omens'],
  }),
  start('scoundrel', 'Legwork', {
    trigger: 'You give days to finding out about someone or something.',
    roll: 'vigilant',
    text: 'Each contact that you name gives one more option, and is owed a favour.',
    options: [
      { id: 'careful', text: 'Careful, unnoticed', set: 'care', edge: 'disadvantage' },
      { id: 'careless', text: 'Careless, noticed', set: 'care', edge: 'advantage' },
      ...[1, 2, 3].map((picks) => ({
        id: `contacts-${picks}`,
        text: `Contacts: ${picks}`,
        set: 'contacts',
        picks,
      })),
    ],
    required: ['care'],
    major: 'Two options.',
    minor: 'One option.',
    snag: `One option. ${THE_WORLD_REACTS}`,
    outcomes: twoOneOne(
      plain({
        hours: 'Done in hours',
        rivals: 'Who else wants it?',
        fast: 'A quick, risky way in?',
        slow: 'A slow, safer way in?',
        obstacle: 'What is in the way?',
        curiosity: 'A handy oddity?',
        notice: 'Who would notice meddling?',
        pursuit: 'Who would give chase?',
      }),
    ),
    tracks: ['Contacts', 'Favours owed'],
  }),
  start('scoundrel', 'Shadow', {
    trigger: 'You hide yourself, or what you are doing.',
    roll: 'vigilant',
    clash: true,
    indirect: true,
    major: 'Nobody notices.',
    minor: 'It works, but an Open Reaction soon follows.',
    outcomes: { minor: brings(REACTION) },
  }),
  start('troubadour', 'Arcane Art', {
    trigger: 'You perform your craft for a chosen audience, with one emotion.',
    roll: 'intense',
    text: 'For as long as you perform, they have Advantage or Disadvantage, or are [alert] or [distracted].',
    major: 'You can act as you perform, at ongoing Disadvantage.',
    minor: 'You perform or you act. Taking it up again is at Disadvantage.',
    snag: `You perform or you act, and taking it up again is at Disadvantage. ${THE_WORLD_REACTS}`,
    outcomes: {
      major: pick(1, ART, marks('disadvantage', undefined, PERFORMING)),
      minor: pick(1, ART, resuming),
      snag: pick(1, ART, resuming, REACTION),
    },
    withoutRoll: [choice('end', 'The performance ends', { endsMarks: true })],
    tracks: ['Craft', 'Performance: audience and effect'],
  }),
  start('troubadour', 'Well Traveled', {
    trigger: 'You claim to have met someone or something before.',
    text: 'So you have. If in a tale, Recall Lore with Advantage. If in person, you share a history, and the World says what has changed.',
    outcome: pick(1, [
      choice('tale', 'In a tale', marks('advantage', undefined, { moves: ['recall-lore'] })),
      choice('person', 'In person', { tag: 'shared history' }),
    ]),
  }),
  start('veteran', 'This Is My Weapon', {
    trigger: 'You bear a named weapon with a past.',
    text: 'Settle its look, size and range, whether it is worn or takes one hand or two, and whether it slashes, bashes or pierces. It has two qualities: alert, balanced, elemental, reinforced, returning, versatile or vicious. If it is lost for good, the World sets Ritual’s conditions for another.',
    tracks: ['Weapon and its two qualities'],
  }),
  start('veteran', 'Not To Be Trifled With', {
    trigger: 'You make a bold show of your might and skill.',
    roll: 'intense',
    aimed: true,
    text: 'Whoever sees it is [impressed].',
    major: 'All are [impressed], and you pick how one takes it.',
    minor: 'All are [impressed], and the World picks how one takes it.',
    snag: `All are [impressed]. ${THE_WORLD_REACTS}`,
    outcomes: {
      major: pick(1, reactions('terrified', 'fascinated'), IMPRESSED),
      minor: pick(1, reactions('outraged', 'pleased'), IMPRESSED),
      snag: brings(IMPRESSED, REACTION),
    },
  }),
  start('wayfarer', 'Animal Companion', {
    trigger: 'You set your loyal animal a task.',
    text: 'If it is trained for that, it has Advantage. It can also Intervene. Give it a name, a species and a size, and pick from each list.\nStrengths: fast, huge, calm, intelligent, quick, tireless, ferocious, intimidating, keen-sensed, stealthy.\nFlaws: slow, weak, flighty, savage, dumb, lame, disgusting, forgetful, stubborn, noisy.\nTraining: to fight people or beasts, hunt, search, scout, guard, perform, labour or travel.',
    outcome: pick(1, [
      choice('trained', 'It is trained for this', marks('advantage', 'anyone')),
      choice('untrained', 'It is not'),
    ]),
    tracks: ['Companion: species and size', 'Its strength, flaw and training'],
  }),
  start('wayfarer', 'Trail Hound', {
    trigger: 'You follow a creature’s trail.',
    roll: 'vigilant',
    text: 'To find the trail, Look Around: with Advantage, if you tell a fact about the creature.',
    adds: {
      to: 'look-around',
      options: [{ id: 'trail', text: 'For a trail, with a fact about the creature', edge: 'advantage' }],
    },
    major: 'Journey to just where it is.',
    minor: 'Journey to somewhere near it.',
  }),
  start('wildcaller', 'Born of the Soil', {
    trigger: 'You call to a spirit of nature.',
    text: 'One always comes, and the World says who and in what mood. A Call made without its consent leaves it [angry]. Your Tell marks you as [uncannily different].',
    tracks: ['Homeland', 'Tell'],
  }),
  start('wildcaller', 'Call to the Beast', {
    trigger: 'You take the shape of an animal of your Homeland.',
    roll: 'knowing',
    text: 'Make Born of the Soil first. Your gear melts into the shape, and your Tell stays. One hold does one thing that suits the shape, with no move. You change back after the last, and all are lost at dawn or dusk.',
    major: 'You take the shape.',
    minor: 'You take the shape.',
    snag: `You take the shape. ${THE_WORLD_REACTS}`,
    hold: { major: 2, minor: 1, snag: 1 },
  }),
];
