import type { Effect, Move, MoveChoice, Outcome } from '#shared/games/fantasy-world/moves';
import type { Edge } from '#shared/games/fantasy-world/terms';

export const REACTION: Effect = { reaction: true };
export const THE_WORLD_REACTS = 'The World reacts.';

const slug = (name: string) =>
  name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z0-9 -]/g, '')
    .replaceAll(' ', '-');

export const marks = (kind: Edge, to?: Effect['to'], terms: Partial<Effect['mark']> = {}): Effect => ({
  to,
  mark: { ...terms, kind },
});

export const choice = (id: string, text: string, ...effects: Effect[]): MoveChoice => ({ id, text, effects });

/** A choice that uses up no pick, and can be taken again. */
export const free = (one: MoveChoice): MoveChoice => ({ ...one, free: true });

/** A choice that is a turning point, which the recap tells in these words. */
export const winning = (one: MoveChoice, won: string): MoveChoice => ({ ...one, won });

export const onceASession = (one: MoveChoice): MoveChoice => ({ ...one, limit: 'session' });

/** Choices of which only one can be taken. */
export const oneOf = (set: string, ...choices: MoveChoice[]) => choices.map((one) => ({ ...one, set }));

/** Choices that change nothing on a sheet. */
export const plain = (texts: Record<string, string>) =>
  Object.entries(texts).map(([id, text]) => choice(id, text));

export const pick = (picks: number, choices: MoveChoice[], ...effects: Effect[]): Outcome => ({
  picks,
  choices,
  effects,
});
export const brings = (...effects: Effect[]): Outcome => ({ effects });

/** Two on a major Boon, one on a minor, and one with a Reaction on a Snag. */
export const twoOneOne = (choices: MoveChoice[], ...effects: Effect[]): Move['outcomes'] => ({
  major: pick(2, choices, ...effects),
  minor: pick(1, choices, ...effects),
  snag: pick(1, choices, ...effects, REACTION),
});

export interface Draft extends Partial<Omit<Move, 'outcomes'>> {
  outcomes?: Partial<Move['outcomes']>;
  /** The one outcome of a move that has no roll. */
  outcome?: Outcome;
}

/** A Snag lets the World react, unless the move says otherwise. */
export function define(name: string, { outcome = {}, ...draft }: Draft): Move {
  return {
    id: slug(name),
    name,
    type: 'common',
    class: null,
    common: (draft.type ?? 'common') === 'common',
    record: null,
    trigger: '',
    roll: 'none',
    text: '',
    major: '',
    minor: '',
    snag: draft.roll ? THE_WORLD_REACTS : '',
    hold: null,
    limit: null,
    clash: false,
    options: [],
    tracks: [],
    ...draft,
    outcomes: { major: outcome, minor: {}, snag: brings(REACTION), ...draft.outcomes },
  };
}
