import { type Edge, TIER_NAMES, TIER_TONES, TIERS } from '#shared/games/fantasy-world/terms';
import type { Chances } from '#shared/games/fantasy-world/views';
import { choice, type Option, optional } from '#shared/sheets/fields';

// The game's values, in the shapes that the controls take.

/** A choice that can be left empty, and then reads as `none`. It may have no options. */
export const choiceOrNone = (label: string, options: readonly Option[], none: string) =>
  optional(choice(label, options, { hint: none, initial: '' }));

export const bandsOf = (odds: Chances) =>
  TIERS.toReversed().map((tier) => ({ label: TIER_NAMES[tier], chance: odds[tier], tone: TIER_TONES[tier] }));

export const toneOf = (kind: Edge) => (kind === 'advantage' ? 'good' : 'bad');
