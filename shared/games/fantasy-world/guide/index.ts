import { type RuleTopic, topicsIn } from '../../../table/topics';
import { capital } from '../../../words';
import { REACTION_NAMES, REACTIONS } from '../terms';
import { ARCHETYPE_QUESTIONS, FELLOWSHIP_RULES } from './fellowship';
import { BETWEEN_SESSIONS, FIRST_SESSION } from './first-session';
import { AGENDAS, ALWAYS_SAY, GOLDEN_RULE, PRINCIPLES, TABLE_HABITS } from './guidance';
import { AGENT_MEANINGS, REACTING, REACTION_MEANINGS } from './reactions';
import { STEADING_TAGS } from './steadings';

const reactions = REACTIONS.map((reaction) => {
  const { text, open, closed } = REACTION_MEANINGS[reaction];
  return { title: REACTION_NAMES[reaction], text: `${text}\nOpen: ${open} Closed: ${closed}` };
});

const agents = Object.entries(AGENT_MEANINGS).map(([type, text]) => ({
  title: `Agent type: ${capital(type)}`,
  text,
}));

const archetypes = Object.entries(ARCHETYPE_QUESTIONS).map(([archetype, { text, ...asked }]) => {
  const concepts = Object.entries(asked.concepts).map(([name, about]) => `${name}: ${about}`);
  const lines = [
    text,
    `Ask the table: ${asked.place.join(' ')}`,
    `Pick a concept. ${concepts.join(' ')}`,
    `Pick a scope: ${asked.scopes.join(' · ')}.`,
    `Reputation: ${asked.reputation.join(' ')}`,
    `Ask each player: ${asked.roots.join(' ')}`,
  ];
  return { title: `Fellowship: ${capital(archetype)}`, text: lines.join('\n') };
});

/** The World's side of the rules, by chapter. Those that are `printed` make up the World's sheet. */
export const GUIDE = [
  { id: 'agendas', name: 'Agendas', entries: topicsIn({ ...AGENDAS, ...ALWAYS_SAY }), printed: true },
  { id: 'principles', name: 'Principles', entries: topicsIn(PRINCIPLES), printed: true },
  { id: 'reactions', name: 'Reactions', entries: [...topicsIn(REACTING), ...reactions], printed: true },
  { id: 'table', name: 'Golden Rule', entries: topicsIn({ ...GOLDEN_RULE, ...TABLE_HABITS }), printed: true },
  { id: 'first', name: 'First session', entries: topicsIn(FIRST_SESSION), printed: false },
  {
    id: 'fellowship',
    name: 'Fellowship',
    entries: [...archetypes, ...topicsIn(FELLOWSHIP_RULES)],
    printed: false,
  },
  {
    id: 'prep',
    name: 'Prep',
    entries: [...topicsIn(BETWEEN_SESSIONS), ...agents, ...STEADING_TAGS],
    printed: false,
  },
] as const satisfies { id: string; name: string; entries: readonly RuleTopic[]; printed: boolean }[];

export type Chapter = (typeof GUIDE)[number]['id'];
