import type { Named, Stored } from '#shared/records';
import type { HeldLine, LineKind, LogLine, Wording } from '#shared/table/log';
import type { Scene } from '#shared/table/scenes';
import { literally } from '#shared/text/patterns';
import { asSecret, findStrayMark, withPairedMarks } from '#shared/text/secrets';
import type { Writer } from './context';
import type { Curtain } from './game';
import { cutWording, publicName } from './gate/cut';
import { isVisible } from './gate/public-records';
import { onStage } from './stage';

/** A record or its id. A missing one is ignored, so an optional target needs no check. */
export type Subject = { id: string } | string | null | undefined | false;

/** One wording of something that happened. */
export interface Telling extends Wording {
  /** Every record that it names or draws on. The players get it only if they may know of them all. */
  about: Subject[];
  /** It is for the GM alone, whatever it is about. */
  gmOnly?: boolean;
}

/** All that `tell()` takes, as a game's `lines.ts` gives it. */
export type Line = [kind: LineKind, line: Telling, ...plainer: Telling[]];

/** The start of a line about something that someone did. `others` are whatever else it names or draws on. */
export const doneBy = (who: Named, ...others: Subject[]) => ({ about: [who, ...others], actor: who.name });

/** The commonest line: what someone did, or what became of them. */
export function castLine(who: Named, title: string, more?: Partial<Telling>): Line {
  return ['cast', { ...doneBy(who), title, ...more }];
}

const idsOf = (about: Subject[]) =>
  about.flatMap((one) => (typeof one === 'string' ? one : one ? one.id : []));

function keysAndTextsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null
    ? Object.entries(value).flat().flatMap(keysAndTextsIn)
    : [];
}

/**
 * Gives a line's wording. A stray secret mark in a name is closed first, since two such names in one sentence
 * would otherwise pair up the wrong way round.
 */
function wordingOf({ about, gmOnly, ...wording }: Telling, subjects: Stored[]): Wording {
  const json = JSON.stringify(wording);
  if (!json.includes('%%')) return wording;
  const doubtful = new Set(keysAndTextsIn(subjects).filter((text) => findStrayMark(text)));
  if (doubtful.size === 0) return wording;
  const longestFirst = [...doubtful].sort((a, b) => b.length - a.length);
  // A name that is followed by a mark has been paired already, and is left alone.
  const pattern = new RegExp(`(?:${longestFirst.map(literally).join('|')})(?!%%)`, 'g');
  const paired = (_: string, value: unknown) =>
    typeof value === 'string' ? value.replace(pattern, withPairedMarks) : value;
  return JSON.parse(json, paired) as Wording;
}

function heldBy({ seen }: Curtain, wording: Wording, subjects: Stored[]): HeldLine {
  return {
    wording,
    about: subjects.map(({ id, name = '' }) => ({ id, name: publicName(name), known: seen.has(id) })),
  };
}

/** A name that is kept from the players goes in the log as a secret, after words that they may read. */
export const nameInLog = ({ name, nameHidden }: Scene) => (nameHidden ? `New scene ${asSecret(name)}` : name);

/** A line's audience, once it is known what the players are to be told. Behind the curtain they are told nothing yet. */
export function audienceOf(
  ctx: Writer,
  kind: LineKind,
  told: Wording | undefined,
  subjects: Stored[] = [],
): Pick<LogLine, 'players' | 'curtain'> {
  const wording = told && cutWording(told);
  // If a note, a clue or a read-aloud text is wholly secret, the players are not told its title either.
  const empty = ['note', 'clue', 'narration'].includes(kind) && told?.text && !wording?.text;
  if (!wording || empty) return { players: null, curtain: undefined };
  if (!ctx.curtain) return { players: wording, curtain: undefined };
  return { players: null, curtain: heldBy(ctx.curtain, wording, subjects) };
}

/**
 * Writes a log line and gives its id. The wording is stored, and never worked out again. The GM gets the
 * first wording. The players get the first one that they may know, so a caller can add plainer wordings that
 * leave a secret out.
 */
export function tell(ctx: Writer, kind: LineKind, line: Telling, ...plainer: Telling[]): number {
  const scene = onStage(ctx);
  const versions = [line, ...plainer].map((telling) => {
    const found = idsOf(telling.about).map((id) => ctx.records.identify(id));
    const subjects = found.flatMap((one) => one?.record ?? []);
    const open = !telling.gmOnly && found.every((one) => one && isVisible(ctx, one.kind, one.record));
    return { open, subjects, wording: wordingOf(telling, subjects) };
  });
  const told = versions.find(({ open }) => open);
  const audience = audienceOf(ctx, kind, told?.wording, [scene, ...(told?.subjects ?? [])]);
  ctx.beforeLine(kind, audience.players !== null);
  const gm = versions[0]?.wording ?? line;
  return ctx.log.add({ at: ctx.now, kind, scene: { id: scene.id, name: nameInLog(scene) }, gm, ...audience });
}

export const tellAll = (ctx: Writer, lines: Line[]): number[] => lines.map((line) => tell(ctx, ...line));
