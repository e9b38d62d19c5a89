import type { Topics } from '../../../table/topics';
import type { ARCHETYPES } from '../setting';

interface Archetype {
  text: string;
  /** For the table to answer together. */
  place: string[];
  /** The table picks one. */
  concepts: Record<string, string>;
  /** The table picks one. */
  scopes: string[];
  /** For the table to answer together. */
  reputation: string[];
  /** For each player to answer for their own Protagonist. */
  roots: string[];
}

const reputation = (among: string) => [
  `Is your name good or bad among ${among}?`,
  'Is that deserved?',
  'What began it?',
  'What have you done about it, if anything?',
];

const LODGING = 'Is your home your own, or shared lodgings?';

export const ARCHETYPE_QUESTIONS: Record<(typeof ARCHETYPES)[number], Archetype> = {
  shields: {
    text: 'A local Fellowship that looks after one settlement and its people. It defends them, helps those in trouble, keeps order, solves crimes and watches for threats.',
    place: [
      'Do you live in a village, a town or a city?',
      'What is its name?',
      'Who else looks after its people, if anyone?',
    ],
    concepts: {
      Paragons: 'Ordinary residents, to whom the neighbours turn in trouble.',
      Authorities: 'A squad of the watch, or of whatever keeps the law here.',
      Vigilantes: 'Avengers whom nobody appointed, who go where the law cannot.',
    },
    scopes: [
      'The troubles of commoners and outcasts',
      'The affairs of commoners with money and influence',
      'The concerns of great nobles',
    ],
    reputation: reputation('the locals'),
    roots: [
      LODGING,
      'Which relative or loved one lives here too?',
      'Whom have you made your own enemy or rival?',
    ],
  },
  knives: {
    text: 'A local Fellowship that seeks money and power on its own turf, outside the law. It steals, smuggles, and tangles with the watch and with rivals, but need not be wicked.',
    place: [
      'Is your turf one large city, or a cluster of small towns?',
      'What is its name?',
      'Where is your hideout, is it secret, and what does a passer-by see?',
    ],
    concepts: {
      Shadows: 'Experts who break the law for whoever pays.',
      Ruffians: 'The muscle of a crime boss.',
      'Rebel Scum': 'Enemies of the ruling order, alone or within a secret movement.',
    },
    scopes: [
      'Small fry of the streets, with little pull',
      'Career criminals, on jobs with much at stake',
      'Hidden hands that steer the powerful',
    ],
    reputation: reputation('those who know of such things'),
    roots: [
      LODGING,
      'Which relative or loved one lives on your turf too?',
      'Is your face known as a criminal’s, or only your name?',
    ],
  },
  hearts: {
    text: 'A wandering Fellowship with a single great quest, which it follows anywhere. The quest may matter to the whole world or to them alone, and they pursue it from conviction or duty.',
    place: ['Have you come a long way already?', 'Where are you now?', 'When did you arrive?'],
    concepts: {
      Champions: 'You mean to defeat a great evil.',
      Guardians: 'You shield a person, a thing or a place from a coming threat.',
      Seekers: 'You hunt for an object, a place or a secret that has no equal.',
    },
    scopes: [
      'Ordinary folk, caught up in great events',
      'Seasoned adventurers, known and respected or feared',
      'Living legends, gathered for an epic task',
    ],
    reputation: reputation('the people of the land'),
    roots: [
      'What home did you give up for the quest?',
      'What did you feel as you left it?',
      'Why does the quest matter so much to you?',
      'Who holds it against you that you went?',
    ],
  },
  coins: {
    text: 'A wandering Fellowship that goes where the pay is. It may chase treasure, guard caravans, explore lost places, take on odd troubles or fight in someone’s war.',
    place: [
      'Is there a base that you go back to when a job is done?',
      'Does work take you far off, or keep you to country that you know?',
      'Which places within easy reach have you never visited, and why?',
    ],
    concepts: {
      Dungeoneers: 'You make your living from the treasure in tombs.',
      Mercenaries: 'You are trained soldiers, and can be hired.',
      Drifters: 'You roam in hope of wealth and a name.',
    },
    scopes: [
      'Commoners of small means, after a legend or revenge',
      'Mighty or secretive patrons, with important work for experts',
      'An institution that pays for talent to serve its plans',
    ],
    reputation: reputation('tavern gossips'),
    roots: [
      'What does home mean to you?',
      'What keeps you from a respectable trade?',
      'Which rival did you offend most recently?',
    ],
  },
};

export const FELLOWSHIP_RULES: Topics = {
  'A crew for another Class':
    'When another Class takes a Captain’s Growth move, the table agrees on who the crew is. It must be a close group with a shared past. The Fellowship will do if it accepts that Protagonist’s lead, but a crowd of strangers will not.',
  'Fellowship Truths':
    'When play begins, the Fellowship has been at work for weeks at least. Its members founded or joined it knowingly, know one another, and have sincerely agreed on its goals. Outsiders have heard of it, if only as a rumour. Any of this, and the archetype too, may change in play.',
  'Breaking the Fellowship':
    'A Protagonist who leaves on a long venture of their own, or rejects what the Fellowship stands for, becomes an NPC. The story stays with the Fellowship, and the player makes a new member. Treat the old one with respect, as they may return to their player later.',
};
