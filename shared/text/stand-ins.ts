import { asSecret, spansOf } from './secrets';

/** A character for private use, which nobody types, on each side of a number. */
export const STAND_IN = /\ue000(\d+)\ue000/g;

/** What takes the place of a secret, given its words and a way to make a stand-in for any of them. */
type Replace = (words: string, standIn: (words: string) => string) => string;

/**
 * Puts a stand-in in the place of each secret, so that a text can be read into parts without dividing one.
 * `restore` puts the secrets back into a part.
 */
export function setSecretsAside(typed: string, replace: Replace = (words, standIn) => standIn(words)) {
  const secrets: string[] = [];
  const standIn = (words: string) => `\ue000${secrets.push(asSecret(words)) - 1}\ue000`;
  const parts = spansOf(typed).map(({ secret, words }) => (secret ? replace(words, standIn) : words));
  const restore = (part: string) => part.replace(STAND_IN, (_, at: string) => secrets[Number(at)] ?? '');
  return { text: parts.join(''), restore };
}
