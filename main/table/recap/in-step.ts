import type { LogLine } from '#shared/table/log';
import { noteKind } from '#shared/table/notes';
import { sessionKind } from '#shared/table/sessions';
import { asSecret, publicText, spansOf } from '#shared/text/secrets';
import type { Reader, Writer } from '../../core/context';
import { fold } from '../../text/fold';
import { draftRecap } from './draft';
import { linesOf, passagesOf } from './story';

/** A recap is a note that the GM may edit, so when a line changes its audience the note has to be brought along. */

const BULLET = /^\s*(?:[-+*]|\d+[.)])\s+/;
/** A line of a recap that has this share of a log line's words is taken for a rewording of it. */
const ALIKE = 0.6;
/** A passage with fewer characters than this turns up inside other sentences by chance. */
const TELLING = 6;

const wordsIn = (text: string) => new Set(fold(text).match(/[\p{L}\p{N}]{3,}/gu));

/** The players' passage for a line, as a recap has it. */
const publicPassage = (ctx: Reader, id: number) =>
  linesOf(ctx, [id, id])
    .flatMap(passagesOf)
    .find(({ secret }) => !secret)?.text;

/**
 * Takes `was` from the players' copy of a recap, and gives them `now` in its place. The GM's own words are never
 * deleted: a rewording of it becomes a secret. `others` are passages that merely resemble it, and stay public.
 */
function withdraw(text: string, was: string, now: string | undefined, others: string[]): string {
  const words = [...wordsIn(was)];
  const asWritten = (line: string) => line.replace(BULLET, '').trim();
  const mend = (line: string) => {
    const [body, bullet] = [asWritten(line), BULLET.exec(line)?.[0] ?? ''];
    if (others.includes(body)) return line;
    if (body === was) return bullet + [now, asSecret(was)].filter(Boolean).join(' ');
    if (was.length >= TELLING && body.includes(was)) return line.replaceAll(was, asSecret);
    const has = wordsIn(body);
    const alike = words.length > 1 && words.filter((word) => has.has(word)).length >= ALIKE * words.length;
    return alike ? line.replace(body, asSecret) : line;
  };
  return spansOf(text)
    .map(({ secret, from, to }) =>
      secret ? text.slice(from, to) : text.slice(from, to).replace(/^.+$/gm, mend),
    )
    .join('');
}

/** Makes a change to some lines. A recap that the GM has not edited is written afresh, and any other loses what is no longer public. */
export function withRecapsInStep(ctx: Writer, lines: LogLine[], change: () => void): void {
  const first = Math.min(...lines.map(({ id }) => id));
  // A later session's recap may have carried a line on as an open thread.
  const recaps = ctx.records.all(sessionKind).flatMap((session) => {
    if (!session.recap || (session.lastLine ?? 0) < first) return [];
    const { id, text } = ctx.records.get(noteKind, session.recap);
    return { session, id, text, untouched: text === draftRecap(ctx, session) };
  });
  const before = recaps.length > 0 ? lines.map(({ id }) => ({ id, was: publicPassage(ctx, id) })) : [];
  change();
  for (const { session, id, text, untouched } of recaps) {
    const draft = draftRecap(ctx, session);
    const others = publicText(draft)
      .split('\n')
      .map((line) => line.replace(BULLET, ''));
    const mended = before.reduce((note, { id: line, was }) => {
      const now = publicPassage(ctx, line);
      return was === undefined || was === now ? note : withdraw(note, was, now, others);
    }, text);
    ctx.records.update(noteKind, id, { text: untouched ? draft : mended });
  }
}
