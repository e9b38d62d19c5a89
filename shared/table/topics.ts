// It loads no Zod, so that the window can show a game's own guide.

/** One part of a game's rules, in our own words. Each line of its text is a paragraph. */
export interface RuleTopic {
  title: string;
  text: string;
}

/** Topics as a game writes them: each title with its text, or with its paragraphs. */
export type Topics = Record<string, string | string[]>;

export const topicsIn = (topics: Topics): RuleTopic[] =>
  Object.entries(topics).map(([title, text]) => ({ title, text: [text].flat().join('\n') }));
