import type { FoundRule } from '#shared/table/rules';
import { topicsIn } from '#shared/table/topics';
import type { Reader } from '../../core/context';
import { fold, holdsWords, searchWords } from '../../text/fold';

export const referenceOf = ({ game: { reference } }: Reader) =>
  topicsIn({ ...reference.printed, ...reference.screenOnly });

/** The game's reference and whatever else it offers, best first: by name, and then by text. */
export function searchRules(ctx: Reader, typed: string): FoundRule[] {
  const words = searchWords(typed);
  const phrase = words.join(' ');
  const rankOf = ({ name, text }: FoundRule) =>
    [
      fold(name) === phrase,
      fold(name).startsWith(phrase),
      holdsWords([name], words),
      fold(text).includes(phrase),
      true,
    ].indexOf(true);
  return [...referenceOf(ctx), ...(ctx.game.moreRules?.(ctx) ?? [])]
    .filter(({ title, text }) => holdsWords([title, text], words))
    .map(({ title, text }) => ({ name: title, text }))
    .sort((a, b) => rankOf(a) - rankOf(b));
}
