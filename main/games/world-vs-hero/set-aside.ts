import { asSecret, spansOf } from '#shared/text/secrets';

/** A character for private use, which nobody types, with a number. */
const TOKEN = /\ue000(\d+)\ue000/g;

/**
 * Puts a token in the place of each secret, so that a text can be read into parts without dividing one.
 * `restore` puts the secrets back into a part.
 */
export function setSecretsAside(typed: string): { text: string; restore: (part: string) => string } {
  const spans = spansOf(typed);
  return {
    text: spans.map(({ secret, words }, place) => (secret ? `\ue000${place}\ue000` : words)).join(''),
    restore: (part) => part.replace(TOKEN, (_, place: string) => asSecret(spans[Number(place)]?.words ?? '')),
  };
}
